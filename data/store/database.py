"""Opens the database safely, and lends connections to read and to write."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from data.errors import StoreError
from data.store import schema
from data.store.engines import database_url, default_path, postgres_engine, sqlite_engine
from data.store.failures import UNTOUCHED, explained

LOCK_WAIT_SECONDS = 5
# The deletion before a scrub is done and can't be tried again, so a scrub outwaits even a large import.
_SCRUB_WAIT_SECONDS = 60
_MIGRATIONS = Path(__file__).parents[1] / "migrations"
# Any number will do. It makes processes that start together migrate in turn.
_MIGRATION_LOCK = 5
# SQL_ASCII stores whatever bytes it is sent, and the trainer sends UTF-8.
_ENCODINGS_FOR_ANY_TEXT = ("UTF8", "SQL_ASCII")


class Database:
    def __init__(self, location: str | Path | None = None, *, create: bool = True) -> None:
        url = database_url(str(location or default_path()))
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.name = str(url.database) if self.is_sqlite else url.set(query={}).render_as_string()
        if self.is_sqlite and not create and not os.path.exists(self.name):  # noqa: PTH110 (never raises)
            raise StoreError(f"There is no database at {self.name}.")
        make_engine = sqlite_engine if self.is_sqlite else postgres_engine
        self.engine = make_engine(url, LOCK_WAIT_SECONDS)
        self._writer = Lock()
        try:
            self._prepare()
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        self.engine.dispose()

    def scrub(self) -> None:
        """Empties SQLite's log, where deleted rows would linger."""
        if self.is_sqlite:
            # Older SQLite can corrupt the file if a checkpoint meets a write.
            with self._turn_to_write(_SCRUB_WAIT_SECONDS), self.reading() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        with self._plain_errors(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """All or nothing. A broken constraint passes through: it means "already done"."""
        with self._plain_errors(), self._turn_to_write(LOCK_WAIT_SECONDS), self.engine.begin() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def _turn_to_write(self, wait_seconds: int) -> Iterator[None]:
        """SQLite makes a waiting writer sleep and poll. Within this process, a lock hands over at once."""
        if not self.is_sqlite:
            yield
            return
        if not self._writer.acquire(timeout=wait_seconds):
            raise StoreError(
                "The trainer is busy saving other work, such as an import. Try again in a moment."
            )
        try:
            yield
        finally:
            self._writer.release()

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError:
            raise
        except (SQLAlchemyError, sqlite3.Error) as error:
            raise explained(error) from error

    def _prepare(self) -> None:
        try:
            with self.reading() as connection:
                if not self.is_sqlite:
                    _check_encoding(connection)
                current = self._checked_revision(connection)
                if self.is_sqlite:
                    connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            with self.writing() as connection:
                if current != schema.REVISION:
                    migrate(connection)
                # Finds out now, and not at the first answer, that nothing can be saved.
                connection.execute(sa.delete(schema.learners).where(sa.false()))
        except StoreError as error:
            raise StoreError(f"{error} ({self.name})") from error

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
