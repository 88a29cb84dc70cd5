"""The draw or the bets of one hand from a hand history. No name and no chat is kept."""

from typing import Annotated

from engine.cards.rules import STANDARD
from lessons.stored.games import Format, Move, Result, Setup
from lessons.stored.questions import OptionIndex, TableQuestion
from lessons.stored.values import CardCodes, Key, Opponents, between, require_hand, require_keep

_MOST_BETS = 100


class RealHandSetup(Setup):
    id: Key
    dealt: CardCodes
    kept: CardCodes
    opponents: Opponents

    def __post_init__(self) -> None:
        require_hand("dealt", self.dealt.value, STANDARD)
        require_keep("kept", self.kept.value, self.dealt.value, STANDARD)


class Drew(Move, tag="draw"):
    graded = True


REAL_HAND_FORMAT = Format(RealHandSetup, Drew, Result)


class RealBetsSetup(Setup):
    id: Key
    bets: Annotated[int, between(1, _MOST_BETS)]


class BetMade(Move, tag="bet"):
    coach: TableQuestion
    option: OptionIndex
    graded = True


REAL_BETS_FORMAT = Format(RealBetsSetup, BetMade, Result)
