"""A round of the keep quiz."""

from typing import Annotated, Literal

from engine.odds.opponents import MAX_OPPONENTS
from lessons.stored.challenges import ChallengeTry
from lessons.stored.events import Start
from lessons.stored.games import Format
from lessons.stored.rounds import RoundEvent, RoundMove, RoundResult, RulesRoundSetup
from lessons.stored.scorings import StoredGoal
from lessons.stored.values import Count, Key, RulesCode, Stored, between

MIXED = "mixed"
VARIED = 0
"""The number of opponents, or of seats, that asks for tables of varied sizes."""
RatingBefore = tuple[Annotated[float, between(-10_000, 10_000)], Annotated[float, between(1, 1000)]]
"""The value and the deviation of the learner's rating before the round."""


class CardLine(Stored):
    """One line of a strategy card."""

    rules: RulesCode
    goal: StoredGoal
    full: bool
    place: Count


class StartQuiz(Start):
    theme: Key = MIXED
    goal: Literal["table", "points"] | None = None
    """The goal to ask for; None for the learner's own."""
    opponents: Annotated[int, between(VARIED, MAX_OPPONENTS)] = 1
    survival: bool = False
    slip: Key | None = None
    line: CardLine | None = None
    pattern: Key | None = None
    """A pattern to drill. It takes the place of the theme, as a `slip` or a `line` does."""


class QuizSetup(RulesRoundSetup, kw_only=True):
    theme: Key
    goal: StoredGoal
    rating: RatingBefore
    varied: bool = False
    """Whether the number of opponents changes from one pair of hands to the next."""
    survival: bool = False
    challenge: ChallengeTry | None = None


class QuizResult(RoundResult):
    survival: bool = False


QUIZ_FORMAT = Format(QuizSetup, RoundMove, QuizResult, StartQuiz | RoundEvent)
