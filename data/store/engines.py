"""Turns a path or a URL into a SQLAlchemy engine, set up for SQLite or for PostgreSQL."""

import json
import re
import sqlite3
from pathlib import Path
from typing import Any

import msgspec
import platformdirs
import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError

from data.errors import StoreError

_FIRST_SQLITE_WITH_RETURNING = (3, 35)
# A connection beyond these is opened for one use, and must read the schema, just when the server is busiest.
_CONNECTIONS_KEPT = 20
# Each connection has a page cache of its own. The usual 2 MB buys little, as the system caches the file too.
_PAGE_CACHE_KB = 512
# All are kept once opened, since PostgreSQL starts a process for each.
_POSTGRES_CONNECTIONS = 15
# For one transaction only: poolers refuse it as a start-up option, and lend a session to other clients.
# A limit that the URL or the server has set stays.
_LIMIT_LOCK_WAIT = (
    "SELECT set_config('lock_timeout', '{seconds}s', true) WHERE current_setting('lock_timeout') = '0'"
)


def database_url(location: str | Path | None) -> sa.URL:
    """Returns the SQLAlchemy URL for a path or a URL. None means the default file in the data folder."""
    location = str(location or platformdirs.user_data_path("poker-trainer", appauthor=False) / "trainer.db")
    if "://" not in location:
        return sa.URL.create("sqlite", database=str(_full_path(location)))
    try:
        # As in a browser, the host follows the last @. Any before that belong to the password.
        url = sa.make_url(re.sub(r"@(?=[^/?]*@)", "%40", location))
    except (ArgumentError, ValueError):
        raise StoreError(
            "That database URL can't be read. It looks like postgresql://user@host/name."
        ) from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise StoreError("The database must be a file or a postgresql:// URL.")
    return database_url(str(url.database))


def _full_path(location: str) -> Path:
    try:
        return Path(location).expanduser().absolute()
    except RuntimeError:
        raise StoreError(f"Can't use {location}: there is no such home folder.") from None
    except OSError as error:
        raise StoreError(f"Can't find the current folder, for {location}: {error.strerror}.") from None


def sqlite_engine(url: sa.URL, wait_seconds: int) -> sa.Engine:
    if sqlite3.sqlite_version_info < _FIRST_SQLITE_WITH_RETURNING:
        needed = ".".join(map(str, _FIRST_SQLITE_WITH_RETURNING))
        raise StoreError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and the trainer needs {needed} or newer. "
            "Use a Python with a newer SQLite, or a PostgreSQL database."
        )
    path = Path(str(url.database))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_dir():
            raise StoreError(f"{path} is a folder. Name a file in it, such as {path / 'trainer.db'}.")
        if not path.exists():
            path.touch(0o600)  # Only its owner can read it. SQLite gives the log the same mode.
    except OSError as error:
        raise StoreError(f"Can't use the folder {path.parent}: {error.strerror}.") from None
    arguments = {"timeout": wait_seconds, "isolation_level": None}
    engine = _engine(url, connect_args=arguments, pool_size=_CONNECTIONS_KEPT, max_overflow=-1)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: Any) -> None:
        for pragma in (
            "foreign_keys=ON",
            "synchronous=FULL",
            "secure_delete=ON",
            f"cache_size=-{_PAGE_CACHE_KB}",
        ):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def postgres_engine(url: sa.URL, wait_seconds: int) -> sa.Engine:
    arguments = {
        "connect_timeout": url.query.get("connect_timeout", wait_seconds),
        # Or the driver would use the database's own encoding, and give bytes for SQL_ASCII.
        "client_encoding": "utf8",
        # A prepared statement lives in one session, and a pooler may give each transaction another.
        "prepare_threshold": None,
    }
    try:
        engine = _engine(
            url, connect_args=arguments, pool_size=_POSTGRES_CONNECTIONS, max_overflow=0, pool_pre_ping=True
        )
    except ImportError:
        raise StoreError("PostgreSQL needs an extra: install poker-trainer[postgres].") from None

    @sa.event.listens_for(engine, "begin")
    def limit_lock_wait(connection: sa.Connection) -> None:
        connection.exec_driver_sql(_LIMIT_LOCK_WAIT.format(seconds=wait_seconds))

    return engine


def _engine(url: sa.URL, **options: Any) -> sa.Engine:
    return sa.create_engine(
        url, pool_use_lifo=True, json_serializer=_json_text, json_deserializer=_json_or_text, **options
    )


def _json_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _json_or_text(stored: str | bytes) -> object:
    """Decodes stored JSON. A damaged value comes out as text, so that only its own game is refused."""
    try:
        return json.loads(stored)
    except (ValueError, RecursionError):
        return str(stored)
