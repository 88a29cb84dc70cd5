"""Every game is a setup and a list of moves. That gives resume, replay and backup."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random
from types import UnionType
from typing import Annotated, Any, ClassVar, Generic, Literal, Self, TypeVar

from msgspec import structs

from lessons.stored.decisions import Decision
from lessons.stored.events import GameEvent, Leave, Resume, read_event
from lessons.stored.values import SEED_BITS, Key, Stored, Time, between, from_data, require, text, to_data

MAX_ENDINGS = 20
_BRANCH = "+"
_LONGEST_UID = 200
_MOST_OFFSET = 24 * 60 - 1


class Setup(Stored, omit_defaults=True):
    """Everything that is fixed when a game starts, shuffles included."""


class Move(Stored, tag_field="do", omit_defaults=True):
    """One thing that happened in a game, with all the cards needed to replay it."""

    graded: ClassVar[bool] = False
    """Whether a decision may be stored with it."""


class Result(Stored):
    """A summary of a finished game, so that lists of games need no replay."""


class Left(Move, tag="leave"):
    pass


class Hinted(Move, tag="hint"):
    pass


class Ended(Move, tag="end"):
    pass


class LeftEarly(Result):
    left: Literal[True] = True


LEFT_EARLY = to_data(LeftEarly())

S = TypeVar("S", bound=Setup)
M = TypeVar("M", bound=Move, covariant=True)
R = TypeVar("R", bound=Result)


class Step(Stored, Generic[M], omit_defaults=True):
    move: M
    decision: Decision | None = None
    """The move's grade, if it has one.

    Where one game was played on in two ways, only the first copy holds the grades of the moves they share.
    """


class TimedStep(Step[M], kw_only=True):
    at: Time
    utc_offset: Annotated[int, between(-_MOST_OFFSET, _MOST_OFFSET)] | None = None
    """How many minutes the learner's clock was ahead of UTC, where that is known."""


class GameLog(Stored, Generic[S, M]):
    """One game, as a backup holds it."""

    uid: Annotated[str, text(1, 2 * _LONGEST_UID)]
    """The game's id on any server. A copy that was played on differently adds a + and a number."""
    mode: Key
    started_at: Time
    setup: S
    moves: tuple[TimedStep[M], ...]

    def __post_init__(self) -> None:
        require(
            0 < len(self.root) <= _LONGEST_UID, f"uid must have 1 to {_LONGEST_UID} characters before any +"
        )

    @property
    def root(self) -> str:
        return uid_root(self.uid)

    def borrowing(self, endings: Iterable["GameLog[Any, Any]"]) -> Self:
        """Returns this log with its missing grades filled in from other copies of the same game.

        The `endings` are copies that were played on differently, so only the first moves that they share
        count.
        """
        steps = list(self.moves)
        for other in endings:
            for turn in range(self.moves_shared_with(other)):
                if steps[turn].decision is None:
                    steps[turn] = other.moves[turn]
        return structs.replace(self, moves=tuple(steps))

    def moves_shared_with(self, other: "GameLog[Any, Any]") -> int:
        for turn, (own, theirs) in enumerate(zip(self.moves, other.moves, strict=False)):
            if (own.at, own.move) != (theirs.at, theirs.move):
                return turn
        return min(len(self.moves), len(other.moves))


def uid_root(uid: str) -> str:
    """Returns the part of a uid before any +, which all the copies of one game share."""
    return uid.partition(_BRANCH)[0]


def ending_uids(root: str) -> list[str]:
    """Lists the uids for copies of one game that end differently, in order: `root`, `root+1`, and so on."""
    return [root, *(f"{root}{_BRANCH}{number}" for number in range(1, MAX_ENDINGS))]


@dataclass(frozen=True)
class Format(Generic[S, R]):
    """The types of one mode's setup, moves, result and events, with the means to read them from plain data.

    Any game can be left and resumed, so `moves` and `events` need not list the types for that.
    """

    setup: type[S]
    moves: type[Move] | UnionType
    result: type[R]
    events: type[GameEvent] | UnionType = Leave

    def read_log(self, data: object) -> GameLog[S, Move]:
        kind: Any = GameLog[self.setup, self.moves | Left]  # type: ignore[name-defined]
        log: GameLog[S, Move] = from_data(data, kind)
        return log

    def read_result(self, data: object) -> R | None:
        """Reads a stored result, or returns None if the game was left before its end."""
        return None if data == LEFT_EARLY else from_data(data, self.result)

    def read_event(self, fields: Mapping[str, object]) -> GameEvent:
        event: GameEvent = read_event(fields, self.events | Leave | Resume)
        return event


def new_seed(rng: Random) -> int:
    return rng.getrandbits(SEED_BITS)


AnyLog = GameLog[Setup, Move]

PlainLog = dict[str, Any]
"""A `GameLog` as plain data."""
