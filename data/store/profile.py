"""A learner's name and settings, and the only way to their part of the database."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import tzinfo
from typing import Any, Self
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from data.errors import NotYours, StoreError
from data.store.database import LOCK_WAIT_SECONDS, Database
from data.store.schema import games, learners
from lessons.stored.names import clean_name
from lessons.stored.settings import Settings, salvaged_settings
from lessons.stored.values import checked_data

# So many games go in one transaction, when a learner is deleted. Others' answers wait for no more.
_DELETED_AT_A_TIME = 100
_GAP_SECONDS = 0.01
_OWNER = sa.select(learners.c.browser_hash).where(learners.c.id == sa.bindparam("learner"))
_OWNER_LOCKED = _OWNER.with_for_update()


@dataclass(frozen=True)
class Profile:
    """A page may hold one for hours, so each use checks afresh that the learner is still there for it."""

    database: Database
    id: int
    name: str
    settings: Settings
    """As they were when this was read."""
    settings_problem: str = ""
    """Why some of the stored settings can't be read, and the usual ones stand in."""
    browser_hash: str | None = None
    """On a shared site, the browser that is asking."""
    zone: tzinfo | None = None
    """That of the browser which is asking. Moves are stored with its UTC offset."""
    first_zone: tzinfo | None = None
    """That in which the learner first opened the app. It dates the moves that have no offset."""
    unfinished_work: str | None = None
    """The kind of long work, such as an import, that was begun and has not ended."""

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        with self.database.reading() as connection:
            self._check(connection.execute(_OWNER, {"learner": self.id}).first())
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """One at a time for each learner."""
        with self.database.writing() as connection:
            self._check(connection.execute(_OWNER_LOCKED, {"learner": self.id}).first())
            yield connection

    def check_still_mine(self) -> None:
        with self.reading():
            pass

    def _check(self, owner: sa.Row[Any] | None) -> None:
        if owner is None:
            raise NotYours("This record has been deleted, so nothing was done.")
        if self.browser_hash not in (None, owner.browser_hash):
            raise NotYours("This record is no longer on this browser, so nothing was done.")

    def as_stored_now(self) -> Self:
        with self.reading() as connection:
            row = connection.execute(sa.select(learners).where(learners.c.id == self.id)).one()
        return replace(self, name=row.name, settings=salvaged_settings(row.settings))

    def in_zone(self, zone: tzinfo) -> Self:
        """Returns the record for a browser in this time zone. The first that has a name is remembered."""
        if self.first_zone is None and isinstance(zone, ZoneInfo):
            with suppress(StoreError):  # A page can be shown even if the database is full or busy.
                self.update(first_zone=zone.key)
        return replace(self, zone=zone)

    def update(self, **columns: object) -> None:
        """Sets columns of the learner's own row."""
        with self.writing() as connection:
            connection.execute(sa.update(learners).where(learners.c.id == self.id).values(**columns))

    def change_settings(self, change: Callable[[Settings], Settings]) -> Settings:
        """The change is made to what is stored now, so that what another tab has saved stays."""
        own = learners.c.id == self.id
        with self.writing() as connection:
            changed = change(salvaged_settings(connection.scalar(sa.select(learners.c.settings).where(own))))
            connection.execute(sa.update(learners).where(own).values(settings=checked_data(changed)))
        return changed

    def void_tallies(self, connection: sa.Connection) -> None:
        """Within a transaction that changes the past, and does not merely play on."""
        connection.execute(
            sa.update(learners).where(learners.c.id == self.id).values(edition=learners.c.edition + 1)
        )

    def rename(self, name: str) -> None:
        self.update(name=clean_name(name))

    def delete(self) -> bool:
        """Deletes the learner with every game. Returns False if the database's log still has traces."""
        some = sa.select(games.c.id).where(games.c.learner_id == self.id).limit(_DELETED_AT_A_TIME)
        while True:
            with self.writing() as connection:
                if not connection.execute(sa.delete(games).where(games.c.id.in_(some))).rowcount:
                    connection.execute(sa.delete(learners).where(learners.c.id == self.id))
                    break
            let_others_write()
        return self.database.empty_log(LOCK_WAIT_SECONDS)


def let_others_write() -> None:
    """Between the transactions of a long job. Another process polls for the lock, and needs a gap to find."""
    time.sleep(_GAP_SECONDS)
