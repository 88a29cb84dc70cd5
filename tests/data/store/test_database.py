import sqlite3
from contextlib import closing

import pytest

from data.errors import StoreError
from data.store.database import Database
from data.store.learners import Learners


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def overwrite_middle(path):
    content = path.read_bytes()
    path.write_bytes(content[:8192] + b"\xff" * 8192 + content[16384:])


def foreign(path):
    path.unlink()
    run_sql(path, "CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.write_text("a shopping list, not a database" * 50), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "damaged"),
        (overwrite_middle, "damaged"),
        (lambda path: run_sql(path, "DROP TABLE moves"), "damaged"),
        (lambda path: run_sql(path, "UPDATE alembic_version SET version_num = '9999'"), "newer version"),
        (foreign, "another program"),
    ],
)
def test_a_bad_database_is_explained_and_left_untouched(tmp_path, spoil, words):
    path = tmp_path / "trainer.db"
    Database(path).close()
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=words):
        Database(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("location", "words"),
    [("mysql://x/y", "file or a postgresql"), ("://", "can't be read"), (".", "folder")],
)
def test_a_bad_location_is_explained(location, words):
    with pytest.raises(StoreError, match=words):
        Database(location)


def test_an_awkward_path_works_and_reopens(tmp_path):
    path = tmp_path / "100% mine? #1 é" / "trainer.db"
    Learners(Database(path)).add("Ada")
    assert path.exists()
    assert Learners(Database(path)).current().name == "Ada"
