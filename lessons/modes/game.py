"""What every mode is: a game that turns events into moves, and can be replayed from its moves."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any, ClassVar, Generic, Self

from engine.cards.rules import Rules
from engine.errors import Illegal, PokerError, Unreadable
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
    """The base of every mode. It raises `PokerError` for a setup or a move that makes no sense."""

    mode: ClassVar[str]
    """The key that its games are stored under, and the path of its page."""
    title: ClassVar[str]
    format: ClassVar[Format[S, R]]
    is_played_alone: ClassVar[bool] = True
    """Whether the learner can go on with a game at will, which they can't if others play in it too."""

    def __init__(self, setup: S, solution: SolutionSource = no_solution) -> None:
        self.setup = setup
        self.solution = solution
        self.left = False
        self.finished = False
        self.answers: list[Judged] = []
        """The learner's graded decisions so far, each with what it answered."""
        self.set_up(setup)

    def set_up(self, setup: S) -> None:
        """Checks the setup, and makes the mode's own state before the first move."""

    @classmethod
    def replay(cls, setup: S, steps: Iterable[Step[Move]], solution: SolutionSource = no_solution) -> Self:
        """Rebuilds a game from its stored steps, or raises `Unreadable`, naming the setup or the move."""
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
        """Acts on an event, and returns the steps to store. An event that makes no sense now gives none."""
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

    def summary(self) -> R:
        return self.format.result()

    @abstractmethod
    def respond(self, event: GameEvent) -> Iterator[Step[Move]]:
        """Yields the steps that an event leads to. Each is applied before the next is asked for."""

    @abstractmethod
    def apply(self, move: Move, decision: Decision | None) -> None:
        """Changes the game by one move. It never grades: a graded move comes with its decision."""

    @property
    def at_rest(self) -> bool:
        """Says whether the game is between events. Stored moves that stop anywhere else are incomplete."""
        return True

    @property
    def last_judged(self) -> Judged | None:
        return self.answers[-1] if self.answers else None

    @property
    def keep_terms(self) -> tuple[Rules, Goal] | None:
        """The rules and goal by which the next keep will be graded, if one is to come."""
        return None

    @classmethod
    def page_query(cls, setup: S) -> dict[str, str]:
        """Returns the query that the address of the mode's page needs in order to show this game."""
        return {}

    @classmethod
    def task_in(cls, setup: S) -> RoundTask | None:
        """Returns the task that a teacher could have set and that this game would fulfil, if any."""
        return None

    @classmethod
    def challenge_in(cls, setup: S) -> ChallengeTry | None:
        return None


class RecordedGame(Game[S, Result]):
    """The learner's part in a game that is played elsewhere. It takes no events, and is only replayed."""

    is_played_alone = False

    def respond(self, event: GameEvent) -> Iterator[Step[Move]]:
        raise Illegal("This game is played elsewhere.")


AnyGame = Game[Any, Any]
