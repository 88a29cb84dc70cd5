"""Run as a program: opens an old database again and again, killed one statement later each time."""

import gc
import json
import os
import signal
import sys
from itertools import count

import sqlalchemy as sa

from data.store.database import Database, migrate
from data.store.engines import database_url


def open_and_die(location, statements):
    made = count(1)

    @sa.event.listens_for(sa.Engine, "after_cursor_execute")
    def die(connection, cursor, statement, *_):
        if statement.split()[0] in ("ALTER", "CREATE", "UPDATE") and next(made) == statements:
            os.kill(os.getpid(), signal.SIGKILL)

    Database(location).close()
    os._exit(0)


def shape(location):
    """The revision, and every table's columns."""
    engine = sa.create_engine(database_url(location), poolclass=sa.NullPool)
    with engine.connect() as connection:
        tables = sa.inspect(connection).get_multi_columns()
        columns = {name: [each["name"] for each in found] for (_, name), found in tables.items()}
        return connection.scalar(sa.text("SELECT version_num FROM alembic_version")), columns


if __name__ == "__main__":
    where = sys.argv[1]
    with sa.create_engine("sqlite://").begin() as scratch:
        migrate(scratch)  # So that no child has to import Alembic or warm it up.
    gc.freeze()  # Or each child's first collection would copy all of this process's memory.
    for statements in count(1):
        print(json.dumps(shape(where), sort_keys=True), flush=True)
        if not (child := os.fork()):
            open_and_die(where, statements)
        if not os.WIFSIGNALED(os.waitpid(child, 0)[1]):
            break
