"""What an earlier release stored must open, whole. The fixtures are never regenerated."""

import csv
import json
import shutil
import subprocess
import sys
from datetime import UTC, datetime

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from data.store import schema
from data.store.backups import export_backup, import_backup
from data.store.classes import Classes
from data.store.codes import Guesser
from data.store.database import Database, migrate
from data.store.engines import database_url
from data.store.history import current_rating, review_plan
from data.store.learners import Learners
from data.store.merging import Merged
from data.store.sheets import decisions_csv
from data.store.sittings import Sitting
from data.store.teaching import Teaching
from data.store.visitors import Visitors, new_token
from engine.cards.card import from_codes
from lessons.coach.options import choice_in_words
from lessons.modes.practice import Run
from lessons.modes.registry import MODES
from lessons.stored.decisions import bet_in
from lessons.stored.values import to_data
from tests.support import FIXTURES, backup_from, column

RELEASES = sorted(FIXTURES.iterdir())
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def facts(record, modes):
    sittings = {mode: Sitting.load(record, MODES[mode]) for mode in modes}
    return {
        "modes": modes,
        "rules": record.settings.rules,
        "own": [record.settings.own_scoring.name, len(record.settings.own_deck)],
        "decisions": len(record.decision_rows("at")),
        "loss": round(sum(column(record, "loss")), 6),
        "rating": round(current_rating(record).value),
        "due": len(review_plan(record, datetime(2030, 1, 1, tzinfo=UTC)).today),
        "turns": [sitting.head.turns for sitting in sittings.values()],
        "runs": [each.total for each in record.finished(Run).values()],
        "match": list(sittings["table"].game.match.scores),
        "stacks": [seat.stack for seat in sittings["ledger"].game.ledger.seats],
        "decades": sittings["decades"].game.wins,
    }


def in_words(data):
    """Turns each stored bet and draw back into the words that formats 1 and 2 had for it."""
    if isinstance(data, dict) and data.get("kind") in ("bet", "draw"):
        keys = [(each, "stands_for") for each in data.get("options", ())] or [
            (data, "choice"),
            (data, "answer"),
        ]
        for holder, field in keys:
            holder[field] = choice_in_words(data["kind"], data["cards"], holder[field])
    for part in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        in_words(part)
    return data


@each_release
def test_a_released_database_opens(release, tmp_path):
    expected = json.loads((release / "facts.json").read_text())
    database = Database(shutil.copy(release / "trainer.db", tmp_path))
    record = Learners(database).named("Ada")
    assert facts(record, expected["modes"]) == expected
    assert (record.unreadable(), record.settings_problem) == ([], "")
    now, then = json.loads(export_backup(record)), json.loads((release / "backup.json").read_bytes())
    in_words(now)
    assert (now["name"], now["games"]) == (then["name"], then["games"])
    assert now["settings"].items() >= then["settings"].items()
    Visitors(database).sign_in((release / "recovery-code.txt").read_text(), Guesser(token := new_token()))
    assert Visitors(database).known_by(token).name == "Ada"


@each_release
def test_a_released_backup_imports(release, database, record):
    expected, backup = (
        json.loads((release / "facts.json").read_text()),
        backup_from((release / "backup.json").read_bytes()),
    )
    assert import_backup(record, backup).merged == Merged(len(backup.games), expected["decisions"])
    assert facts(Learners(database).current(), expected["modes"]) == expected
    exported = json.loads(export_backup(Learners(database).current()))
    assert in_words(exported)["games"] == json.loads((release / "backup.json").read_bytes())["games"]


@each_release
def test_bets_and_draws_become_keys_and_the_sheet_keeps_their_words(release, location, tmp_path):
    record = Learners(Database(installed(release, location, tmp_path))).named("Ada")
    stored = set(map(tuple, record.decision_rows("kind", "choice")))
    assert stored >= {("bet", "raise:20"), ("bet", "check")}
    assert all(bet_in(choice) for kind, choice in stored if kind == "bet")
    assert all(len(from_codes(choice)) == 5 for kind, choice in stored if kind == "draw")
    sheet = csv.DictReader(decisions_csv(record, UTC).decode("utf-8-sig").splitlines())
    assert {row["choice"] for row in sheet} >= {"raise to 20", "call 10", "stand pat"}
    assert import_backup(record, backup_from((release / "backup.json").read_bytes())).merged == Merged()


