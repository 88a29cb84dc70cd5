"""Opens the database safely, and turns its failures into plain messages."""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Any

import platformdirs
import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError, SQLAlchemyError

from data.errors import StoreError
from data.store import schema

LOCK_WAIT_SECONDS = 5
_MIGRATIONS = Path(__file__).parents[1] / "migrations"
# Any number will do. It makes processes that start together migrate in turn.
_MIGRATION_LOCK = 5
_UNTOUCHED = "It has not been changed."

# By the words that the driver's message may hold.
_CAUSES = {
    ("locked", "lock timeout"): "is locked by another program. Close that program and try again.",
    ("disk is full", "no space left", "disk i/o error"): (
        "can't be written: the disk is full or failing. Free some space and try again."
    ),
    ("readonly", "read-only", "unable to open"): (
        "can't be opened for writing. Check that the file and its folder are not read-only."
    ),
    ("not a database", "malformed"): (
        f"is damaged, or is not a database. {_UNTOUCHED} Move it aside, or name another with --database."
    ),
    ("password", "does not exist"): "refused the connection. Check its name, the user and the password.",
    ("connect",): "can't be reached. Check that its server is running, and try again.",
}


def default_path() -> Path:
    return platformdirs.user_data_path("poker-trainer", appauthor=False) / "trainer.db"


class Database:
    def __init__(self, location: str | Path | None = None, *, create: bool = True) -> None:
        url = _url(str(location or default_path()))
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.name = str(url.database) if self.is_sqlite else url.set(query={}).render_as_string()
        if self.is_sqlite and not create and not os.path.exists(self.name):  # noqa: PTH110 (never raises)
            raise StoreError(f"There is no database at {self.name}.")
        self.engine = _sqlite_engine(url) if self.is_sqlite else _postgres_engine(url)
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
            with self.reading() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        with self._plain_errors(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """All or nothing. A broken constraint passes through: it means "already done"."""
        with self._plain_errors(), self._turn_to_write(), self.engine.begin() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def _turn_to_write(self) -> Iterator[None]:
        """SQLite makes a waiting writer sleep and poll. Within this process, a lock hands over at once."""
        if not self.is_sqlite:
            yield
            return
        if not self._writer.acquire(timeout=LOCK_WAIT_SECONDS):
            raise sqlite3.OperationalError("database is locked")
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
            said = str(error.orig if isinstance(error, DBAPIError) else error).lower()
            causes = (cause for signs, cause in _CAUSES.items() if any(sign in said for sign in signs))
            raise StoreError(f"The database {next(causes, 'gave an error. Try again.')}") from error

    def _prepare(self) -> None:
        try:
            with self.reading() as connection:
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
            raise StoreError(f"The database belongs to another program. {_UNTOUCHED}")
        revision = str(connection.scalar(sa.text("SELECT version_num FROM alembic_version")))
        if not any(file.name.startswith(f"{revision}_") for file in (_MIGRATIONS / "versions").iterdir()):
            raise StoreError(f"The database is from a newer version of Poker trainer: upgrade. {_UNTOUCHED}")
        if revision == schema.REVISION and not set(schema.metadata.tables) <= tables:
            raise sqlite3.DatabaseError("malformed")
        return revision


def migrate(connection: sa.Connection, revision: str = "head") -> None:
    from alembic import command  # Slow to import, and seldom needed.
    from alembic.config import Config

    if connection.dialect.name == "postgresql":
        connection.execute(sa.text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)


def _json_or_text(stored: str | bytes) -> object:
    """A damaged value comes out as it is. The types then refuse its game, and no other."""
    try:
        return json.loads(stored)
    except (ValueError, RecursionError):
        return str(stored)


def _url(location: str) -> sa.URL:
    if "://" not in location:
        return sa.URL.create("sqlite", database=str(Path(location).expanduser().absolute()))
    try:
        url = sa.make_url(location)
    except (ArgumentError, ValueError):
        raise StoreError(
            "That database URL can't be read. It looks like postgresql://user@host/name."
        ) from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise StoreError("The database must be a file or a postgresql:// URL.")
    return _url(str(url.database))


def _sqlite_engine(url: sa.URL) -> sa.Engine:
    path = Path(str(url.database))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_dir():
            raise StoreError(f"{path} is a folder. Name a file in it, such as {path / 'trainer.db'}.")
    except OSError as error:
        raise StoreError(f"Can't use the folder {path.parent}: {error.strerror}.") from None
    engine = sa.create_engine(
        url,
        connect_args={"timeout": LOCK_WAIT_SECONDS, "isolation_level": None},
        max_overflow=-1,
        json_deserializer=_json_or_text,
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: Any) -> None:
        for pragma in ("foreign_keys=ON", "synchronous=FULL", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgres_engine(url: sa.URL) -> sa.Engine:
    waits = {"connect_timeout": LOCK_WAIT_SECONDS, "options": f"-c lock_timeout={LOCK_WAIT_SECONDS}s"}
    try:
        return sa.create_engine(url, pool_pre_ping=True, connect_args=waits, json_deserializer=_json_or_text)
    except ImportError:
        raise StoreError("PostgreSQL needs an extra: install poker-trainer[postgres].") from None
