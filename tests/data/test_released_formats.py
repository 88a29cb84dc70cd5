"""What an earlier release stored must open, whole. The fixtures are never regenerated."""

import json
import shutil
from datetime import UTC, datetime

import pytest
import sqlalchemy as sa

from data.store.backups import export_backup, import_backup
from data.store.database import Database, migrate
from data.store.history import current_rating, review_plan
from data.store.learners import Learners
from data.store.merging import Merged
from data.store.sittings import Sitting
from data.store.visitors import Visitors, new_token
from lessons.modes.practice import Run
from lessons.modes.registry import MODES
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


@each_release
def test_a_released_database_opens(release, tmp_path):
    expected = json.loads((release / "facts.json").read_text())
    database = Database(shutil.copy(release / "trainer.db", tmp_path))
    record = Learners(database).named("Ada")
    assert facts(record, expected["modes"]) == expected
    assert (record.unreadable(), record.settings_problem) == ([], "")
    now, then = json.loads(export_backup(record)), json.loads((release / "backup.json").read_bytes())
    assert (now["name"], now["games"]) == (then["name"], then["games"])
    assert now["settings"].items() >= then["settings"].items()
    Visitors(database).recover((release / "recovery-code.txt").read_text(), token := new_token())
    assert Visitors(database).known_by(token).name == "Ada"


@each_release
def test_a_released_backup_imports(release, database, record):
    expected, backup = (
        json.loads((release / "facts.json").read_text()),
        backup_from((release / "backup.json").read_bytes()),
    )
    assert import_backup(record, backup).merged == Merged(len(backup.games), expected["decisions"])
    assert facts(Learners(database).current(), expected["modes"]) == expected
    assert (
        json.loads(export_backup(Learners(database).current()))["games"]
        == json.loads((release / "backup.json").read_bytes())["games"]
    )


@each_release
def test_results_are_worked_out_as_they_were_stored(release, tmp_path):
    stored = Learners(Database(shutil.copy(release / "trainer.db", tmp_path))).named("Ada")
    results = {
        game_id: result for kind in MODES.values() for game_id, result in stored.finished(kind).items()
    }
    assert len(results) >= 5
    for game_id, result in results.items():
        assert to_data(stored.game(game_id).game.result) == pytest.approx(to_data(result))


def test_a_released_database_on_postgresql_is_migrated(postgres, tmp_path):
    release, location = FIXTURES / "format-1", postgres.new_database()
    source = sa.create_engine(f"sqlite:///{shutil.copy(release / 'trainer.db', tmp_path)}")
    target = sa.create_engine(location.replace("postgresql:", "postgresql+psycopg:"))
    (tables := sa.MetaData()).reflect(source)
    tables.tables["games"].c.result.type = sa.JSON(none_as_null=True)
    with source.connect() as old, target.begin() as new:
        migrate(new, "0001")
        for name in ("learners", "games", "moves", "decisions"):
            new.execute(
                sa.insert(tables.tables[name]), old.execute(sa.select(tables.tables[name])).mappings().all()
            )
    expected = json.loads((release / "facts.json").read_text())
    record = Learners(Database(location)).named("Ada")
    assert (facts(record, expected["modes"]), record.unreadable()) == (expected, [])
