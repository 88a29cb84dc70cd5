"""A run of hand practice."""

from typing import Annotated

from engine.cards.card import HAND_SIZE
from lessons.stored.challenges import ChallengeTry
from lessons.stored.decisions import Points
from lessons.stored.events import GameEvent, Hint, Next, Start, Swap
from lessons.stored.games import Format, Hinted, Move, Result, Setup
from lessons.stored.scorings import StoredScoring
from lessons.stored.values import CardCodes, Count, Key, RulesCode, Stored, between, how_many, require_hand

LENGTHS = (5, 10, 20)
Length = Annotated[int, between(1, max(LENGTHS))]


class StartRun(Start):
    length: Length = LENGTHS[0]


class SkipGuide(GameEvent, tag="skip"):
    pass


class RunSetup(Setup):
    rules: RulesCode
    scoring: StoredScoring
    hands: Annotated[tuple[CardCodes, ...], how_many(1, max(LENGTHS))]
    """Ten cards for each hand: the deal, and then the five that can be drawn."""
    for_people: bool = False
    """Whether keeps are graded for winning at a table. It counts only under the usual scoring."""
    guided: bool = False
    """Whether a guide tells the learner what to keep in the first hands."""
    challenge: ChallengeTry | None = None

    def __post_init__(self) -> None:
        for number, codes in enumerate(self.hands):
            for cards in (codes.value[:HAND_SIZE], codes.value[HAND_SIZE:]):
                require_hand(f"hands[{number}]", cards, self.rules.value)


class InPoints(Stored):
    """What a keep is worth in points, what it gives up, and par."""

    worth: Points
    loss: Points
    par: Points


class GuideWentOn(Move, tag="guide"):
    pass


class GuideSkipped(Move, tag="skip"):
    pass


class Swapped(Move, tag="swap"):
    keep: CardCodes
    points: InPoints | None = None
    """The keep's figures in points, if its decision is for another goal and so does not hold them."""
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
    """The scoring's name."""
    points: Key
    """The scoring's fingerprint."""
    challenge: bool = False
    """Whether it was a challenge, whose cards may be chosen or seen before, so its score is no measure."""


RUN_FORMAT = Format(
    RunSetup,
    Hinted | Swapped | MovedOn | GuideWentOn | GuideSkipped,
    RunResult,
    StartRun | Hint | Swap | Next | SkipGuide,
)
