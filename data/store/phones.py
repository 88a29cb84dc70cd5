"""The phones that play as one of the computer's own learners. A phone's secret is stored as a hash."""

import time
from dataclasses import replace
from typing import NamedTuple

import sqlalchemy as sa

from data.store.codes import hashed
from data.store.database import Database
from data.store.learners import as_record
from data.store.record import Record
from data.store.schema import learners, phones


class Phone(NamedTuple):
    id: int
    name: str
    paired_at: float


class Phones:
    def __init__(self, database: Database) -> None:
        self._database = database

    def pair(self, learner_id: int, token: str, name: str) -> None:
        """Lets the browser that holds this token play as the learner, in place of anyone it played as."""
        browser = hashed(token)
        row = {"learner_id": learner_id, "browser_hash": browser, "name": name, "paired_at": time.time()}
        with self._database.writing() as connection:
            connection.execute(sa.delete(phones).filter_by(browser_hash=browser))
            connection.execute(sa.insert(phones), row)

    def is_paired(self, token: str) -> bool:
        return bool(self._database.rows(sa.select(phones.c.id).filter_by(browser_hash=hashed(token))))

    def record_on(self, token: str) -> Record | None:
        """Returns the record that a phone plays on, or None if it is not paired."""
        query = sa.select(learners, phones.c.id.label("phone_id")).join(phones)
        rows = self._database.rows(query.where(phones.c.browser_hash == hashed(token)))
        return replace(as_record(self._database, rows[0]), phone_id=rows[0].phone_id) if rows else None

    def of(self, record: Record) -> list[Phone]:
        query = sa.select(*phones.c[Phone._fields]).filter_by(learner_id=record.id).order_by(phones.c.id)
        return list(map(Phone._make, record.rows(query)))

    def drop(self, record: Record, phone_id: int) -> None:
        with record.writing() as connection:
            connection.execute(sa.delete(phones).filter_by(id=phone_id, learner_id=record.id))
