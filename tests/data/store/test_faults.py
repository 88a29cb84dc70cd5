import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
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


def saved_by(*words):
    """Runs the writers, and returns the game and turn of each swap that they said was saved."""
    command = [sys.executable, "-m", "tests.data.store.writer", *map(str, words)]
    said = subprocess.check_output(command, text=True, cwd=Path(__file__).parents[3])
    return [tuple(map(int, line.split())) for line in said.splitlines()]


def assert_whole(record):
    """Every swap has its decision, and every run replays."""
    stored = record.decision_rows("game_id", "turn")
    for game_id in {game_id for game_id, _ in stored}:
        log, run = record.game(game_id)
        swaps = [turn for turn, step in enumerate(log.moves) if isinstance(step.move, Swapped)]
        assert swaps == sorted(turn for other, turn in stored if other == game_id)
        assert len(run.played) == len(swaps)
    return stored


def test_two_processes_on_one_run_save_each_hand_once(location, record):
    said = saved_by("race", location, 250)
    assert sorted(said) == sorted(assert_whole(record))
    assert len(said) > 100


def test_two_processes_can_make_the_database_together(location):
    saved_by("race", location, 0)
    assert Learners(Database(location)).everyone()


@pytest.mark.quick_cases(0)
def test_kills_lose_nothing_that_was_saved(location):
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


_AS_ORDINARY_USER = """
import os, sys, sqlalchemy.dialects.sqlite
from data.store.database import Database, StoreError
if os.geteuid() == 0:
    os.setuid(65534)
try:
    Database(sys.argv[1])
except StoreError as error:
    print(error)
"""


@pytest.mark.parametrize("name", ["trainer.db", "new.db", "deeper/new.db"])
def test_a_read_only_folder_is_explained(name):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "trainer.db"
        Database(path).close()
        before = path.read_bytes()
        path.chmod(0o444)
        Path(folder).chmod(0o555)
        said = subprocess.check_output(
            [sys.executable, "-c", _AS_ORDINARY_USER, Path(folder) / name], text=True
        )
        assert "read-only" in said or "Permission denied" in said
        assert path.read_bytes() == before


def test_a_deleted_learners_name_is_gone_from_the_file(tmp_path):
    database = Database(tmp_path / "trainer.db")
    Learners(database).add("Wilhelmina").delete()
    assert not any(b"Wilhelmina" in file.read_bytes() for file in tmp_path.iterdir())
    with closing(sqlite3.connect(tmp_path / "trainer.db")) as connection:
        assert connection.execute(f"SELECT count(*) FROM {schema.learners.name}").fetchone() == (0,)


_EXPORT_AS_ORDINARY_USER = """
import os, sys
from pathlib import Path
from data.store.backups import export_backup
from data.store.database import opened_to_read
from data.store.learners import Learners
import data.store.database
writable, read_only, migrations = sys.argv[1:]
data.store.database._MIGRATIONS = Path(migrations)  # The project's own folder may be root's alone.
for path in (writable, read_only):  # The first imports all that is needed.
    with opened_to_read(path) as database:
        backup = export_backup(Learners(database).everyone()[0])
    if os.geteuid() == 0:
        os.setuid(65534)
sys.stdout.buffer.write(backup)
"""


def test_a_read_only_database_is_exported_and_left_as_it_is(tmp_path):
    release = FIXTURES / "format-2"
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(shutil.copy(release / "trainer.db", each)) for each in (tmp_path, folder)]
        paths[1].chmod(0o444)
        paths.append(shutil.copytree(FIXTURES.parents[1] / "data/migrations", Path(folder) / "migrations"))
        Path(folder).chmod(0o555)
        backup = subprocess.check_output([sys.executable, "-c", _EXPORT_AS_ORDINARY_USER, *paths])
        assert paths[1].read_bytes() == (release / "trainer.db").read_bytes()
    assert (
        in_words(json.loads(backup)["games"]) == json.loads((release / "backup.json").read_bytes())["games"]
    )


def test_a_replica_is_exported(postgres):
    url = postgres.new_database()
    act(Learners(Database(url)).current(), "start")
    with opened_to_read(f"{url}?options=-cdefault_transaction_read_only%3Don") as replica:
        assert len(json.loads(export_backup(Learners(replica).current()))["games"]) == 1
