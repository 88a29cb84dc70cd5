"""A learner's name and settings, and the only way to their part of the database."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta, tzinfo
from typing import Any, Self
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from data.errors import NotYours, StoreError
from data.store.database import LOCK_WAIT_SECONDS, Database
from data.store.schema import classes, games, learners, phones, pupils
from lessons.stored.names import FIRST_NAME, clean_name
from lessons.stored.settings import Settings, salvaged_settings
from lessons.stored.values import checked_data

# So many games go in one transaction, when a learner is deleted. Others' answers wait for no more.
_DELETED_AT_A_TIME = 100
_GAP_SECONDS = 0.01
# These are built once, since building one costs more than running it, and every use of a record runs one.
_IS_STILL_PAIRED = sa.exists().where(phones.c.id == sa.bindparam("phone"))
_OWNER = sa.select(learners.c.browser_hash, _IS_STILL_PAIRED.label("is_paired")).where(
    learners.c.id == sa.bindparam("learner")
)
_OWNER_LOCKED = _OWNER.with_for_update(of=learners)


@dataclass(frozen=True)
class Profile:
    """A learner's name, settings and access to the database.

    A page may hold it for hours, so each read or write raises `NotYours` if it is no longer this browser's.
    """

    database: Database
    id: int
    name: str
    settings: Settings
    """These are the settings as they were when the profile was read."""
    settings_problem: str = ""
    """This says why some stored settings can't be read, if so. The usual ones stand in for them."""
    browser_hash: str | None = None
    """On a shared site, this identifies the browser that is asking."""
    phone_id: int | None = None
    """This identifies the paired phone that is asking, if one is."""
    zone: tzinfo | None = None
    """This is the asking browser's time zone. Moves are stored with its UTC offset."""
    first_zone: tzinfo | None = None
    """This is the time zone in which the learner first opened the app. It dates moves that have no offset."""
    unfinished_work: str | None = None
    """This names the long work, such as an import, that was begun and has not ended."""

    @property
    def given_name(self) -> str:
        """The learner's name, or an empty string while it is still `FIRST_NAME`."""
        return "" if self.name == FIRST_NAME else self.name

    @property
    def is_visitor(self) -> bool:
        """Whether the record was opened by a browser's cookie, and not as one of this computer's learners."""
        return self.browser_hash is not None

    @property
    def utc_offset(self) -> int | None:
        """How many minutes the asking browser's clock is ahead of UTC now, if that is known."""
        ahead = datetime.now(self.zone).utcoffset() if self.zone else None
        return None if ahead is None else ahead // timedelta(minutes=1)

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        with self.database.reading() as connection:
            self._check_owner(connection, _OWNER)
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """Begins a transaction that locks the learner's row, so that their writes take turns."""
        with self.database.writing() as connection:
            self._check_owner(connection, _OWNER_LOCKED)
            yield connection

    def rows(self, query: sa.Executable, **bound: object) -> Sequence[sa.Row[*tuple[Any, ...]]]:
        with self.reading() as connection:
            return connection.execute(query, bound).all()

    def check_still_mine(self) -> None:
        with self.reading():
            pass

    def _check_owner(self, connection: sa.Connection, query: sa.Executable) -> None:
        owner = connection.execute(query, {"learner": self.id, "phone": self.phone_id or 0}).first()
        if self.phone_id is not None and not (owner and owner.is_paired):
            raise NotYours("This phone is no longer paired, so nothing was done.")
        if owner is None:
            raise NotYours("This record has been deleted, so nothing was done.")
        if self.browser_hash not in (None, owner.browser_hash):
            raise NotYours("This record is no longer on this browser, so nothing was done.")

    def as_stored_now(self) -> Self:
        [row] = self.rows(sa.select(learners.c.name, learners.c.settings).filter_by(id=self.id))
        return replace(self, name=row.name, settings=salvaged_settings(row.settings))

    def in_zone(self, zone: tzinfo) -> Self:
        """Returns a copy set to this time zone. It also stores the zone, if it is the learner's first."""
        if self.first_zone is None and isinstance(zone, ZoneInfo):
            with suppress(StoreError):  # A page can be shown even if the database is full or busy.
                self.update(first_zone=zone.key)
        return replace(self, zone=zone)

    def update(self, **columns: object) -> None:
        with self.writing() as connection:
            update_learner(connection, self.id, **columns)

    def change_settings(self, change: Callable[[Settings], Settings]) -> Settings:
        """Applies `change` to the stored settings, not to this copy's, and saves and returns the result."""
        with self.writing() as connection:
            stored = connection.scalar(sa.select(learners.c.settings).filter_by(id=self.id))
            changed = change(salvaged_settings(stored))
            update_learner(connection, self.id, settings=checked_data(changed))
        return changed

    def rename(self, name: str) -> None:
        self.update(name=clean_name(name))

    def delete(self) -> bool:
        """Deletes the learner, their games, and any records that they made for pupils who never signed in.

        Returns False if traces remain in SQLite's write-ahead log.
        """
        some = sa.select(games.c.id).where(games.c.learner_id == self.id).limit(_DELETED_AT_A_TIME)
        taught = sa.select(classes.c.id).filter_by(teacher_id=self.id)
        while True:
            with self.writing() as connection:
                if not connection.execute(sa.delete(games).where(games.c.id.in_(some))).rowcount:
                    delete_unused_records(connection, pupils.c.class_id.in_(taught))
                    connection.execute(sa.delete(learners).where(learners.c.id == self.id))
                    break
            let_others_write()
        return self.database.empty_log(LOCK_WAIT_SECONDS)


def update_learner(connection: sa.Connection, learner_id: int, **columns: object) -> None:
    connection.execute(sa.update(learners).where(learners.c.id == learner_id).values(**columns))


def delete_unused_records(connection: sa.Connection, whose: sa.ColumnElement[bool]) -> None:
    """Deletes the records of the pupils `whose` picks, if a teacher made them and nobody signed in."""
    theirs = learners.c.id.in_(sa.select(pupils.c.learner_id).where(whose))
    connection.execute(sa.delete(learners).where(theirs, learners.c.is_unclaimed))


def void_tallies(connection: sa.Connection, learner_id: int) -> None:
    """Marks the learner's running totals as stale. Call it in any write that changes past games."""
    update_learner(connection, learner_id, edition=learners.c.edition + 1)


def let_others_write() -> None:
    """Pauses between a long job's transactions, so that a process that polls for the lock can get it."""
    time.sleep(_GAP_SECONDS)
