"""Every game is a setup and a list of moves, both plain data. That gives resume, replay and backup."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

from engine.cards import Cards
from engine.errors import Illegal
from engine.solver.solution import Solution
from lessons.stored.decisions import Decision

Json = dict[str, Any]
T = TypeVar("T")

SolutionSource = Callable[[], Solution]
"""The solved strategy lives in a file, so games are handed a way to get it."""

_LONGEST_THOUGHT = 600.0


def no_solution() -> Solution:
    raise RuntimeError("This game was given no solution. Replaying needs none; playing on may.")


class Step(NamedTuple):
    move: Json
    decision: Decision | None = None


class Game(ABC):
    """An *event* is what the player asks for. A *move* is a stored fact, cards and all."""

    mode: ClassVar[str]

    def __init__(self, setup: Json, solution: SolutionSource = no_solution) -> None:
        self.setup = setup
        self.solution = solution
        self.left = False

    @classmethod
    def replay(cls, setup: Json, moves: Iterable[Json], solution: SolutionSource = no_solution) -> Self:
        game = cls(setup, solution)
        for move in moves:
            game._take(move)
        return game

    def play(self, event: Json) -> list[Step]:
        """Act on an event, and give the steps to store. One that makes no sense now gives none."""
        if self.over:
            return []
        steps = []
        for step in [Step({"do": "leave"})] if event.get("do") == "leave" else self.respond(event):
            self._take(step.move)
            steps.append(step)
        return steps

    def _take(self, move: Json) -> None:
        if move["do"] == "leave":
            self.left = True
        else:
            self.apply(move)

    @property
    def over(self) -> bool:
        return self.left or self.finished

    @property
    def result(self) -> Json | None:
        if self.finished:
            return self.summary()
        return {"left": True} if self.left else None

    @property
    @abstractmethod
    def finished(self) -> bool: ...

    @abstractmethod
    def summary(self) -> Json:
        """What lists of finished games need, so that they need no replay."""

    @abstractmethod
    def respond(self, event: Json) -> Iterator[Step]:
        """Each step is applied before the next is asked for."""

    @abstractmethod
    def apply(self, move: Json) -> None: ...


def unmarked(hand: Cards, event: Json) -> Cards:
    """The keep that an event's marks leave."""
    return tuple(card for place, card in enumerate(hand) if place not in event.get("marks", ()))


def seconds_taken(event: Json) -> float | None:
    seconds = event.get("seconds")
    return round(seconds, 2) if isinstance(seconds, int | float) and 0 <= seconds < _LONGEST_THOUGHT else None


def one_of(event: Json, key: str, options: Sequence[T]) -> T:
    """The option that an event names; the first one if it names none."""
    if key not in event:
        return options[0]
    for option in options:
        if str(option) == str(event[key]):
            return option
    raise Illegal(f"{str(event[key])[:30]!r} is not a choice for {key}.")
