"""A round of questions: what the quiz, the drills, review and the course have in common."""

from collections.abc import Sized
from typing import Annotated

from lessons.stored.events import GameEvent, Hint, Next, Start, Swap
from lessons.stored.games import Ended, Format, Hinted, Move, Result, Setup
from lessons.stored.questions import Question, Response
from lessons.stored.values import Count, Key, RulesCode, Seed, Stored, Words, between, how_many, require

LONGEST_ROUND = 200


class Pick(GameEvent, tag="answer"):
    """Answers a question with one option, or with the marks where the options are to be sorted."""

    option: int | None = None


class Retry(Start, tag="retry"):
    """Asks for a new round made of the questions that were missed in the last one."""


class Focus(Stored):
    """A round on one slip, idea or line of the card. Its questions are all made at the start."""

    title: Words
    questions: Annotated[tuple[Question, ...], how_many(1, LONGEST_ROUND)]
    slip: Key | None = None
    idea: Words = ""
    """The idea in words, for a learner who has not met it."""


class RoundSetup(Setup, kw_only=True):
    length: Annotated[int, between(1, LONGEST_ROUND)]
    seed: Seed
    first: Question | None = None
    """The first question. It is None only while the setup is being made."""
    again: tuple[Question, ...] | None = None
    """All the questions of a retry; None for any other round."""
    focus: Focus | None = None

    def __post_init__(self) -> None:
        if self.focus:
            self.require_length("focus.questions", self.focus.questions)
        if self.again is not None:
            require(len(self.again) == self.length, "again does not have the round's length")

    def require_length(self, field: str, entries: Sized) -> None:
        """Raises `Unreadable` unless there is an entry for each question. A retry is not checked."""
        require(self.again or len(entries) == self.length, f"{field} does not have the round's length")


class RulesRoundSetup(RoundSetup, kw_only=True):
    """The setup of a round that is all under one set of rules."""

    rules: RulesCode


class Asked(Move, tag="ask"):
    question: Question


class Answered(Move, tag="answer"):
    response: Response
    graded = True


class RoundResult(Result):
    asked: Count
    right: Count
    retry: bool


RoundMove = Asked | Hinted | Answered | Ended
RoundEvent = Retry | Hint | Swap | Pick | Next

PLAIN_ROUND_FORMAT = Format(RulesRoundSetup, RoundMove, RoundResult, Start | RoundEvent)
"""The format of a mode that only asks questions, and stores nothing of its own."""
