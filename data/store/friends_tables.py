"""Tables for friends. Each is one row, and a change is written only if nobody else has written first."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from random import SystemRandom
from typing import NamedTuple

import msgspec
import sqlalchemy as sa
from msgspec import structs

from data.shipped.solution import shipped_solution
from data.store.codes import TABLE_CODE, Guesser, guess
from data.store.database import Database
from data.store.logs import add_to_own_part
from data.store.record import Record
from data.store.schema import friends_tables, games, table_seats
from engine.errors import Illegal, Unreadable
from lessons.modes.friends import running, seating
from lessons.modes.friends.record import FriendsMatch
from lessons.modes.friends.table import FriendsTable
from lessons.stored.events import GameEvent, Leave
from lessons.stored.friends import FriendsSetup, TableState, Terms
from lessons.stored.values import from_data, to_data

KEPT_SECONDS = 24 * 3600
"""An idle table's standings can be seen for so long, and then it is deleted."""
HEARD_EVERY_SECONDS = 10
"""A seated player's "last heard from" time is written at most this often."""
_STARTED_AT = time.time()
_NO_SUCH_TABLE = "That table has closed, or its link has changed. Ask the host for the link."
_RNG = SystemRandom()
# These are built once, since every seat runs one after every move.
_WITH_SEATS = sa.select(friends_tables, *table_seats.c["learner_id", "heard_at"]).outerjoin(table_seats)
_WITH_ID = _WITH_SEATS.where(friends_tables.c.id == sa.bindparam("id"))
_OWN_ID = sa.select(table_seats.c.table_id).filter_by(learner_id=sa.bindparam("id")).correlate(None)
_OF_A_LEARNER = _WITH_SEATS.where(friends_tables.c.id == _OWN_ID.scalar_subquery())


class StoredTable(NamedTuple):
    id: int
    code: str
    turn: int
    table: FriendsTable
    heard: dict[int, float]
    """When each seated person's device was last heard from, by the id of their record."""


@dataclass(frozen=True)
class FriendsTables:
    """Opens, joins, reads and plays at tables for friends, on behalf of one learner."""

    record: Record

    def own_id(self, *, if_playing: bool = False) -> int | None:
        """Returns the id of the learner's table, if any. With `if_playing`, its match must not be over."""
        own = sa.select(friends_tables.c.id).join(table_seats).filter_by(learner_id=self.record.id)
        rows = self.record.rows(own.where(~friends_tables.c.is_over) if if_playing else own)
        return rows[0].id if rows else None

    def own(self) -> StoredTable | None:
        return _load(self.record.database, self.record.id, _OF_A_LEARNER)

    def look(self) -> StoredTable | None:
        """Returns the learner's table, having noted that they are there and made any move that is due."""
        stored, now = self.own(), time.time()
        if stored is None:
            return None
        if abs(now - stored.heard[self.record.id]) > HEARD_EVERY_SECONDS:
            own_seat = sa.update(table_seats).filter_by(learner_id=self.record.id)
            with self.record.database.writing() as connection:
                connection.execute(own_seat.values(heard_at=now))
            stored.heard[self.record.id] = now
        stored = _kept_up(self.record.database, stored)
        return stored if stored and self.record.id in stored.heard else None

    def open(self, terms: Terms, name: str) -> None:
        """Opens a new table with the learner as its host, and takes them from any other."""
        state = running.new_table(terms, time.time(), _RNG)
        self._seat_in(state, name)
        self.leave()
        with self.record.writing() as connection:
            code = TABLE_CODE.unused(connection, friends_tables.c.code)
            added = sa.insert(friends_tables).values(code=code, turn=0, **_columns(state))
            _sit(connection, self.record.id, connection.scalars(added.returning(friends_tables.c.id)).one())

    def join(self, code: str, name: str, guesser: Guesser) -> None:
        """Seats the learner at the table with this code, and takes them from any other."""
        found = table_with_code(self.record.database, code, guesser)
        if self.own_id() == found.id:
            return
        self._seat_in(found.table.state, name)  # A trial, so that a refusal costs them no other seat.
        self.leave()

        def sit_down(stored: StoredTable) -> None:
            if stored.code != found.code:
                raise Illegal(_NO_SUCH_TABLE)
            self._seat_in(stored.table.state, name)

        self._change(found.id, sit_down)

    def _seat_in(self, state: TableState, name: str) -> None:
        seating.seat_person(state, self.record.id, name).utc_offset = self.record.utc_offset
        state.touched_at = time.time()

    def leave(self) -> None:
        if self.own_id():
            self.act(Leave())

    def act(self, event: GameEvent) -> None:
        """Handles an event from the learner's seat, or raises the reason why it can't be done."""

        def respond(stored: StoredTable) -> None:
            seat = seating.seat_of(stored.table.state, self.record.id)
            if seat is None or self.record.id not in stored.heard:
                raise Illegal("You are no longer at that table.")
            running.respond(stored.table, seat, structs.replace(event, now=time.time()), _RNG)

        self._change(self.own_id() or 0, respond)

    def _change(self, table_id: int, change: Callable[[StoredTable], None]) -> None:
        """Applies `change` to a table and saves it, starting over if someone else saved first."""
        while stored := _load(self.record.database, table_id):
            change(stored)
            if _save(self.record.database, stored, self.record.id):
                return
        raise Illegal("That table has closed.")

    def own_match(self, uid: str | None = None) -> tuple[int, FriendsMatch] | None:
        """Returns the id and replayed game of the learner's record of a match with friends, or None.

        It is the match with this `uid`, or else the latest.
        """
        own = sa.select(games.c.id).filter_by(learner_id=self.record.id, mode=FriendsMatch.mode, problem=None)
        own = own.filter_by(uid=uid) if uid else own.order_by(games.c.started_at.desc()).limit(1)
        for row in self.record.rows(own):
            with suppress(Unreadable):  # It is set aside, and Settings says so.
                if (found := self.record.game(row.id)) and isinstance(found.game, FriendsMatch):
                    return row.id, found.game
        return None


