"""The learners who share one computer, known by name."""

import json
import time
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from data.store.database import Database
from data.store.record import Record
from data.store.schema import learners
from engine.errors import Illegal
from lessons.stored.settings import Settings, clean_name

FIRST_NAME = "Player"
_BY_LAST_USE = sa.select(learners).order_by(learners.c.chosen_at.desc(), learners.c.id.desc())
_LAST_USED = _BY_LAST_USE.limit(1)


def as_record(database: Database, row: sa.Row[Any]) -> Record:
    return Record(database, row.id, row.name, _settings(json.dumps(row.settings)))


@lru_cache(maxsize=256)
def _settings(stored: str) -> Settings:
    """Every action reads them, and they seldom change."""
    return Settings.from_data(json.loads(stored))


class Learners:
    def __init__(self, database: Database) -> None:
        self._database = database

    def everyone(self) -> list[Record]:
        """The one chosen last comes first."""
        with self._database.reading() as connection:
            return [as_record(self._database, row) for row in connection.execute(_BY_LAST_USE)]

    def current(self) -> Record:
        """The one chosen last. A first visit needs no sign-up, so this makes one if it must."""
        with self._database.reading() as connection:
            row = connection.execute(_LAST_USED).first()
        if row is None:
            with self._database.writing() as connection:
                row = connection.execute(_LAST_USED).first() or insert_learner(connection, FIRST_NAME)
        return as_record(self._database, row)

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
    return max(time.time(), (connection.scalar(sa.select(sa.func.max(learners.c.chosen_at))) or 0) + 0.001)


def insert_learner(connection: sa.Connection, name: str, browser_hash: str | None = None) -> sa.Row[Any]:
    row = {"name": name, "settings": Settings().to_data(), "chosen_at": _after_all_others(connection)}
    return connection.execute(
        sa.insert(learners).values(row | {"browser_hash": browser_hash}).returning(learners)
    ).one()
