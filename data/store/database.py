"""Opens the database safely, and lends connections to read and to write."""

import os
import shutil
import sqlite3
import stat
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError, OperationalError, SQLAlchemyError

from data.errors import StoreError
from data.store import schema
from data.store.engines import database_url, postgres_engine, sqlite_engine
from data.store.failures import UNTOUCHED, as_store_error

LOCK_WAIT_SECONDS = 5
# While the log waits for its readers, nobody can write. So each try is short.
_READERS_WAIT_MS = 50
_BETWEEN_TRIES_SECONDS = 0.1
_MIGRATIONS = Path(__file__).parents[1] / "migrations"
# Any number will do. It makes processes that start together migrate in turn.
_MIGRATION_LOCK = 5
# SQL_ASCII stores whatever bytes it is sent, and the trainer sends UTF-8.
_ENCODINGS_FOR_ANY_TEXT = ("UTF8", "SQL_ASCII")


class Database:
    def __init__(self, location: str | Path | None = None, *, must_be_writable: bool = True) -> None:
        url = database_url(location)
        self.is_sqlite = url.get_backend_name() == "sqlite"
        # No part of a URL is ever shown: a password with an @ or a / in it can end up in any of them.
        self.name = str(url.database) if self.is_sqlite else "PostgreSQL"
        make_engine = sqlite_engine if self.is_sqlite else postgres_engine
        self.engine = make_engine(url, LOCK_WAIT_SECONDS)
        self._writer = Lock()
        try:
            self._prepare(must_be_writable)
        except StoreError as error:
            self.engine.dispose()
            raise StoreError(f"{error} ({self.name})") from error

    def close(self) -> bool:
        """Closes the connections. Returns False if some data is still only in SQLite's write-ahead log."""
        is_whole = self.empty_log(LOCK_WAIT_SECONDS)
        self.engine.dispose()
        return is_whole

    def empty_log(self, wait_seconds: float = 0) -> bool:
        """Moves SQLite's write-ahead log into the main file and empties it, so deleted rows leave no trace.

        Returns False if that could not be done in time, as when another program goes on reading.
        """
        deadline = time.monotonic() + wait_seconds
        while self._has_a_log():
            with suppress(StoreError):
                if self._checkpoint():
                    break
            if time.monotonic() >= deadline:
                return False
            time.sleep(_BETWEEN_TRIES_SECONDS)
        return True

    def _has_a_log(self) -> bool:
        try:
            return self.is_sqlite and _beside(self.name, "-wal").stat().st_size > 0
        except OSError:
            return False

    def _checkpoint(self) -> bool:
        # Older SQLite can corrupt the file if a checkpoint meets a write.
        with self._turn_to_write(), self.reading() as connection:
            connection.exec_driver_sql(f"PRAGMA busy_timeout={_READERS_WAIT_MS}")
            try:
                is_busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()[0]
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout={LOCK_WAIT_SECONDS * 1000}")
        return not is_busy

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except IntegrityError:
            raise
        except (SQLAlchemyError, sqlite3.Error) as error:
            raise as_store_error(error) from error

    def rows(self, query: sa.Executable, **bound: object) -> Sequence[sa.Row[*tuple[Any, ...]]]:
        with self.reading() as connection:
            return connection.execute(query, bound).all()

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """Yields a connection in a transaction. Database errors become `StoreError`, except `IntegrityError`.

        Callers catch that one, since it means that another request has already made the same write.
        """
        with self._turn_to_write(), self.reading() as connection, connection.begin():
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def _turn_to_write(self) -> Iterator[None]:
        """Holds the lock that lets one thread at a time write to SQLite. Raises `StoreError` on a long wait.

        SQLite's own lock is polled, which is slower. On PostgreSQL this does nothing.
        """
        if not self.is_sqlite:
            yield
            return
        if not self._writer.acquire(timeout=LOCK_WAIT_SECONDS):
            raise StoreError(
                "The trainer is busy saving other work, such as an import. Try again in a moment."
            )
        try:
            yield
        finally:
            self._writer.release()

    def _prepare(self, must_be_writable: bool) -> None:
        with self.reading() as connection:
            if not self.is_sqlite:
                _check_encoding(connection)
            current = self._checked_revision(connection)
            if self.is_sqlite:
                _keep_from_others(self.name)
                _start_log(connection)
        if current == schema.REVISION and not must_be_writable:
            return
        with self.writing() as connection:
            if current != schema.REVISION:
                migrate(connection)
            # Finds out now, and not at the first answer, that nothing can be saved.
            connection.execute(sa.delete(schema.learners).where(sa.false()))

    def _checked_revision(self, connection: sa.Connection) -> str | None:
        if self.is_sqlite and connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise sqlite3.DatabaseError("malformed")
        tables = set(sa.inspect(connection).get_table_names())
        if not tables:
            return None
        if not {"alembic_version", "learners"} <= tables:
            raise StoreError(f"The database belongs to another program. {UNTOUCHED}")
        revision = str(connection.scalar(sa.text("SELECT version_num FROM alembic_version")))
        if not any(file.name.startswith(f"{revision}_") for file in (_MIGRATIONS / "versions").iterdir()):
            raise StoreError(f"The database is from a newer version of Poker trainer: upgrade. {UNTOUCHED}")
        if revision == schema.REVISION and not set(schema.metadata.tables) <= tables:
            raise sqlite3.DatabaseError("malformed")
        return revision


