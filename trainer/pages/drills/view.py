"""/drills"""

import time

from data.store.record import Record
from lessons.modes.drills import Drill, best_sprints, new_drill
from trainer.felt.nodes import Scene
from trainer.pages.drills import scenes
from trainer.parts.rounds import play_rounds


def show() -> None:
    play_rounds(Drill, _scene, lambda event, record, rng: new_drill(event, record.settings, rng))


def _scene(drill: Drill | None, record: Record) -> Scene:
    if drill and not drill.over:
        return scenes.asking(drill, time.time())
    results = [each.result for each in record.finished(Drill.mode)]
    if drill and not drill.left:
        return scenes.ended(drill, best_sprints(results[:-1]))
    return scenes.invitation(drill, best_sprints(results))
