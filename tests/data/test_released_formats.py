"""What an earlier release stored must open, whole. The fixtures are never regenerated."""

import json
import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest

from data.formats.backups import read_backup
from data.store.backups import Merged, export_backup, import_backup
from data.store.database import Database
from data.store.history import current_rating, review_plan
from data.store.learners import Learners
from data.store.sittings import Sitting
from data.store.visitors import Visitors, new_token
from lessons.modes.registry import GAMES

RELEASES = sorted((Path(__file__).parents[1] / "fixtures").iterdir())
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def facts(record, modes):
    sittings = {mode: Sitting.load(record, GAMES[mode]) for mode in modes}
    return {
        "modes": modes,
        "rules": record.settings.rules.code,
        "own": [record.settings.own_scoring.name, len(record.settings.own_deck)],
        "decisions": len(record.decision_rows("at")),
        "loss": round(sum(row.loss for row in record.decision_rows("loss")), 6),
        "rating": round(current_rating(record).value),
        "due": len(review_plan(record, datetime(2030, 1, 1, tzinfo=UTC)).today),
        "turns": [sitting.head.turns for sitting in sittings.values()],
        "runs": [each.result["total"] for each in record.finished("practice")],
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
    assert len(read_backup(export_backup(record)).games) == len(
        read_backup((release / "backup.json").read_bytes()).games
    )
    Visitors(database).recover((release / "recovery-code.txt").read_text(), token := new_token())
    assert Visitors(database).known_by(token).name == "Ada"


@each_release
def test_a_released_backup_imports(release, database, record):
    expected, backup = (
        json.loads((release / "facts.json").read_text()),
        read_backup((release / "backup.json").read_bytes()),
    )
    assert import_backup(record, backup) == Merged(len(backup.games), expected["decisions"])
    assert facts(Learners(database).current(), expected["modes"]) == expected