@contextmanager
def opened_to_read(location: str | Path | None) -> Iterator[Database]:
    """Opens a database that must exist already, and may be read-only."""
    url = database_url(location)
    with TemporaryDirectory() as folder:
        if url.get_backend_name() == "sqlite":
            location = _writable_file(str(url.database), folder)
        with closing(Database(location, must_be_writable=False)) as database:
            yield database


def any_row(connection: sa.Connection, *conditions: sa.ColumnElement[bool]) -> bool:
    return bool(connection.scalar(sa.select(sa.exists().where(*conditions))))


def _writable_file(name: str, spare_folder: str) -> str:
    """Returns the database's path, or that of a copy in `spare_folder` if the database is read-only.

    SQLite needs to write even when it only reads, and so does a migration.
    """
    if not os.path.exists(name):  # noqa: PTH110 (never raises)
        raise StoreError(f"There is no database at {name}.")
    if Path(name).is_dir() or all(os.access(each, os.W_OK) for each in (name, _beside(name, "").parent)):
        return name
    copy = str(Path(spare_folder) / "trainer.db")
    try:
        shutil.copyfile(name, copy)
        with suppress(FileNotFoundError):
            shutil.copyfile(_beside(name, "-wal"), _beside(copy, "-wal"))
    except OSError as error:
        raise StoreError(f"Can't read {name}: {error.strerror}.") from None
    return copy


def _beside(name: str, ending: str) -> Path:
    """Returns the path of a file that SQLite keeps beside a database, such as its log."""
    return Path(os.path.realpath(name) + ending)


def _keep_from_others(name: str) -> None:
    """Makes a database's files private to their owner, if the disk allows, since they hold codes."""
    for ending in ("", "-wal", "-shm"):
        with suppress(OSError):
            file = _beside(name, ending)
            file.chmod(file.stat().st_mode & stat.S_IRWXU)


def _start_log(connection: sa.Connection) -> None:
    """Turns on SQLite's write-ahead log. SQLite does not wait for a lock to do that, so this tries again."""
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            return
        except OperationalError as error:
            if "locked" not in str(error) or time.monotonic() >= deadline:
                raise
        time.sleep(_BETWEEN_TRIES_SECONDS)


def _check_encoding(connection: sa.Connection) -> None:
    encoding = connection.scalar(sa.text("SHOW server_encoding"))
    if encoding not in _ENCODINGS_FOR_ANY_TEXT:
        raise StoreError(
            f"The database's encoding is {encoding}, which can't hold every name. {UNTOUCHED} "
            "Make one in UTF-8: createdb --encoding=UTF8 --template=template0 NAME."
        )


def migrate(connection: sa.Connection, revision: str = "head") -> None:
    from alembic import command  # Slow to import, and seldom needed.
    from alembic.config import Config

    if connection.dialect.name == "postgresql":
        connection.execute(sa.text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)
