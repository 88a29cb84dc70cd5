"""What the first release imported unchecked is kept and reported, and spoils nothing else."""

import json
import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from data.store import schema
from data.store.backups import export_backup, import_backup
from data.store.database import Database
from data.store.learners import CHECK_NUMBER, Learners
from data.store.sittings import Sitting
from lessons.modes.decades import DecadesGame
from lessons.modes.practice import Run
from lessons.modes.registry import MODES
from tests.support import FIXTURES, backup_from
from tests.support.command import run
from tests.support.odd_backups import draw_every_page, released_backup

# The columns of a decision in format 1, after its game.
REST = ", ".join(
    f'"{each.name}"' for each in schema.decisions.c if each.name not in ("game_id", "imported", "utc_offset")
)
SPOILT = {
    "an endless quiz": "UPDATE games SET setup = json_set(setup, '$.length', 1e9) WHERE id = {quiz}",
    "infinity": "UPDATE games SET setup = rtrim(setup, '}}') || '}}, \"note\": Infinity}}' WHERE id = {quiz}",
    "no JSON": "UPDATE games SET setup = 'one, two' WHERE id = {table}",
    "a drill of level 9": "UPDATE games SET setup = json_set(setup, '$.level', 9) WHERE id = {drills}",
    "an unknown move": "UPDATE moves SET move = json_object('do', 'x') WHERE game_id = {ledger}",
    "a huge difficulty": "UPDATE decisions SET difficulty = 200000 WHERE game_id = {quiz}",
    "an unreadable choice": "UPDATE decisions SET choice = 'x', grade = 'blunder' WHERE game_id = {hands}",
    "a graded ledger": f"INSERT INTO decisions SELECT {{ledger}}, {REST} FROM decisions "
    "WHERE game_id = {hands}",
    "an unknown mode": "UPDATE games SET mode = 'bridge' WHERE id = {decades}",
}


def released_database(tmp_path, statement):
    path = shutil.copy(FIXTURES / "format-1" / "trainer.db", tmp_path)
    with closing(sqlite3.connect(path)) as connection, connection:
        latest = connection.execute("SELECT mode, id FROM games ORDER BY started_at, id")
        assert connection.execute(statement.format(**dict(latest))).rowcount
    return path


def stored_rows(path):
    queries = (
        "SELECT id, uid, mode, setup, result FROM games",
        "SELECT game_id, turn, at, move FROM moves",
        f"SELECT game_id, {REST} FROM decisions",
    )
    with closing(sqlite3.connect(path)) as connection:
        return [set(connection.execute(query)) for query in queries]


@pytest.mark.further_cases("infinity", "level 9", "difficulty", "unreadable choice", "unknown mode")
@pytest.mark.parametrize("statement", SPOILT.values(), ids=SPOILT)
def test_an_unreadable_game_is_kept_and_the_rest_works(tmp_path, statement):
    path = released_database(tmp_path, statement)
    released, database = stored_rows(path), Database(path)
    before = stored_rows(path)  # The migration has spelled bets as keys, and that is tested elsewhere.
    assert list(map(len, before)) == list(map(len, released))
    record = Learners(database).named("Ada")
    [game] = record.unreadable()
    assert len(backup_from(export_backup(record)).games) == len(released_backup()["games"]) - 1
    if game.mode in MODES:
        assert Sitting.load(record, MODES[game.mode]).problem == game.problem
    draw_every_page(record, set(MODES) - {game.mode}, Random(1))
    assert stored_rows(path)[1] >= before[1] and stored_rows(path)[2] >= before[2]
    assert {row[:4] for row in stored_rows(path)[0]} >= {row[:4] for row in before[0]}


def test_a_good_copy_of_an_unreadable_game_can_be_imported_beside_it(tmp_path):
    record = Learners(Database(released_database(tmp_path, SPOILT["a huge difficulty"]))).named("Ada")
    backup = backup_from(json.dumps(released_backup()).encode())
    assert [import_backup(record, backup).merged.games for _ in range(2)] == [1, 0]
    assert (len(record.decision_rows("at")), len(record.unreadable())) == (64, 1)


def test_export_says_what_it_leaves_out(tmp_path):
    path = released_database(tmp_path, SPOILT["infinity"])
    status, _, said = run("export", tmp_path / "mine.json", "--database", path, "--learner", "Ada")
    assert (status, "1 stored game can't be read. It is kept" in said) == (0, True)
    assert run("import", tmp_path / "mine.json", "--database", tmp_path / "new.db")[0] == 0


def test_an_unreadable_setting_takes_its_default_and_the_others_stay(tmp_path):
    statement = r"""UPDATE learners SET settings = replace(settings, '[["', '[["\ud800') WHERE name = 'Ada'"""
    record = Learners(Database(released_database(tmp_path, statement))).named("Ada")
    assert record.settings_problem.startswith("own_deck[0][0]")
    assert (record.settings.own_deck, record.settings.own_scoring.name) == ((), "My points")
    draw_every_page(record, {DecadesGame.mode}, Random(1))
    assert backup_from(export_backup(record)).settings == record.settings


def test_a_game_set_aside_comes_back_when_a_later_version_can_read_it(tmp_path, monkeypatch):
    path = released_database(tmp_path, "UPDATE games SET mode = 'bridge' WHERE id = {decades}")
    assert len(Learners(Database(path)).named("Ada").unreadable()) == 1
    monkeypatch.setitem(MODES, "bridge", DecadesGame)
    assert len(Learners(Database(path)).named("Ada").unreadable()) == 1
    monkeypatch.setattr("data.store.learners.CHECK_NUMBER", CHECK_NUMBER + 1)
    assert Learners(Database(path)).named("Ada").unreadable() == []


def test_a_result_that_cannot_be_read_is_worked_out_again_at_the_next_export(tmp_path):
    spoil = (
        "UPDATE games SET result = json_set(result, '$.total', 'x') "
        "WHERE mode = 'practice' AND result NOT NULL"
    )
    record = Learners(Database(released_database(tmp_path, spoil))).named("Ada")
    assert (record.finished(Run), bool(record.unreadable())) == ({}, True)
    export_backup(record)
    assert (bool(record.finished(Run)), record.unreadable()) == (True, [])
