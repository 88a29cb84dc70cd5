"""A match at the table."""

from enum import StrEnum
from typing import Annotated, Self

from engine.table.betting import Action, Verb
from engine.table.match import MAX_SEATS, STARTING_POINTS
from lessons.stored.events import GameEvent, Hint, Next, Start, Swap
from lessons.stored.games import Ended, Format, Hinted, Move, Result, Setup
from lessons.stored.moments import Chips
from lessons.stored.questions import OptionIndex, TableQuestion
from lessons.stored.values import CardCodes, Count, Opponents, RulesCode, Seed, Words, between, require

MATCH_LENGTHS = (5, 10, 20, 50)
STACKS = (50, 100, 200)
DEEPEST_STACK = 1000
RUNG_COUNT = 6
MatchLength = Annotated[int, between(1, max(MATCH_LENGTHS))]
Stack = Annotated[int, between(min(STACKS), DEEPEST_STACK)]
RungNumber = Annotated[int, between(0, RUNG_COUNT)]
"""A rung of the ladder, counted from 1; or 0 for any other match."""


class MatchKind(StrEnum):
    POINTS = "points"
    JACKS = "jacks"
    LIMIT = "limit"
    POT_LIMIT = "pot-limit"
    NO_LIMIT = "no-limit"
    SIMPLE = "simple"


class Forced(StrEnum):
    """What starts the pot at limit, pot-limit and no-limit."""

    BLINDS = "blinds"
    RISING = "rising"
    ANTE = "ante"


class Lineup(StrEnum):
    """Who the computer players are: all of one level, or a kitchen table at which each has a habit."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    KITCHEN = "kitchen"
    STATION = "station"
    ROCK = "rock"
    KICKER = "kicker"
    BLUFFER = "bluffer"


class StartMatch(Start):
    kind: MatchKind = MatchKind.POINTS
    level: Lineup = Lineup.NORMAL
    opponents: Opponents = 3
    length: MatchLength = 10
    stack: Stack = STARTING_POINTS
    forced: Forced = Forced.BLINDS
    rung: RungNumber = 0
    """The rung of the ladder to play. Unless it is 0, the other choices are not used."""


class Bet(GameEvent, tag="bet"):
    verb: Verb
    amount: str = ""
    """The total of an open or raise as it was typed, where the player chooses the size."""


class LookBack(GameEvent, tag="review"):
    pass


class Dealt(Move, tag="deal"):
    deck: CardCodes
    spare: CardCodes
    """The order in which the discards are dealt again if the deck runs out."""


class Acted(Move, tag="act"):
    verb: Verb
    amount: Chips
    keep: CardCodes
    reason: Words | None = None
    """A computer player's reason for the move; None for the learner's."""
    coach: TableQuestion | None = None
    option: OptionIndex | None = None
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
    level: Lineup
    opponents: Opponents
    length: MatchLength
    seed: Seed
    first: Dealt
    seat: Annotated[int, between(0, MAX_SEATS - 1)] = 0
    """This is the learner's seat."""
    stack: Stack = STARTING_POINTS
    forced: Forced = Forced.BLINDS
    rung: RungNumber = 0

    def __post_init__(self) -> None:
        require(self.seat <= self.opponents, "seat is not at the table")
        require(not self.rung or self.opponents == 1, "rung is played against one opponent")


class MatchResult(Result, omit_defaults=True):
    kind: MatchKind
    level: Lineup
    opponents: Opponents
    rules: RulesCode
    hands: Count
    score: Count
    place: Annotated[int, between(1, MAX_SEATS)]
    stack: Stack = STARTING_POINTS
    climbed: RungNumber = 0


MATCH_FORMAT = Format(
    MatchSetup,
    Dealt | Acted | Hinted | LookedBack | Ended,
    MatchResult,
    StartMatch | Bet | Swap | Hint | LookBack | Next,
)
