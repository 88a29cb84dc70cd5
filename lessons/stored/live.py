"""A live round: the state that a class shares, and the answers that go into each pupil's record."""

from typing import Literal

from lessons.stored.events import GameEvent
from lessons.stored.games import Format, Move, Result, Setup
from lessons.stored.questions import Question, Response
from lessons.stored.quiz import MIXED
from lessons.stored.values import Key, Stored, Words


class LiveSetup(Setup):
    title: Words


class AnsweredLive(Move, tag="answer"):
    question: Question
    response: Response
    graded = True


LIVE_FORMAT = Format(LiveSetup, AnsweredLive, Result)


class LiveState(Stored):
    uid: str
    """The id of the round in its pupils' records."""
    title: str
    questions: tuple[Question, ...]
    number: int = 0
    """The index of the question that is up."""
    shown: frozenset[int] = frozenset()
    """The questions whose answers have been shown, and which take no more."""
    trials: int = 0
    """This counts the teacher's presses of `TryTheDraw`, each of which makes the draw a thousand times."""
    is_over: bool = False

    @property
    def question(self) -> Question:
        return self.questions[self.number]

    @property
    def is_shown(self) -> bool:
        return self.number in self.shown

    @property
    def token(self) -> str:
        """A string that changes as the round moves on. A press with an old one is from a stale page."""
        return f"{self.uid}:{self.number}:{self.is_shown}:{self.is_over}"


class StartLive(GameEvent, tag="start-live"):
    topic: Key = MIXED
    goal: Literal["table", "points"] = "table"
    hands: str = ""
    """The teacher's own hands, as typed. They take the place of the topic."""


class ShowAnswer(GameEvent, tag="show-answer"):
    pass


class GoBack(GameEvent, tag="go-back"):
    """Goes back to the previous question."""


class TryTheDraw(GameEvent, tag="try-the-draw"):
    pass
