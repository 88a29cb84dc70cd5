import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing

import pytest
import sqlalchemy as sa

from data.errors import StoreError
from data.store import database as database_module
from data.store.database import Database
from data.store.engines import database_url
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
    [
        ("mysql://x/y", "file or a postgresql"),
        ("://", "can't be read"),
        (".", "folder"),
        ("~nosuchuser/x.db", "no such home folder"),
    ],
)
def test_a_bad_location_is_explained(location, words):
    with pytest.raises(StoreError, match=words):
        Database(location)


def test_an_awkward_path_works_and_reopens(tmp_path):
    path = tmp_path / "100% mine? #1 é" / "trainer.db"
    Learners(Database(path)).add("Ada")
    assert path.exists()
    assert Learners(Database(path)).current().name == "Ada"


def test_a_current_folder_that_is_gone_is_explained(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tmp_path.rmdir()
    with pytest.raises(StoreError, match="current folder"):
        Database("trainer.db")


def test_an_old_sqlite_is_refused_before_a_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(StoreError, match=r"has SQLite 3\.34\.1.* needs 3\.35"):
        Database(tmp_path / "trainer.db")
    assert not any(tmp_path.iterdir())


def test_a_new_database_waits_for_another_process_that_is_making_it(tmp_path):
    with ThreadPoolExecutor() as threads:
        with closing(sqlite3.connect(tmp_path / "trainer.db")) as other:
            other.execute("BEGIN IMMEDIATE")
            opening = threads.submit(Database, tmp_path / "trainer.db")
            wait([opening], timeout=0.2)
        assert opening.result().close()


def test_a_checkpoint_waits_for_the_writer(tmp_path):
    database, sent = Database(tmp_path / "trainer.db"), []
    with ThreadPoolExecutor() as threads:
        with database.writing():
            sa.event.listen(database.engine, "before_cursor_execute", lambda *call: sent.append(call[2]))
            emptying = threads.submit(database.empty_log)
            wait([emptying], timeout=0.2)
            assert sent == []
        assert emptying.result()
    assert "PRAGMA wal_checkpoint(TRUNCATE)" in sent


def test_the_trainers_own_long_write_is_not_blamed_on_another_program(tmp_path, monkeypatch):
    monkeypatch.setattr(database_module, "LOCK_WAIT_SECONDS", 0.05)
    database = Database(tmp_path / "trainer.db")
    with database.writing(), pytest.raises(StoreError, match="The trainer is busy"):
        Learners(database).add("Ada")
    assert Learners(database).add("Ada").name == "Ada"


@pytest.mark.parametrize("released", [False, True])
def test_only_its_owner_can_read_the_database_and_its_log(tmp_path, released):
    if released:
        Database(tmp_path / "trainer.db").close()
        (tmp_path / "trainer.db").chmod(0o644)
    learners = Learners(Database(tmp_path / "trainer.db"))
    learners.add("Ada")
    assert [stat.S_IMODE(file.stat().st_mode) for file in tmp_path.iterdir()] == [0o600] * 3


def test_what_is_deleted_leaves_the_log_once_a_reader_has_let_go(tmp_path, monkeypatch):
    monkeypatch.setattr("data.store.profile.LOCK_WAIT_SECONDS", 0)
    database = Database(tmp_path / "trainer.db")
    record = Learners(database).add("Wilhelmina")
    with database.reading() as reader:
        reader.exec_driver_sql("BEGIN")
        reader.exec_driver_sql("SELECT * FROM learners").all()
        assert record.delete() is False
    assert database.empty_log()
    assert not any(b"Wilhelmina" in file.read_bytes() for file in tmp_path.iterdir())


def test_a_password_may_hold_an_at_sign_and_no_part_of_it_is_shown(postgres):
    for password in ("open@sesame", "@open@sesame"):
        url = postgres.new_database().replace("trainer@", f"trainer:{password}@")
        assert database_url(url).password == password
        Database(url).close()
        with pytest.raises(StoreError) as refusal:
            Database(f"{url}_missing")
        assert "sesame" not in str(refusal.value)
