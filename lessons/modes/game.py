"""What every mode is: a game that turns events into moves, and can be replayed from its moves."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any, ClassVar, Generic, Self

from engine.cards.rules import Rules
from engine.errors import PokerError, Unreadable
from engine.odds.goals import Goal
from lessons.modes.judged import Judged
from lessons.questions.catalogue import SolutionSource, no_solution, require_pattern
from lessons.stored.challenges import ChallengeTry
from lessons.stored.decisions import Decision
from lessons.stored.events import GameEvent, Leave
from lessons.stored.games import Format, Left, LeftEarly, Move, R, Result, S, Step
from lessons.stored.tasks import RoundTask
from lessons.stored.values import require


class OutOfTurn(Unreadable):
    def __init__(self) -> None:
        super().__init__("move can't be made at this point of the game")


class Game(ABC, Generic[S, R]):
    """A constructor refuses a setup that makes no sense, and `apply` a move, by raising a `PokerError`."""

    mode: ClassVar[str]
    """The key that its games are stored under, and the path of its page."""
    title: ClassVar[str]
    format: ClassVar[Format[S, R]]

    def __init__(self, setup: S, solution: SolutionSource = no_solution) -> None:
        self.setup = setup
        self.solution = solution
        self.left = False
        self.finished = False

    @classmethod
    def replay(cls, setup: S, steps: Iterable[Step[Move]], solution: SolutionSource = no_solution) -> Self:
        """Raises `Unreadable`, naming the setup or the move."""
        place = "setup"
        try:
            game = cls(setup, solution)
            for turn, step in enumerate(steps):
                place = f"moves[{turn}]"
                game._take(step)
        except PokerError as error:
            raise Unreadable(f"{place}: {error}") from None
        return game

    def play(self, event: GameEvent) -> list[Step[Move]]:
        """Act on an event, and give the steps to store. One that makes no sense now gives none."""
        if self.over:
            return []
        steps = []
        for step in [Step[Move](Left())] if isinstance(event, Leave) else self.respond(event):
            self._take(step)
            steps.append(step)
        return steps

    def _take(self, step: Step[Move]) -> None:
        if self.over:
            raise OutOfTurn
        if step.decision:
            require(step.move.graded, "decision is stored with a move that is never graded")
            require_pattern("decision.pattern", step.decision.pattern, or_slip=True)
        if isinstance(step.move, Left):
            self.left = True
        else:
            self.apply(step.move, step.decision)

    @property
    def over(self) -> bool:
        return self.left or self.finished

    @property
    def result(self) -> Result | None:
        if self.finished:
            return self.summary()
        return LeftEarly() if self.left else None

    @abstractmethod
    def summary(self) -> R: ...

    @abstractmethod
    def respond(self, event: GameEvent) -> Iterator[Step[Move]]:
        """Each step is applied before the next is asked for."""

    @abstractmethod
    def apply(self, move: Move, decision: Decision | None) -> None:
        """It never grades: a graded move comes with its decision."""

    @property
    def at_rest(self) -> bool:
        """Whether a stored game can stop here. An event's moves are stored together, never half of them."""
        return True

    @property
    def last_judged(self) -> Judged | None:
        """The decision that the last move made, for a move that is graded."""
        return None

    @property
    def keep_terms(self) -> tuple[Rules, Goal] | None:
        """The rules and goal by which its next keep will be graded, if it has one to come."""
        return None

    @classmethod
    def page_query(cls, setup: S) -> dict[str, str]:
        """What the address of its page needs, to show this game."""
        return {}

    @classmethod
    def task_in(cls, setup: S) -> RoundTask | None:
        """What a teacher could have set, that this game would do."""
        return None

    @classmethod
    def challenge_in(cls, setup: S) -> ChallengeTry | None:
        return None


AnyGame = Game[Any, Any]
