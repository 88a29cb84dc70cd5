import signal
import socket
import subprocess
import sys
from random import Random
from unittest.mock import patch

import pytest

from data.store import merging
from data.store.database import Database
from data.store.learners import Learners
from data.store.visitors import Visitors, new_token
from tests.support import FIXTURES, add_games
from tests.support.command import answers, run, run_as_process
from tests.support.histories import history
from tests.support.learners import practice_log, sloppy


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bad_line_is_answered_in_its_place(encoding):
    status, lines = answers("rank", stdin="K♠ Kd 10c 5h 3d\r\nnonsense\r\nAs Ks Qs Js Ts".encode(encoding))
    assert status == 2
    assert lines[0] == {
        "cards": ["Ks", "Kd", "Tc", "5h", "3d"],
        "category": "one_pair",
        "name": "Pair of kings",
    }
    assert "nonsense" in lines[1]["error"]
    assert lines[2]["category"] == "royal_flush"


def test_empty_lines_at_the_end_are_no_cases():
    assert [next(iter(line)) for line in answers("rank", stdin=b"\nAs Ks Qs Js Ts\n")[1]] == [
        "error",
        "cards",
    ]
    status, lines = answers("rank", stdin=b"As Ks Qs Js Ts\r\n\r\n \n")
    assert (status, len(lines)) == (0, 1)


def test_people_get_tables_and_errors_on_standard_error():
    assert "28.7%" in run("odds", "Ks", "Kd", "9c", "5h", "3d")[1]
    assert "estimate" in run("odds", "Ks Kd 9c 5h 3d", "--goal", "win")[1]
    assert "Hand 2 wins" in run("compare", "As Ad 9c 5h 3d | Ah Ac Kd 7s 2c")[1]
    assert run("rank", "As") == (
        2,
        "",
        "There is one card here, and a hand has five, such as: As Kd 10h 5c 3d.\n",
    )


def test_odds_follow_the_scoring_and_its_wild_cards():
    _, [answer] = answers("odds", "2s 2h 2d 2c 5d", "--scoring", "deuces-wild")
    assert answer["keeps"][0]["value"] == 200
    assert answers("par", "--scoring", "jacks-or-better")[1][0]["expected"] == pytest.approx(0.99543904)


@pytest.mark.parametrize(
    "words", [("par", "--scoring", "nowhere.toml"), ("rank", "--wild", "treys"), ("odds", "--opponents", "9")]
)
def test_a_bad_option_is_one_error(words):
    status, [answer] = answers(*words)
    assert (status, list(answer)) == (2, ["error"])


def test_an_endless_line_is_refused():
    status, _, said = run("rank", stdin=b"A" * 3_000_000)
    assert (status, "too long" in said) == (2, True)


def test_commands_load_neither_streamlit_nor_pandas():
    script = (
        "import sys, trainer.cli.program; print({'streamlit', 'pandas', 'sqlalchemy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def test_a_busy_port_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _, said = run_as_process(
            "--no-browser", "--port", port, "--database", tmp_path / "trainer.db"
        )
    assert (status, f"Port {port} is in use" in said) == (2, True)


def test_export_and_import(tmp_path):
    first, second, file = tmp_path / "first.db", tmp_path / "second.db", tmp_path / "mine.json"
    add_games(Learners(Database(first)).add("Ada"), [practice_log(sloppy(0.5), Random(1), 1e9, 5)])
    assert run("--database", first, "export", file)[0] == 0
    assert answers("import", file, "--database", second) == (
        0,
        [{"learner": "Ada", "games": 1, "decisions": 5, "settings": False}],
    )
    assert run("export", file, "--database", tmp_path / "typo.db")[0] == 2
    assert not (tmp_path / "typo.db").exists()
    assert "No new games" in run("import", file, "--database", second)[1]
    assert run("import", tmp_path / "missing.json", "--database", second)[0] == 2


def test_grade_reads_a_folder_and_says_what_it_could_not(tmp_path):
    (tmp_path / "2021").mkdir()
    (tmp_path / "2021" / "a.TXT").write_text(history() + history(2, draw="{me}: stands pat"), "utf-8")
    (tmp_path / "b.txt").write_text(history(2), "utf-8")
    with (tmp_path / "huge.txt").open("wb") as huge:
        huge.truncate(100_000_001)
    status, [first, second, repeat, refused] = answers("grade", tmp_path)
    assert (status, first["kept"], first["loss"], second["grade"]) == (2, ["Ks", "Kd"], 0, "disguise")
    assert ("repeat" in repeat["skipped"], "up to 100 MB" in refused["error"]) == (True, True)
    assert [(bet["round"], bet["made"]) for bet in first["bets"]] == [
        ("before", "call:15"),
        ("after", "check"),
        ("after", "fold"),
    ]
    assert repeat["bets"] == [] and "bets" not in answers("grade", tmp_path, "--no-bets")[1][0]
    said = run("grade", tmp_path / "2021")[1]
    assert said.startswith("#2 ")
    assert "Read 2 hands: 2 graded (2 right), 0 skipped." in said
    assert "1 skipped: It is a repeat of a hand that was read already. #2" in run("grade", tmp_path)[1]


