import json
import math
from collections import Counter
from functools import reduce
from itertools import islice
from operator import getitem
from random import Random

import pytest

from data.errors import BadFile
from data.formats import backups
from data.formats.files import as_file
from data.store.database import Database
from data.store.merging import Merged
from lessons.modes.registry import MODES
from lessons.stored.settings import Settings
from tests.support import backup_from
from tests.support.costly_files import BACKUP_START
from tests.support.odd_backups import MISSING, changed, is_refused_or_works, odd_backups, released_backup


def first(mode):
    return next(number for number, game in enumerate(released_backup()["games"]) if game["mode"] == mode)


def graded_turn(mode):
    moves = released_backup()["games"][first(mode)]["moves"]
    return next(turn for turn, step in enumerate(moves) if "decision" in step)


def in_decision(mode, field):
    return "moves", graded_turn(mode), "decision", field


A_DECISION = reduce(getitem, ("games", first("quiz"), *in_decision("quiz", "")[:-1]), released_backup())


@pytest.mark.parametrize(
    ("mode", "path", "value", "field"),
    [
        ("quiz", ("setup", "length"), 10**9, "setup.length"),
        ("quiz", ("setup", "note"), 1, "setup: Object contains unknown field note"),
        ("quiz", ("setup", "note"), math.inf, "setup.note"),
        ("quiz", ("setup", "theme"), "bridge", "setup: theme"),
        ("quiz", ("setup", "first"), MISSING, "setup: first is missing"),
        ("quiz", ("moves", 0, "move", "do"), "dance", r"moves\[0\].move.do"),
        ("quiz", in_decision("quiz", "difficulty"), 200_000, "decision.difficulty"),
        ("quiz", in_decision("quiz", "loss"), math.nan, "decision.loss"),
        ("quiz", in_decision("quiz", "choice"), "x", "decision.choice"),
        ("quiz", in_decision("quiz", "answer"), "x", "decision.answer"),
        ("quiz", in_decision("quiz", "pattern"), "luck", "decision.pattern"),
        ("drills", ("setup", "level"), 9, "setup.level"),
        ("drills", ("setup", "drill"), "juggle", "setup: drill"),
        ("drills", ("setup", "first", "answer"), [12], "setup.first: answer"),
        ("practice", ("moves", 0, "move"), {"do": "next"}, r"moves\[0\]: "),
        ("practice", ("setup", "scoring", "name"), "\ud800", "setup.scoring.name"),
        ("practice", in_decision("practice", "score"), 77, "decision.score"),
        ("ledger", ("moves", 0, "decision"), A_DECISION, r"moves\[0\]: decision"),
        ("ledger", ("moves", 0, "move"), {"do": "shuffle"}, r"moves\[0\].move.do"),
        ("ledger", ("moves", 0, "move"), {"do": "top-up", "seat": 7, "chips": 5}, "move.seat"),
        ("table", ("setup", "first", "deck"), "As Kd", "first.deck"),
        ("decades", ("setup", "first", 0), 999, "setup: first"),
        ("hands", ("setup", "opponents"), 0, "setup.opponents"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_an_odd_value_is_refused_with_its_game_and_its_field(mode, path, value, field):
    backup = changed(released_backup(), ("games", first(mode), *path), value)
    with pytest.raises(
        BadFile, match=rf"Game {first(mode) + 1} \({MODES[mode].title}\) can't be read: .*{field}"
    ):
        backup_from(json.dumps(backup).encode())


@pytest.mark.parametrize(
    ("path", "value", "field"),
    [
        (("settings", "scoring", "name"), "\ud800", "settings.scoring.name: Expected .* whole characters"),
        (("settings", "scoring", "name"), "a\udc00", "settings.scoring.name: Expected .* whole characters"),
        (("settings", "own_deck", 0, 1), 10**20, r"settings.own_deck\[0\]\[1\]"),
        (("settings", "rules"), "house", "settings.rules: 'house' is not a set of rules"),
        (("name",), " ", "A name can't be empty"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_an_odd_setting_is_refused_with_its_field(path, value, field):
    with pytest.raises(BadFile, match=f"The learner can't be read: {field}"):
        backup_from(json.dumps(changed(released_backup(), path, value)).encode())


def test_a_setting_that_a_backup_lacks_takes_its_default():
    backup = changed(released_backup(), ("settings",), {"four_colours": True})
    assert backup_from(json.dumps(backup).encode()).settings == Settings(four_colours=True)


def test_any_one_changed_value_is_refused_or_everything_works(tmp_path):
    """Every fifth field, once. A benchmark tries every field many times."""
    database, changes = Database(tmp_path / "trainer.db"), islice(odd_backups(Random(1), each=1), 0, None, 5)
    refused = Counter(is_refused_or_works(backup, database, change) for change, backup in changes)
    assert min(refused[True], refused[False]) > 18


@pytest.mark.parametrize("piece", [97, 64_000])
@pytest.mark.parametrize("options", [{}, {"indent": 2, "sort_keys": True}])
def test_a_backup_reads_exactly_wherever_the_pieces_end(piece, options, monkeypatch):
    monkeypatch.setattr(backups, "_PIECE", piece)
    backup = released_backup() | {"name": "🂡🂡 \\ud800 é"}
    read = backup_from(json.dumps(backup, **options).encode())
    expected = backups.CheckedGames()
    for game in backup["games"]:
        expected.add(game)
    assert (read.name, list(read.games)) == (backup["name"], list(expected))


def test_a_backup_that_is_cut_off_is_refused():
    content = json.dumps(released_backup()).encode()
    for length in [*range(40, len(content), len(content) // 20), len(content) - 1]:
        with pytest.raises(BadFile, match="It is cut off"):
            backup_from(content[:length])


def test_the_games_of_a_damaged_backup_are_known_as_far_as_it_goes():
    whole = released_backup()
    expected = whole["name"], {game["uid"] for game in whole["games"]}
    for ending in ("", "x"):
        assert backups.contents_of(as_file((json.dumps(whole)[:-2] + ending).encode())) == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "not a Poker trainer backup"),
        ("[]", "not a Poker trainer backup"),
        ("{1:2}", "not a Poker trainer backup"),
        (BACKUP_START + "],}", "valid JSON"),
        (BACKUP_START + "1,]}", "valid JSON"),
        (BACKUP_START + "]} x", "valid JSON"),
        (BACKUP_START + '{"uid":' + "9" * 5000 + "}]}", "Game 1 .*uid: .*no huge number"),
        (BACKUP_START + "[" * 5000, "nests too deeply"),
    ],
    ids=lambda value: ascii(value)[-20:],
)
def test_what_is_not_valid_json_is_refused(text, words):
    with pytest.raises(BadFile, match=words):
        backup_from(text.encode())


def test_the_limit_is_on_one_game_and_not_on_the_list(monkeypatch):
    backup = released_backup()
    longest = max(len(json.dumps(game)) for game in backup["games"])
    monkeypatch.setattr(backups, "_PIECE", 100)
    monkeypatch.setattr(backups, "MAX_GAME_BYTES", longest + 5000)
    assert len(backup_from(json.dumps(backup).encode()).games) == len(backup["games"])
    monkeypatch.setattr(backups, "MAX_GAME_BYTES", longest // 2)
    with pytest.raises(BadFile, match="One part of it is over"):
        backup_from(json.dumps(backup).encode())


def test_an_import_with_nothing_graded_counts_only_its_games():
    assert str(Merged(games=1, decisions=0)) == "Added 1 game."
    assert str(Merged(games=2, decisions=1)) == "Added 1 decision from 2 games."