def table_with_code(database: Database, typed: str, guesser: Guesser) -> StoredTable:
    try:
        code = TABLE_CODE.read(typed)
    except Illegal:
        raise Illegal("That link to a table is not whole. Ask the host for it again.") from None
    row = guess(database, guesser, code, sa.select(friends_tables.c.id).filter_by(code=code))
    stored = _load(database, row.id) if row else None
    if stored is None or not stored.heard:
        raise Illegal(_NO_SUCH_TABLE)
    return stored


def end_idle_tables(database: Database) -> None:
    """Ends the match at each table that has been idle too long, and deletes those idle for over a day."""
    now = time.time()
    idle = sa.select(friends_tables.c.id).where(friends_tables.c.touched_at < now - running.IDLE_SECONDS)
    for row in database.rows(idle.where(~friends_tables.c.is_over)):
        if stored := _load(database, row.id):
            _kept_up(database, stored)
    is_old = friends_tables.c.touched_at < now - KEPT_SECONDS
    if database.rows(idle.where(is_old)):
        with database.writing() as connection:
            connection.execute(sa.delete(friends_tables).where(is_old))


def _kept_up(database: Database, stored: StoredTable) -> StoredTable | None:
    """Notes who is away, makes any moves that are due by now, and saves and returns the table.

    If another request saved first, it returns that version, or None if the table is gone.
    """
    now = time.time()
    has_news = running.note_who_is_heard(stored.table, stored.heard, _STARTED_AT, now)
    if not (running.tick(stored.table, now, _RNG) or has_news):
        return stored
    return stored._replace(turn=stored.turn + 1) if _save(database, stored) else _load(database, stored.id)


def _load(database: Database, key: int, query: sa.Executable = _WITH_ID) -> StoredTable | None:
    rows = database.rows(query, id=key)
    if not rows:
        return None
    table = FriendsTable(from_data(msgspec.json.decode(rows[0].state), TableState), shipped_solution)
    heard = {row.learner_id: row.heard_at for row in rows if row.learner_id is not None}
    return StoredTable(rows[0].id, rows[0].code, rows[0].turn, table, heard)


def _save(database: Database, stored: StoredTable, by: int | None = None) -> bool:
    """Saves a table, its seats and any finished hand. Returns False if someone else changed it first.

    `by` is the learner who made the change, if any. If anyone else lost their seat, the table gets a new
    code.
    """
    state = stored.table.state
    seated = {state.players[seat].learner for seat in seating.seated(state)}
    gone = stored.heard.keys() - seated
    with database.writing() as connection:
        # Whoever was removed must not come back by the same link.
        code = TABLE_CODE.unused(connection, friends_tables.c.code) if gone - {by} else stored.code
        unchanged = sa.update(friends_tables).filter_by(id=stored.id, turn=stored.turn)
        written = connection.execute(unchanged.values(code=code, turn=stored.turn + 1, **_columns(state)))
        if not written.rowcount:
            return False
        if gone:
            seats = sa.delete(table_seats).filter_by(table_id=stored.id)
            connection.execute(seats.where(table_seats.c.learner_id.in_(gone)))
        if by is not None and by in seated - stored.heard.keys():
            _sit(connection, by, stored.id)
        own_part = FriendsMatch.mode, state.uid, FriendsSetup(state.terms.rules, state.terms.kind)
        offsets = {player.learner: player.utc_offset for player in state.players}
        for learner_id, steps in sorted(stored.table.to_record.items()):
            add_to_own_part(connection, learner_id, own_part, steps, offsets[learner_id])
    return True


def _sit(connection: sa.Connection, learner_id: int, table_id: int) -> None:
    connection.execute(sa.delete(table_seats).filter_by(learner_id=learner_id))
    seat = {"learner_id": learner_id, "table_id": table_id, "heard_at": time.time()}
    connection.execute(sa.insert(table_seats), seat)


def _columns(state: TableState) -> dict[str, object]:
    text = msgspec.json.encode(to_data(state)).decode()
    return {"state": text, "touched_at": state.touched_at, "is_over": state.is_over}