@each_release
def test_results_are_worked_out_as_they_were_stored(release, tmp_path):
    stored = Learners(Database(shutil.copy(release / "trainer.db", tmp_path))).named("Ada")
    results = {
        game_id: result for kind in MODES.values() for game_id, result in stored.finished(kind).items()
    }
    assert len(results) >= 5
    for game_id, result in results.items():
        assert to_data(stored.game(game_id).game.result) == pytest.approx(to_data(result))


def installed(release, location, tmp_path):
    """The release's database at that place, on SQLite or PostgreSQL, and not yet migrated."""
    if "://" not in location:
        return shutil.copy(release / "trainer.db", location)
    source = sa.create_engine(f"sqlite:///{shutil.copy(release / 'trainer.db', tmp_path)}")
    (tables := sa.MetaData()).reflect(source)
    tables.tables["games"].c.result.type = sa.JSON(none_as_null=True)
    with source.connect() as old, sa.create_engine(database_url(location)).begin() as new:
        migrate(new, old.scalar(sa.text("SELECT version_num FROM alembic_version")))
        for table in tables.sorted_tables:
            if table.name != "alembic_version" and (rows := old.execute(sa.select(table)).mappings().all()):
                new.execute(sa.insert(table), rows)
    return location


def assert_whole(release, location):
    expected = json.loads((release / "facts.json").read_text())
    record = Learners(Database(location)).named("Ada")
    assert (facts(record, expected["modes"]), record.unreadable()) == (expected, [])
    with record.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
    return record


@pytest.mark.further_cases("postgresql")
def test_a_migration_that_is_killed_at_any_statement_changes_nothing(location, tmp_path):
    release = FIXTURES / "format-1"
    command = [sys.executable, "-m", "tests.data.store.migrator", installed(release, location, tmp_path)]
    before, *after_each_kill = subprocess.check_output(command, cwd=FIXTURES.parents[1]).splitlines()
    assert len(after_each_kill) > 15 and set(after_each_kill) == {before}
    assert json.loads(before)[0] == "0001"
    assert_whole(release, location)


def test_what_was_imported_before_there_were_classes_is_known_as_such(location, tmp_path):
    installed(FIXTURES / "format-1", location, tmp_path)
    record = Learners(Database(location)).named("Ada")
    assert {mode for mode, imported in record.decision_rows("mode", "imported") if imported} == {"hands"}


def test_a_stored_class_opens(location, tmp_path):
    release = FIXTURES / "format-2"
    teacher = assert_whole(release, installed(release, location, tmp_path))
    expected = json.loads((release / "class.json").read_text())
    teaching = Teaching(teacher, Classes(teacher).taught()[0].id)
    register = teaching.register()
    assert [register.code, *(each.title for each in register.work)] == expected["register"]
    assert {pupil.name: list(map(str, work)) for pupil, work in teaching.work_done().items()} == expected[
        "work"
    ]
    assert [each.card.signs for each in teaching.entries(register.work[0].task.challenge)] == expected[
        "tries"
    ]
    Visitors(teacher.database).sign_in(expected["pupil_code"], browser := Guesser(new_token()))
    assert Visitors(teacher.database).known_by(browser.token).name == "Ben"


@pytest.mark.parametrize(
    ("statement", "own"),
    [
        ("SELECT 1", ["Ada"]),
        ("INSERT INTO learners (id, name, settings, chosen_at) VALUES (9, 'Owner', '{}', 1)", ["Owner"]),
        ("UPDATE learners SET pupil_code = NULL WHERE name = 'Cy'", ["Ada"]),
    ],
)
def test_after_the_upgrade_no_visitor_is_the_owner_and_every_pupil_has_a_code(
    statement, own, location, tmp_path
):
    installed(FIXTURES / "format-2", location, tmp_path)
    with sa.create_engine(database_url(location), poolclass=sa.NullPool).begin() as connection:
        connection.execute(sa.text(statement))
    learners = Learners(Database(location))
    assert [each.name for each in learners.everyone()] == own
    assert all(Classes(learners.visitor_named(name)).pupil_code() for name in ("Ben", "Cy"))
