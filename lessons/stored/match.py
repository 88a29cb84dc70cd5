"""A match at the table."""

from enum import StrEnum
from typing import Annotated, Self

from engine.players.reading import Level
from engine.table.betting import Action, Verb
from engine.table.match import MAX_SEATS, STARTING_POINTS
from lessons.stored.events import GameEvent, Hint, Next, Start, Swap
from lessons.stored.games import Ended, Format, Hinted, Move, Result, Setup
from lessons.stored.questions import MOST_OPTIONS, TableQuestion
from lessons.stored.values import CardCodes, Count, Opponents, RulesCode, Seed, Words, between, require

MATCH_LENGTHS = (5, 10, 20, 50)
MatchLength = Annotated[int, between(1, max(MATCH_LENGTHS))]


class MatchKind(StrEnum):
    POINTS = "points"
    JACKS = "jacks"
    SIMPLE = "simple"


class StartMatch(Start):
    kind: MatchKind = MatchKind.POINTS
    level: Level = Level.NORMAL
    opponents: Opponents = 3
    length: MatchLength = 10


class Bet(GameEvent, tag="bet"):
    verb: Verb


class LookBack(GameEvent, tag="review"):
    pass


class Dealt(Move, tag="deal"):
    deck: CardCodes
    spare: CardCodes
    """The order that the muck takes if the deck runs out."""


class Acted(Move, tag="act"):
    verb: Verb
    amount: Annotated[int, between(0, MAX_SEATS * STARTING_POINTS)]
    keep: CardCodes
    reason: Words | None = None
    """A computer player's reason for the move; None for the learner's."""
    coach: TableQuestion | None = None
    option: Annotated[int, between(0, MOST_OPTIONS)] | None = None
    """The index of the option that the learner took, among those in `coach`."""
    graded = True

    @classmethod
    def of(cls, action: Action) -> Self:
        return cls(action.verb, action.amount, CardCodes.of(action.keep))

    @property
    def action(self) -> Action:
        return Action(self.verb, self.amount, self.keep.value)


class LookedBack(Move, tag="review"):
    pass


class MatchSetup(Setup):
    rules: RulesCode
    kind: MatchKind
    level: Level
    opponents: Opponents
    length: MatchLength
    seed: Seed
    first: Dealt
    seat: Annotated[int, between(0, MAX_SEATS - 1)] = 0
    """Where the learner sits."""

    def __post_init__(self) -> None:
        require(self.seat <= self.opponents, "seat is not at the table")


class MatchResult(Result):
    kind: MatchKind
    level: Level
    opponents: Opponents
    rules: RulesCode
    hands: Count
    score: Count
    place: Annotated[int, between(1, MAX_SEATS)]


MATCH_FORMAT = Format(
    MatchSetup,
    Dealt | Acted | Hinted | LookedBack | Ended,
    MatchResult,
    StartMatch | Bet | Swap | Hint | LookBack | Next,
)
