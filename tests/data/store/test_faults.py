import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
import sqlalchemy as sa

from data.errors import StoreError
from data.store import database as database_module
from data.store import schema
from data.store.backups import export_backup
from data.store.database import Database, opened_to_read
from data.store.learners import Learners
from data.store.sittings import Sitting
from lessons.modes.practice import Run
from lessons.stored.practice import Swapped
from tests.data.store.test_record import act
from tests.data.test_released_formats import in_words
from tests.support import FIXTURES


@pytest.fixture(scope="module")
def saved_by():
    """Gives the writers a job, and returns the game and turn of each swap that they said was saved."""
    command, pipe = [sys.executable, "-m", "tests.data.store.writer"], subprocess.PIPE
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, text=True, cwd=Path(__file__).parents[3]
    ) as writers:

        def do(*job):
            print(json.dumps(job), file=writers.stdin, flush=True)
            swaps = []
            while (line := writers.stdout.readline()) != "done\n":
                assert line, "The writers failed."
                swaps.append(tuple(map(int, line.split())))
            return swaps

        yield do


def assert_whole(record):
    """Every swap has its decision, and every run replays."""
    stored = record.decision_rows("game_id", "turn")
    for game_id in {game_id for game_id, _ in stored}:
        log, run = record.game(game_id)
        swaps = [turn for turn, step in enumerate(log.moves) if isinstance(step.move, Swapped)]
        assert swaps == sorted(turn for other, turn in stored if other == game_id)
        assert len(run.played) == len(swaps)
    return stored


def test_two_processes_on_one_run_save_each_hand_once(saved_by, location, record):
    said = saved_by("race", location, 250)
    assert sorted(said) == sorted(assert_whole(record))
    assert len(said) > 100


def test_two_processes_can_make_the_database_together(saved_by, location):
    saved_by("race", location, 0)
    assert Learners(Database(location)).everyone()


@pytest.mark.further_cases("postgresql")
def test_kills_lose_nothing_that_was_saved(saved_by, location):
    kills = 30  # A benchmark kills the whole server.
    said = saved_by("kill", location, kills)
    stored = assert_whole(Learners(Database(location)).current())
    assert len(set(said)) == len(said) > kills / 2
    assert set(said) <= set(stored)


def test_a_full_disk_is_explained_and_the_hand_can_be_played_again(tmp_path):
    database = Database(tmp_path / "trainer.db")
    record = Learners(database).current()

    def no_more_pages(connection, _):
        connection.execute("PRAGMA max_page_count=1")

    sa.event.listen(database.engine, "connect", no_more_pages)
    database.close()
    with pytest.raises(StoreError, match="disk is full"):
        for wish in ["start", *["swap", "next"] * 5] * 50:
            before = Sitting.load(record, Run).token
            act(record, wish)
    assert Sitting.load(record, Run).token == before
    sa.event.remove(database.engine, "connect", no_more_pages)
    database.close()
    assert act(record, wish)
    assert assert_whole(record)


def test_a_locked_database_is_explained(location, monkeypatch):
    monkeypatch.setattr(database_module, "LOCK_WAIT_SECONDS", 1)
    record = Learners(Database(location)).current()
    act(record, "start")
    with Database(location).writing() as other:
        if "://" in location:
            other.execute(sa.text("LOCK TABLE moves IN EXCLUSIVE MODE"))
        with pytest.raises(StoreError, match="locked by another program"):
            act(record, "swap")
    assert act(record, "swap")


def test_an_unreachable_database_is_explained_and_comes_back(postgres):
    location = postgres.new_database().replace("trainer@", "trainer:sesame@")
    record = Learners(Database(location)).current()
    act(record, "start")
    postgres.stop()
    try:
        for attempt in (lambda: act(record, "swap"), lambda: Database(location)):
            with pytest.raises(StoreError, match="can't be reached") as refusal:
                attempt()
            assert "sesame" not in str(refusal.value)
    finally:
        postgres.start()
    assert act(record, "swap")


@contextmanager
def as_ordinary_user():
    """Root may write anywhere. Import all that is needed first, since the project may be root's alone."""
    if os.geteuid() != 0:
        yield
        return
    os.setresuid(65534, 65534, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)


@pytest.mark.parametrize("name", ["trainer.db", "new.db", "deeper/new.db"])
def test_a_read_only_folder_is_explained(name):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "trainer.db"
        Database(path).close()
        before = path.read_bytes()
        path.chmod(0o444)
        Path(folder).chmod(0o555)
        with pytest.raises(StoreError, match=r"read-only|Permission denied"), as_ordinary_user():
            Database(Path(folder) / name)
        assert path.read_bytes() == before


def test_a_deleted_learners_name_is_gone_from_the_file(tmp_path):
    database = Database(tmp_path / "trainer.db")
    Learners(database).add("Wilhelmina").delete()
    assert not any(b"Wilhelmina" in file.read_bytes() for file in tmp_path.iterdir())
    with closing(sqlite3.connect(tmp_path / "trainer.db")) as connection:
        assert connection.execute(f"SELECT count(*) FROM {schema.learners.name}").fetchone() == (0,)


def test_a_read_only_database_is_exported_and_left_as_it_is(tmp_path, monkeypatch):
    def exported(path):
        with opened_to_read(path) as database:
            return export_backup(Learners(database).everyone()[0])

    release = FIXTURES / "format-2"
    exported(shutil.copy(release / "trainer.db", tmp_path))  # This imports all that is needed.
    with tempfile.TemporaryDirectory() as folder:
        path = Path(shutil.copy(release / "trainer.db", folder))
        migrations = shutil.copytree(database_module._MIGRATIONS, Path(folder) / "migrations")
        monkeypatch.setattr(database_module, "_MIGRATIONS", migrations)
        path.chmod(0o444)
        Path(folder).chmod(0o555)
        with as_ordinary_user():
            backup = exported(path)
        assert path.read_bytes() == (release / "trainer.db").read_bytes()
    assert (
        in_words(json.loads(backup)["games"]) == json.loads((release / "backup.json").read_bytes())["games"]
    )


def test_a_replica_is_exported(postgres):
    url = postgres.new_database()
    act(Learners(Database(url)).current(), "start")
    with opened_to_read(f"{url}?options=-cdefault_transaction_read_only%3Don") as replica:
        assert len(json.loads(export_backup(Learners(replica).current()))["games"]) == 1
