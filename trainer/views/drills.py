"""/drills"""

import time

from data.record import Record
from lessons.drills import Drill, best_sprints, new_drill
from trainer.felt.nodes import Scene
from trainer.scenes import drills
from trainer.views.rounds import play_rounds


def show() -> None:
    play_rounds(Drill, _scene, lambda event, record, rng: new_drill(event, record.settings, rng))


def _scene(drill: Drill | None, record: Record) -> Scene:
    if drill and not drill.over:
        return drills.asking(drill, time.time())
    results = [each.result for each in record.finished(Drill.mode)]
    if drill and not drill.left:
        return drills.ended(drill, best_sprints(results[:-1]))
    return drills.invitation(drill, best_sprints(results))
