"""Which scene a drill shows, and how one begins."""

import time

from data.store.record import Record
from lessons.modes.drills import Drill, best_sprints, new_drill
from trainer.felt.nodes import Scene
from trainer.pages.drills import scenes
from trainer.parts.playing import GamePage


def _scene(drill: Drill | None, record: Record) -> Scene:
    if drill and not drill.over:
        return scenes.asking(drill, time.time())
    results = list(record.finished(Drill).values())
    if drill and not drill.left:
        return scenes.ended(drill, best_sprints(results[:-1]))
    return scenes.invitation(drill, best_sprints(results))


PAGE = GamePage(Drill, _scene, lambda start, record, rng: new_drill(start, record.settings, rng))
show = PAGE.show
