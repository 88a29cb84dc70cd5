"""A private PostgreSQL server for the tests, on loopback."""

import os
import shutil
import subprocess
import tempfile
import uuid
from pathlib import Path

import psycopg

from data.store import schema
from tests.support.servers import free_port


def programs():
    found = shutil.which("initdb") or next(Path("/usr/lib/postgresql").glob("*/bin/initdb"), None)
    return found and Path(found).parent


class Postgres:
    def __init__(self):
        self.port, self._folder = free_port(), Path(tempfile.mkdtemp())
        self._user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--auth=trust", "--username=trainer", "--encoding=UTF8", "--no-sync")

    def _run(self, program, *words):
        command = [programs() / program, "-D", self._folder / "data", *words]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        unneeded = " ".join(f"-c {each}=off" for each in ("fsync", "full_page_writes", "jit", "autovacuum"))
        options = f"-p {self.port} -h 127.0.0.1 -k {self._folder} {unneeded}"
        self._run("pg_ctl", "-o", options, "-l", self._folder / "log", "start")
        return self

    def stop(self):
        self._run("pg_ctl", "-m", "fast", "stop")

    def remove(self):
        self._run("pg_ctl", "-m", "immediate", "stop")
        shutil.rmtree(self._folder)

    def new_database(self, options=""):
        name, server = f"t{uuid.uuid4().hex}", f"postgresql://trainer@127.0.0.1:{self.port}"
        run_sql(f"{server}/postgres", f"CREATE DATABASE {name} {options}")
        return f"{server}/{name}"


def run_sql(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


def emptied(url):
    """Empties a migrated database for another test, which is much quicker than to make a new one."""
    # TRUNCATE would make new files for every table and index.
    deleting = "".join(f"DELETE FROM {name};" for name in schema.metadata.tables)
    run_sql(url, f"{deleting} SELECT setval(oid, 1, false) FROM pg_class WHERE relkind = 'S'")
    return url
