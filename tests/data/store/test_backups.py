import csv
import io
import json
import os
import stat
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import pytest
import sqlalchemy as sa
from msgspec import structs

from data.errors import BadFile, NotYours, StoreError
from data.store import merging, schema
from data.store.backups import export_backup, import_backup, save_backup
from data.store.learners import Learners
from data.store.merging import Merged
from data.store.sheets import decisions_csv
from data.store.sittings import Sitting
from engine.cards.rules import CLASSIC, STANDARD
from engine.odds.scoring import DEFAULT_SCORING
from lessons.modes.practice import Run, new_run
from lessons.progress.decision_log import COLUMNS
from lessons.stored.events import Next, Resume, Swap
from lessons.stored.practice import StartRun
from lessons.stored.scorings import with_points
from tests.support import CheckedGame, add_games, backup_from
from tests.support.learners import NOW, drill_log, practice_log, quiz_log, sloppy
from tests.support.random_play import words
from trainer.pages.practice.view import PAGE


@pytest.fixture
def played(record, database):
    rng, at = Random(1), NOW.timestamp()
    record.change_settings(lambda own: own.with_rules(CLASSIC))
    add_games(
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
    return import_backup(target, backup_from(export_backup(source))).merged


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
    add_games(record, [CheckedGame(structs.replace(stranger, uid=log.uid, moves=()), None)])
    assert [add_games(record, [CheckedGame(log, result)]) for _ in range(2)] == [Merged(1, 5), Merged(0, 0)]
    assert len(backup_from(export_backup(record)).games) == 2


def test_a_resaved_backup_reads_the_same(played):
    clean = export_backup(played)
    pretty = json.dumps(json.loads(clean), indent=2).replace("\n", "\r\n")
    read = [backup_from(each) for each in (pretty.encode("utf-16"), pretty.encode("utf-8-sig"), clean)]
    wide, marked, plain = [(each.name, each.settings, list(each.games)) for each in read]
    assert wide == marked == plain


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda content: content[:-40], "cut off"),
        (lambda content: b"date,score\n1,2", "not a Poker trainer backup"),
        (lambda content: content.replace(b'"version":3', b'"version":4'), "newer version"),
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
        backup_from(spoil(export_backup(played)))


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
        "2026-06-30 18:00:00",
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


def test_export_leaves_other_files_alone_and_keeps_a_link_and_the_mode(played, tmp_path):
    folder = tmp_path / "out"
    folder.mkdir()
    real, link, partial = (folder / name for name in ("real.json", "link.json", "link.json.partial"))
    save_backup(played, real)
    real.chmod(0o600)
    link.symlink_to(real)
    partial.write_text("keep me")
    played.rename("Renamed")
    save_backup(played, link)
    assert (link.is_symlink(), partial.read_text(), stat.S_IMODE(real.stat().st_mode)) == (
        True,
        "keep me",
        0o600,
    )
    assert backup_from(real.read_bytes()).name == "Renamed"
    assert set(folder.iterdir()) == {real, link, partial}


@pytest.mark.parametrize("has_played", [False, True])
def test_a_backup_is_never_replaced_by_another_learners_even_of_the_same_name(played, tmp_path, has_played):
    save_backup(played, path := tmp_path / "mine.json")
    before, other = path.read_bytes(), Learners(played.database).add("Other")
    other.rename(played.name)
    if has_played:
        half_played(other)
    with pytest.raises(BadFile, match=r"is a backup of .*, with \d+ games that .* left alone"):
        save_backup(other, path)
    assert path.read_bytes() == before
    half_played(played)
    save_backup(played, path)
    assert len(path.read_bytes()) > len(before)


def test_a_backup_with_only_settings_goes_by_its_name(database, tmp_path):
    save_backup(Learners(database).add("Ada"), path := tmp_path / "mine.json")
    with pytest.raises(BadFile, match="backup of Ada, not of Ben"):
        save_backup(Learners(database).add("Ben"), path)


def test_export_writes_into_a_pipe(played, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with ThreadPoolExecutor() as pool:
        received = pool.submit(pipe.read_bytes)
        save_backup(played, pipe)
    assert (pipe.is_fifo(), received.result()) == (True, export_backup(played))


def test_an_export_that_fails_leaves_the_earlier_backup(played, tmp_path):
    (folder := tmp_path / "out").mkdir()
    save_backup(played, path := folder / "mine.json")
    before = path.read_bytes()
    played.delete()
    with pytest.raises(NotYours):
        save_backup(played, path)
    assert (path.read_bytes(), list(folder.iterdir())) == (before, [path])


def test_import_says_what_became_of_the_settings(database, played):
    club = with_points(DEFAULT_SCORING, [1] * len(DEFAULT_SCORING.rows), "Club")
    played.change_settings(lambda own: own.with_own_scoring(club))
    backup, learners = backup_from(export_backup(played)), Learners(database)
    new, particular = learners.add("New"), learners.add("Particular")
    particular.change_settings(lambda own: structs.replace(own, four_colours=True))
    assert "settings are now in use" in str(import_backup(new, backup))
    assert new.as_stored_now().settings == backup.settings
    assert "stay as they are. Added 1 scoring to your own." in str(import_backup(particular, backup))
    kept = particular.as_stored_now().settings
    assert (kept.four_colours, kept.rules.value, kept.scoring.value) == (True, STANDARD, DEFAULT_SCORING)
    assert [each.name for each in kept.own_scorings] == ["Club"]


def half_played(record):
    Sitting.load(record, Run).act(
        StartRun(), lambda event: new_run(event, record.settings, Random(record.id))
    )
    swap(record, 0)
    return Sitting.load(record, Run).uid


def test_a_half_played_run_stays_on_its_page_and_the_backups_is_offered_after_it(database, record):
    other = Learners(database).add("Other")
    own, later = half_played(record), half_played(other)
    copy(other, record)
    assert Sitting.load(record, Run).uid == own
    while not Sitting.load(record, Run).game.over:
        swap(record, 0)
    sitting = Sitting.load(record, Run)
    assert "You also have another game here that is not finished." in words(PAGE.scene(sitting))
    resumed = sitting.act(Resume(), None)
    assert (resumed.uid, resumed.under_way, record.hidden_game(Run.mode)) == (later, True, None)


def test_others_can_write_during_an_import_and_one_that_stops_can_be_finished(database, record, monkeypatch):
    other, gaps = Learners(database).add("Other"), []
    games = [practice_log(sloppy(0.5), Random(seed), 1e9, 5) for seed in range(3)]

    def gap():
        other.rename(f"Wrote in gap {len(gaps)}")  # It would wait in vain if the import held the lock.
        gaps.append(len(record.decision_rows("at")))
        if len(gaps) == 2:
            raise StoreError("The disk is full.")

    monkeypatch.setattr(merging, "_MOVES_AT_A_TIME", 1)
    monkeypatch.setattr(merging, "let_others_write", gap)
    with pytest.raises(StoreError, match="import the file again"):
        add_games(record, games)
    assert (add_games(record, games), gaps[:2], gaps[-1]) == (Merged(1, 5), [5, 10], 15)
