"""A round of the keep quiz."""

from typing import Annotated, Literal

from lessons.stored.events import Start
from lessons.stored.games import Format
from lessons.stored.rounds import RoundEvent, RoundMove, RoundResult, RulesRoundSetup
from lessons.stored.scorings import StoredGoal
from lessons.stored.values import Count, Key, Opponents, RulesCode, Stored, between

MIXED = "mixed"


class CardLine(Stored):
    """One line of a strategy card."""

    rules: RulesCode
    goal: StoredGoal
    full: bool
    place: Count


class StartQuiz(Start):
    theme: Key = MIXED
    goal: Literal["win", "points"] = "win"
    opponents: Opponents = 1
    slip: Key | None = None
    line: CardLine | None = None
    """Either of these takes the place of the theme."""


class QuizSetup(RulesRoundSetup, kw_only=True):
    theme: Key
    goal: StoredGoal
    rating: tuple[Annotated[float, between(-10_000, 10_000)], Annotated[float, between(1, 1000)]]
    """Its value and its deviation, before the round."""


QUIZ_FORMAT = Format(QuizSetup, RoundMove, RoundResult, StartQuiz | RoundEvent)