def test_grade_explains_the_costliest_and_gives_the_rest_their_best_keep(tmp_path):
    hands = (history(number, draw="{me}: discards 1 card [Ks]") for number in range(1, 203))
    (tmp_path / "a.txt").write_text("".join(hands), "utf-8")
    said = run("grade", tmp_path)[1]
    assert (said.count("Keep the pair"), said.count("Blunder. Best: keep K♠ K♦.")) == (200, 2)


def test_a_seeded_match_repeats():
    """One of the two is a process of its own, in which strings have other hashes."""
    words = "match", "hard", "easy", "caller", "--hands", 60, "--seed", 1
    first, second = answers(*words), answers(*words, run=run_as_process)
    assert first == second
    assert [player["name"] for player in first[1][0]["players"]] == ["hard", "easy", "caller"]
    assert answers("match", "hard", "wizard")[0] == 2


@pytest.mark.parametrize(("betting", "won"), [("limit", 3), ("pot-limit", 4), ("no-limit", 4)])
def test_a_match_with_blinds(betting, won):
    """The stealer loses its big blind, and from the small blind its raise: to 4 at limit, or else to 6."""
    status, [answer] = answers(
        "match", "shover", "stealer", "--betting", betting, "--blinds", "1/2", "--hands", 100
    )
    assert (status, answer["players"][0]["mean"]) == (0, won)


@pytest.mark.parametrize("blinds", ["2/1", "0/2", "1", "1/2/4", "one/two", "1/51", ""])
def test_blinds_that_make_no_sense_are_refused(blinds):
    status, [answer] = answers("match", "easy", "easy", "--blinds", blinds)
    assert (status, "as in 1/2" in answer["error"]) == (2, True)


def test_the_database_option_beats_the_variable_wherever_it_stands(tmp_path, monkeypatch):
    for name in ("Flag", "Variable"):
        Learners(Database(tmp_path / f"{name}.db")).current().rename(name)
    monkeypatch.setenv("POKER_TRAINER_DATABASE", str(tmp_path / "Variable.db"))
    flag, export = ("--database", tmp_path / "Flag.db"), ("export", tmp_path / "out.json")
    cases = flag + export, export + flag, ("export", tmp_path / "other.json")
    saved = [answers(*words)[1][0]["learner"] for words in cases]
    assert saved == ["Flag", "Flag", "Variable"]


def test_the_help_gives_flags_no_value_and_cuts_no_summary_short():
    status, out, _ = run("--help")
    assert status == 0
    assert "<bool>" not in out
    assert not [line for line in out.split("Commands:")[1].splitlines() if line.endswith("...")]


def test_hosting_changes_neither_whose_record_is_exported_nor_the_owners_backup(tmp_path):
    database, file = Database(tmp_path / "trainer.db"), tmp_path / "mine.json"
    add_games(Learners(database).current(), [practice_log(sloppy(0.5), Random(1), 1e9, 5)])
    export = "--database", tmp_path / "trainer.db", "export", file
    run(*export)
    before = file.read_bytes()
    Visitors(database).known_by(new_token()).rename("Guest")
    assert (answers(*export)[1][0]["learner"], file.read_bytes()) == ("Player", before)
    status, _, said = run(*export, "--learner", "Guest")
    assert (status, "left alone" in said, file.read_bytes()) == (2, True, before)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "SIGTERM"])
def test_an_import_that_is_stopped_says_so_and_leaves_one_file(tmp_path, monkeypatch, stop):
    monkeypatch.setattr(merging, "_MOVES_AT_A_TIME", 1)
    monkeypatch.setattr(merging, "let_others_write", lambda: signal.raise_signal(stop))
    status, _, said = run("import", FIXTURES / "format-2/backup.json", "--database", tmp_path / "trainer.db")
    assert (status, "stopped partway" in said) == (130, True)
    assert [file.name for file in tmp_path.iterdir()] == ["trainer.db"]
    record = Learners(Database(tmp_path / "trainer.db")).current()
    assert (record.count_games(), record.unfinished_work) == (1, "import")


def test_a_solve_that_is_stopped_leaves_no_file_and_a_check_saves_none(tmp_path):
    with patch("engine.solver.solution.solve", side_effect=KeyboardInterrupt):
        assert run("solve", "--output", tmp_path / "new.npz")[0] == 130
    status, _, said = run("solve", "--check", "--output", tmp_path / "new.npz")
    assert (status, "nothing for --output" in said, list(tmp_path.iterdir())) == (2, True, [])
