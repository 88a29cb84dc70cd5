"""The learners who share one computer, known by name."""

import json
import time
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from data.store.database import Database
from data.store.record import Record
from data.store.schema import learners
from engine.errors import Illegal, Unreadable
from lessons.stored.names import clean_name
from lessons.stored.settings import Settings, salvaged_settings
from lessons.stored.values import from_data, to_data

FIRST_NAME = "Player"
CHECK_NUMBER = 1
"""Raise it when the reading of games changes what it accepts. Every record is then read again, once."""
_BY_LAST_USE = sa.select(learners).order_by(learners.c.chosen_at.desc(), learners.c.id.desc())
_LAST_USED = _BY_LAST_USE.limit(1)


def as_record(database: Database, row: sa.Row[Any], browser_hash: str | None = None) -> Record:
    record = Record(database, row.id, row.name, *_settings(json.dumps(row.settings)), browser_hash)
    if row.checked < CHECK_NUMBER:
        _check_games(record)
    return record


def _check_games(record: Record) -> None:
    """Once after an upgrade: an earlier version may have imported games that no page can show."""
    for _ in record.readable_logs():
        pass
    with record.writing() as connection:
        connection.execute(sa.update(learners).where(learners.c.id == record.id).values(checked=CHECK_NUMBER))


@lru_cache(maxsize=256)
def _settings(stored: str) -> tuple[Settings, str]:
    """The settings, and any problem with them. Every action reads them, and they seldom change."""
    data = json.loads(stored)
    try:
        return from_data(data, Settings), ""
    except Unreadable as error:
        return salvaged_settings(data), str(error)


class Learners:
    def __init__(self, database: Database) -> None:
        self._database = database

    def everyone(self) -> list[Record]:
        """The one chosen last comes first."""
        with self._database.reading() as connection:
            rows = connection.execute(_BY_LAST_USE).all()
        return [as_record(self._database, row) for row in rows]

    def current(self) -> Record:
        """The one chosen last. A first visit needs no sign-up, so this makes one if it must."""
        with self._database.reading() as connection:
            row = connection.execute(_LAST_USED).first()
        if row is None:
            with self._database.writing() as connection:
                row = connection.execute(_LAST_USED).first() or insert_learner(connection, FIRST_NAME)
        return as_record(self._database, row)

    def exists(self, learner_id: int) -> bool:
        with self._database.reading() as connection:
            return connection.scalar(sa.select(learners.c.id).where(learners.c.id == learner_id)) is not None

    def named(self, name: str) -> Record | None:
        wanted = clean_name(name).casefold()
        return next((each for each in self.everyone() if each.name.casefold() == wanted), None)

    def add(self, name: str) -> Record:
        """The new learner becomes the current one."""
        name = self._free_name(name)
        with self._database.writing() as connection:
            return as_record(self._database, insert_learner(connection, name))

    def choose(self, learner_id: int) -> None:
        with self._database.writing() as connection:
            chosen = sa.update(learners).where(learners.c.id == learner_id)
            connection.execute(chosen.values(chosen_at=_after_all_others(connection)))

    def rename(self, record: Record, name: str) -> None:
        record.rename(self._free_name(name, record.id))

    def for_import(self, name: str) -> Record:
        """The current learner; on a computer with none yet, a new one with the backup's name."""
        return self.current() if self.everyone() else self.add(name)

    def _free_name(self, name: str, owner: int | None = None) -> str:
        if (holder := self.named(name)) and holder.id != owner:
            raise Illegal("Another learner already has that name.")
        return clean_name(name)


def _after_all_others(connection: sa.Connection) -> float:
    """Now, or a moment after the latest choice if the clock has been set back."""
    latest = connection.scalar(sa.select(sa.func.max(learners.c.chosen_at))) or 0
    return max(time.time(), latest + 0.001)


def insert_learner(connection: sa.Connection, name: str, browser_hash: str | None = None) -> sa.Row[Any]:
    added = sa.insert(learners).values(
        name=name,
        settings=to_data(Settings()),
        chosen_at=_after_all_others(connection),
        checked=CHECK_NUMBER,
        browser_hash=browser_hash,
    )
    return connection.execute(added.returning(learners)).one()
