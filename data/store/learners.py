"""Finds, adds and switches the learners of this computer, as opposed to visitors to a shared site."""

import time
from contextlib import suppress
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from data.errors import StoreError
from data.store.database import Database
from data.store.profile import update_learner
from data.store.record import Record
from data.store.schema import games, learners
from engine.errors import Illegal, Unreadable
from lessons.stored.names import FIRST_NAME, as_it_looks, clean_name, name_that_looks_like
from lessons.stored.settings import Settings, salvaged_settings
from lessons.stored.values import MAX_NAME, from_data, to_data

CHECK_NUMBER = 1
"""Raise this when the reading of games changes what it accepts. Every record is then read again, once."""
_BY_LAST_USE = sa.select(learners).order_by(learners.c.chosen_at.desc(), learners.c.id.desc())
_OWN = _BY_LAST_USE.where(~learners.c.is_visitor)
_LAST_USED = _OWN.limit(1)


def as_record(database: Database, row: sa.Row[Any], browser_hash: str | None = None) -> Record:
    """Returns the record for a row of `learners`. After an upgrade, it first checks all the games, once."""
    try:
        settings, problem = from_data(row.settings, Settings), ""
    except Unreadable as error:
        settings, problem = salvaged_settings(row.settings), str(error)
    record = Record(
        database,
        row.id,
        row.name,
        settings,
        problem,
        browser_hash,
        first_zone=zone_named(row.first_zone or ""),
        unfinished_work=row.unfinished_work,
    )
    if row.checked < CHECK_NUMBER:
        for _ in record.readable_logs():  # An earlier version may have imported games that no page can show.
            pass
        with suppress(StoreError):
            record.update(checked=CHECK_NUMBER)
    return record


def zone_named(name: str) -> ZoneInfo | None:
    try:
        return ZoneInfo(name) if name else None
    except (KeyError, ValueError, OSError):
        return None


class VisitorsRecord(NamedTuple):
    id: int
    name: str
    games: int
    last_played: float


class Learners:
    def __init__(self, database: Database) -> None:
        self._database = database

    def everyone(self) -> list[Record]:
        """Lists the computer's own learners, starting with the one chosen last."""
        return [as_record(self._database, row) for row in self._database.rows(_OWN)]

    def current(self) -> Record:
        """Returns the learner chosen last, or makes one, since a first visit needs no sign-up."""
        if rows := self._database.rows(_LAST_USED):
            return as_record(self._database, rows[0])
        with self._database.writing() as connection:
            row = connection.execute(_LAST_USED).first() or insert_learner(connection, FIRST_NAME)
        return as_record(self._database, row)

    def exists(self, learner_id: int) -> bool:
        return bool(self._database.rows(sa.select(learners.c.id).where(learners.c.id == learner_id)))

    def named(self, name: str) -> Record | None:
        """Finds the learner whose name is this one, or else looks like it."""
        everyone, name = self.everyone(), clean_name(name)
        names = [each.name for each in everyone]
        found = name if name in names else name_that_looks_like(name, names)
        return next((each for each in everyone if each.name == found), None)

    def visitor_named(self, name: str) -> Record | None:
        """Returns the record of the visitor with this name, or None. Raises `Illegal` if several have it."""
        rows = self._database.rows(_BY_LAST_USE.where(learners.c.is_visitor))
        found = [row for row in rows if as_it_looks(row.name) == as_it_looks(name)]
        if len(found) > 1:
            raise Illegal(f"{len(found):,} visitors have that name. Each can download a backup in Settings.")
        return as_record(self._database, found[0]) if found else None

    def visitors_to_adopt(self) -> list[VisitorsRecord]:
        """Lists the visitors who have played and are nobody's pupils or friends, the latest to play first."""
        last_played = sa.func.max(games.c.started_at)
        query = (
            sa.select(learners.c.id, learners.c.name, sa.func.count(), last_played)
            .join(games)
            .where(learners.c.is_visitor, ~learners.c.is_friend, learners.c.pupil_code.is_(None))
            .group_by(learners.c.id)
            .order_by(last_played.desc())
        )
        return list(map(VisitorsRecord._make, self._database.rows(query)))

    def adopt(self, visitor_id: int) -> Record:
        """Makes a visitor one of the computer's own learners too, and the current one."""
        visitor = next((each for each in self.visitors_to_adopt() if each.id == visitor_id), None)
        if visitor is None:
            raise Illegal("That record is no longer a visitor's.")
        taken, name, number = [each.name for each in self.everyone()], visitor.name, 1
        while name_that_looks_like(name, taken):
            number += 1
            name = f"{visitor.name[: MAX_NAME - len(str(number)) - 1]} {number}"
        with self._database.writing() as connection:
            latest = _after_all_others(connection)
            update_learner(connection, visitor_id, is_visitor=False, name=name, chosen_at=latest)
        return self.current()

    def add(self, name: str) -> Record:
        """Adds a learner, who becomes the current one."""
        name = self._free_name(name)
        with self._database.writing() as connection:
            return as_record(self._database, insert_learner(connection, name))

    def choose(self, learner_id: int) -> None:
        with self._database.writing() as connection:
            update_learner(connection, learner_id, chosen_at=_after_all_others(connection))

    def rename(self, record: Record, name: str) -> None:
        record.rename(self._free_name(name, record.id))

    def _free_name(self, name: str, owner: int | None = None) -> str:
        if (holder := self.named(name)) and holder.id != owner:
            raise Illegal("Another learner already has that name.")
        return clean_name(name)


def _after_all_others(connection: sa.Connection) -> float:
    """Returns the time now, or a moment after the latest choice if the clock has been set back."""
    latest = connection.scalar(sa.select(sa.func.max(learners.c.chosen_at))) or 0
    return max(time.time(), latest + 0.001)


def insert_learner(connection: sa.Connection, name: str, **columns: object) -> sa.Row[Any]:
    row = {"name": name, "settings": to_data(Settings()), "checked": CHECK_NUMBER, **columns}
    added = sa.insert(learners).values(**row, chosen_at=_after_all_others(connection))
    return connection.execute(added.returning(learners)).one()
