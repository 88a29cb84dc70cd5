from dataclasses import replace
from random import Random

import pytest

from data.shipped.scorings import shipped_scorings
from data.store.backups import export_backup
from data.store.database import Database
from data.store.history import past_decision
from data.store.learners import Learners
from lessons.modes.course.reading import Example, course
from lessons.modes.registry import MODES
from lessons.stored.scorings import StoredScoring
from lessons.stored.settings import Settings
from lessons.stored.values import RulesCode
from tests.support import EVERY_GAME, backup_from
from tests.support.random_play import play_everything, words
from trainer.pages.course.scenes import example
from trainer.parts.looking_back import looking_back


@pytest.mark.parametrize("rules", EVERY_GAME[::3], ids=lambda rules: rules.label)
def test_any_presses_give_scenes_and_a_record_that_can_be_looked_back_on(tmp_path, rules):
    rng = Random(rules.code)
    settings = Settings(RulesCode.of(rules), StoredScoring.of(rng.choice(list(shipped_scorings().values()))))
    record = replace(Learners(Database(tmp_path / "trainer.db")).current(), settings=settings)
    for scene in play_everything(record, rng, presses=45):
        assert not {"None", "nan", "nan%"} & {
            word.strip(".,") for text in words(scene) for word in text.split()
        }
    decisions = record.decision_rows("game_id", "turn")
    for game_id, turn in decisions:
        assert words(looking_back(past_decision(record, game_id, turn)))
    backup = backup_from(export_backup(record))
    assert {game.log["mode"] for game in backup.games} == set(MODES) - {"hands"}
    assert (
        sum("decision" in step for game in backup.games for step in game.log["moves"]) == len(decisions) > 30
    )


def test_every_example_of_the_course_can_be_drawn():
    shown = [part for lesson in course().values() for part in lesson.parts() if isinstance(part, Example)]
    assert {part.kind for part in shown} == {"keep", "hands", "showdown", "ranking", "opening", "bluffs"}
    assert all(words(example(part)) for part in shown)
