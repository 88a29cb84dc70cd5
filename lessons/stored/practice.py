"""A run of hand practice."""

from typing import Annotated

from engine.cards import HAND_SIZE
from lessons.stored.events import Hint, Next, Start, Swap
from lessons.stored.games import Format, Hinted, Move, Result, Setup
from lessons.stored.scorings import StoredScoring
from lessons.stored.values import CardCodes, Count, Key, RulesCode, between, items, require_hand

LENGTHS = (5, 10, 20)
Length = Annotated[int, between(1, max(LENGTHS))]


class StartRun(Start):
    length: Length = LENGTHS[0]


class RunSetup(Setup):
    rules: RulesCode
    scoring: StoredScoring
    hands: Annotated[tuple[CardCodes, ...], items(1, max(LENGTHS))]
    """For each hand the deal, and then the five cards that can be drawn."""

    def __post_init__(self) -> None:
        for number, codes in enumerate(self.hands):
            for cards in (codes.value[:HAND_SIZE], codes.value[HAND_SIZE:]):
                require_hand(f"hands[{number}]", cards, self.rules.value)


class Swapped(Move, tag="swap"):
    keep: CardCodes
    graded = True


class MovedOn(Move, tag="next"):
    pass


class RunResult(Result):
    length: Length
    total: Count
    hinted: bool
    par: float
    loss: float
    rules: RulesCode
    scoring: str
    """Its name."""
    points: Key
    """The scoring's fingerprint."""


RUN_FORMAT = Format(RunSetup, Hinted | Swapped | MovedOn, RunResult, StartRun | Hint | Swap | Next)
