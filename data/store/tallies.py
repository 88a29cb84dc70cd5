"""Running totals of a learner's decisions. A page reads the stored total, and only the decisions since."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import msgspec
import sqlalchemy as sa

from data.errors import StoreError
from data.store.record import Record
from data.store.schema import NEWEST_FIRST, games, learners, tallies
from lessons.modes.registry import MODES

T = TypeVar("T")

METHOD = 5
"""Raise this when any tally is added up differently. All are then made again."""
# Fewer new decisions than this are quicker to add up again than to store.
_WORTH_STORING = 50

# These are built once, since a class's grid runs them for every tally of every pupil.
_OWN = games.c.learner_id == sa.bindparam("learner")
_LATEST_OF_EACH_MODE = [
    sa.select(games.c.id)
    .where(_OWN, games.c.mode == mode)
    .order_by(*NEWEST_FIRST)
    .limit(1)
    .correlate(None)
    .scalar_subquery()
    for mode in MODES
]
_OPEN_GAMES = sa.select(games.c.id).where(games.c.id.in_(_LATEST_OF_EACH_MODE), games.c.result.is_(None))
_LAST_GAME = sa.select(sa.func.coalesce(sa.func.max(games.c.id), 0)).where(_OWN)
_STORED = sa.select(tallies.c.body).where(
    tallies.c.learner_id == learners.c.id,
    tallies.c.edition == learners.c.edition,
    tallies.c.name == sa.bindparam("name"),
)
_STATE = sa.select(learners.c.edition, _LAST_GAME.scalar_subquery(), _STORED.scalar_subquery()).where(
    learners.c.id == sa.bindparam("learner")
)


class _Reached(msgspec.Struct):
    """A stored total, with the games and turns that it has counted. Times won't do, as clocks go wrong."""

    total: bytes = b""
    method: int = METHOD
    last_game: int = 0
    next_turns: dict[int, int] = {}
    """This holds the first uncounted turn, by id, of each game up to `last_game` that could still go on."""


@dataclass(frozen=True)
class Tally(Generic[T]):
    """A running total of the decisions that `where` picks, stored under `name` for each learner."""

    name: str
    kind: type[T]
    empty: T
    columns: Sequence[str]
    where: sa.ColumnElement[bool]
    add: Callable[[T, list[tuple[Any, ...]]], T]
    """This returns the total with new rows of `columns`, oldest first. It must not change the old total."""

    def of(self, record: Record) -> T:
        """Returns the learner's stored total plus any newer decisions, and saves it if many were new."""
        asking = {"learner": record.id, "name": self.name}
        # These come before the decisions, so that whatever is played meanwhile is left for next time.
        with record.reading() as connection:
            edition, last_game, stored = connection.execute(_STATE, asking).one()
            open_games = connection.scalars(_OPEN_GAMES, asking).all()
        before, total = self._read(stored or b"")
        last_game = max(last_game, before.last_game)

        unseen = games.c.id.between(before.last_game + 1, last_game) | games.c.id.in_(list(before.next_turns))
        rows = record.decision_rows("game_id", "turn", "at", *self.columns, where=unseen & self.where)
        rows = [row for row in rows if row[1] >= before.next_turns.get(row[0], 0)]
        now = time.time()
        rows.sort(key=lambda row: row[2] <= now)  # A wrong clock's answers must not count as the latest.
        total = self.add(total, [row[3:] for row in rows])

        if len(rows) + last_game - before.last_game >= _WORTH_STORING:
            next_turns = {game: before.next_turns.get(game, 0) for game in open_games if game <= last_game}
            for game, turn, *_ in rows:
                if game in next_turns:
                    next_turns[game] = max(next_turns[game], turn + 1)
            self._store(record, edition, _Reached(self.pack(total), METHOD, last_game, next_turns))
        return total

    def pack(self, total: T) -> bytes:
        return msgspec.msgpack.encode(total)

    def unpack(self, packed: bytes) -> T:
        return msgspec.msgpack.decode(packed, type=self.kind)

    def _read(self, body: bytes) -> tuple[_Reached, T]:
        """Returns how far a stored total has counted, and its value. A bad or old one reads as empty."""
        with suppress(ValueError, msgspec.DecodeError):
            reached = msgspec.msgpack.decode(body, type=_Reached)
            if reached.method == METHOD:
                return reached, self.unpack(reached.total)
        return _Reached(), self.empty

    def _store(self, record: Record, edition: int, reached: _Reached) -> None:
        row = {"learner_id": record.id, "name": self.name}
        # A page can be shown even if the database is full or busy.
        with suppress(StoreError), record.writing() as connection:
            connection.execute(sa.delete(tallies).filter_by(**row))
            body = msgspec.msgpack.encode(reached)
            connection.execute(sa.insert(tallies).values(**row, edition=edition, body=body))
