import os
import shlex
import subprocess
from pathlib import Path

import pytest

from data.store.database import Database
from data.store.learners import Learners
from tests.support.command import PROGRAM, run
from tests.support.histories import history
from trainer.cli.streams import fit_to_encoding

HAND = "As Kd Qh 5c 3d"
needs_full_device = pytest.mark.skipif(not Path("/dev/full").exists(), reason="There is no /dev/full.")


def shell(line, folder=None, **variables):
    environment = os.environ | {"PYTHONUNBUFFERED": ""} | variables
    done = subprocess.run(
        ["sh", "-c", f'"$0" {line}', PROGRAM], capture_output=True, cwd=folder, env=environment, timeout=60
    )
    encoding = variables.get("PYTHONIOENCODING", "utf-8")
    return done.returncode, done.stdout.decode(encoding), done.stderr.decode(encoding)


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [
        ("utf-8", "A♠ 10♦ −1 ±2 “Zoë…” Ада"),
        ("cp1252", "As 10d -1 ±2 “Zoë…” ???"),
        ("cp949", "As 10d -1 ±2 “Zoe…” Ада"),
        ("ascii", 'As 10d -1 +/-2 "Zoe..." ???'),
    ],
)
def test_only_what_an_encoding_lacks_is_respelled(encoding, shown):
    assert fit_to_encoding("A♠ 10♦ −1 ±2 “Zoë…” Ада", encoding) == shown


def test_every_sign_in_our_own_wording_has_a_plain_spelling():
    root = Path(__file__).parents[3]
    only_read = {
        root / name
        for name in ("engine/cards/notation.py", "data/formats/spreadsheets.py", "lessons/stored/names.py")
    }
    folders = ("engine", "lessons", "data", "trainer/cli")
    files = {file for folder in folders for file in (root / folder).rglob("*.py")} - only_read
    signs = {char for file in files for char in file.read_text("utf-8") if not char.isascii()}
    assert "♠" in signs
    assert [sign for sign in signs if fit_to_encoding(sign, "ascii") == "?"] == []


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (f"rank {HAND}", HAND),
        ("compare 'As Ad 9c 5h 3d | Ah Ac Kd 7s 2c'", "As Ad 9c 5h 3d"),
        ("grade hands.txt", "kept Ks Kd"),
    ],
)
def test_suits_become_letters(tmp_path, monkeypatch, line, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "hands.txt").write_text(history(), "utf-8")
    said = "".join(run(*shlex.split(line), encoding="cp1252")[1:])
    assert words in said
    assert "?" not in said


def test_the_encoding_of_a_real_stream_is_heeded():
    said = "".join(shell("rank As Kd Qh 5c zz♠", PYTHONIOENCODING="ascii")[1:])
    assert "zz" in said
    assert "?" not in said


def test_a_table_in_ascii_keeps_its_signs_and_its_columns():
    _, said, _ = run("match", "easy", "caller", "--hands", 50, "--seed", 1, encoding="ascii")
    assert ("+/-" in said, "?" in said) == (True, False)
    assert len({len(row) for row in said.splitlines()[1:]}) == 1


@pytest.mark.further_cases("3d-1", "treys", "compare", "--help")
@needs_full_device
@pytest.mark.parametrize(
    ("line", "unbuffered"),
    [
        (f"rank {HAND}", ""),
        (f"rank {HAND}", "1"),
        ("rank --json nonsense", ""),
        ("rank --json --wild treys", ""),
        ("compare 'As Ad 9c 5h 3d | Ah Ac Kd 7s 2c'", ""),
        ("export mine.json --database trainer.db", ""),
        ("--help", ""),
    ],
)
def test_a_full_disk_is_one_line(tmp_path, line, unbuffered):
    Learners(Database(tmp_path / "trainer.db")).add("Ada")
    status, _, said = shell(f"{line} >/dev/full", tmp_path, PYTHONUNBUFFERED=unbuffered)
    assert (status, said) == (1, "Can't write to standard output: No space left on device.\n")


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        (f"rank {HAND} >&-", 1, "standard output: it is closed"),
        ("rank <&-", 2, "standard input: it is closed"),
        ("compare 0>/dev/null", 2, "Can't read standard input"),
    ],
)
def test_a_stream_that_cannot_be_used_is_one_line(line, status, words):
    ended, _, said = shell(line)
    assert (ended, said.count("\n"), words in said) == (status, 1, True)


def test_a_path_that_cannot_be_used_is_one_line():
    status, _, said = run("export", "mine.json", "--database", "~nosuchuser/x.db")
    assert (status, said.count("\n"), "no such home folder" in said) == (2, 1, True)


@needs_full_device
def test_a_command_does_without_standard_error():
    assert shell(f"rank {HAND} 2>&-")[:2] == (0, "A♠ K♦ Q♥ 5♣ 3♦  High card (A)\n")
    assert shell("rank As 2>/dev/full")[:2] == (2, "")
