import csv
import io
import json
from dataclasses import replace
from random import Random

import pytest
import sqlalchemy as sa
from msgspec import structs

from data.errors import BadFile
from data.formats.backups import CheckedGame, read_backup
from data.store import schema
from data.store.backups import Merged, export_backup, import_backup, merge_games, save_backup
from data.store.learners import Learners
from data.store.sheets import decisions_csv
from data.store.sittings import Sitting
from engine.rules import CLASSIC
from lessons.modes.practice import Run, new_run
from lessons.progress.decision_log import COLUMNS
from lessons.stored.events import Next, Swap
from lessons.stored.practice import StartRun
from tests.support.learners import NOW, drill_log, practice_log, quiz_log, sloppy


@pytest.fixture
def played(record, database):
    rng, at = Random(1), NOW.timestamp()
    record.save_settings(record.settings.with_rules(CLASSIC))
    merge_games(
        record,
        [
            practice_log(sloppy(0.5), rng, at, 5),
            quiz_log(sloppy(0.5), rng, at + 99),
            drill_log(0.3, rng, at + 199),
        ],
    )
    return Learners(database).current()


def swap(record, *marks):
    for event in (Swap(marks=marks), Next()):
        Sitting.load(record, Run).act(event, None)


def copy(source, target):
    return import_backup(target, read_backup(export_backup(source)))


def test_a_backup_is_complete_and_importing_twice_adds_nothing(database, played):
    other = Learners(database).add("Other")
    assert [copy(played, other), copy(played, other)] == [Merged(3, 25), Merged(0, 0)]
    other = Learners(database).current()
    assert other.settings == played.settings
    assert other.decision_rows(*COLUMNS[1:]) == played.decision_rows(*COLUMNS[1:])
    assert list(other.finished(Run).values()) == list(played.finished(Run).values()) != []


def test_a_game_continued_elsewhere_is_extended_and_a_fork_keeps_both_endings(database, record):
    other = Learners(database).add("Other")
    Sitting.load(record, Run).act(StartRun(), lambda event: new_run(event, record.settings, Random(1)))
    copy(record, other)
    swap(record, 0)
    assert copy(record, other) == Merged(1, 1)
    swap(record, 1)
    swap(other, 2)
    assert [copy(record, other), copy(record, other), copy(other, record)] == [
        Merged(1, 1),
        Merged(0, 0),
        Merged(1, 1),
    ]
    assert len(other.decision_rows("at")) == len(record.decision_rows("at")) == 3
    # The second ending has no decisions for the common start, and still opens and travels.
    assert len(Sitting.load(other, Run).game.played) == 2
    assert copy(other, Learners(database).add("Third")) == Merged(2, 3)


def test_another_game_under_a_known_uid_is_never_joined_to_it(record):
    log, result = practice_log(sloppy(0.5), Random(1), 1e9, 5)
    stranger, _ = practice_log(sloppy(0.5), Random(2), 1e9, 5)
    merge_games(record, [CheckedGame(structs.replace(stranger, uid=log.uid, moves=()), None)])
    assert [merge_games(record, [CheckedGame(log, result)]) for _ in range(2)] == [Merged(1, 5), Merged(0, 0)]
    assert len(read_backup(export_backup(record)).games) == 2


def test_a_resaved_backup_reads_the_same(played):
    clean = export_backup(played)
    pretty = json.dumps(json.loads(clean), indent=2).replace("\n", "\r\n")
    assert (
        read_backup(pretty.encode("utf-16")) == read_backup(pretty.encode("utf-8-sig")) == read_backup(clean)
    )


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda content: content[:-40], "cut off"),
        (lambda content: b"date,score\n1,2", "not a Poker trainer backup"),
        (lambda content: content.replace(b'"version":1', b'"version":2'), "newer version"),
        (
            lambda content: content.replace(b'"mode":"drills"', b'"mode":"bridge"'),
            "Game 3 .* mode is 'bridge'",
        ),
        (lambda content: content.replace(b'"keep":"', b'"keep":"Zz ', 1), r"Game 1 .* moves\[0\].move.keep"),
        (
            lambda content: content.replace(b'"seconds":4.0', b'"seconds":"four"', 1),
            r"Game 1 .* moves\[0\].decision.seconds",
        ),
    ],
)
def test_a_bad_backup_is_refused_whole(played, spoil, words):
    with pytest.raises(BadFile, match=words):
        read_backup(spoil(export_backup(played)))


def test_export_overwrites_nothing_but_a_backup(played, tmp_path):
    for _ in range(2):
        save_backup(played, tmp_path / "mine.json")
    (tmp_path / "notes.txt").write_text("keep me")
    with pytest.raises(BadFile, match="not a backup"):
        save_backup(played, tmp_path / "notes.txt")


def test_a_name_stays_text_in_a_spreadsheet(played):
    content = decisions_csv(replace(played, name='=SUM(1,"2")'), NOW.tzinfo)
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    assert (len(rows), rows[0]["learner"], rows[0]["time"]) == (
        25,
        '\'=SUM(1,"2")',
        "2026-06-30 18:00:00+00:00",
    )


def test_deleting_a_learner_removes_everything(database, played):
    played.delete()
    with database.reading() as connection:
        assert not any(
            connection.scalar(sa.select(sa.func.count()).select_from(table))
            for table in schema.metadata.sorted_tables
        )


def test_the_sheet_keeps_its_released_columns(played):
    headings, first, *_ = csv.reader(io.StringIO(decisions_csv(played, NOW.tzinfo).decode("utf-8-sig")))
    assert " ".join(headings) == (
        "learner time rules mode kind pattern cards choice answer final grade goal opponents loss score "
        "hints retry seconds"
    )
    assert (first[headings.index("goal")], first[headings.index("retry")]) == ("points", "False")
