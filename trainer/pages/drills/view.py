import time
from random import Random

from data.store.history import slip_drill
from data.store.record import Record
from lessons.modes.drills import Drill, best_sprints, focused_drill, new_drill
from lessons.modes.focus import pattern_focus
from lessons.stored.drills import DrillSetup, StartDrill
from trainer.felt.nodes import Scene
from trainer.pages.drills import scenes
from trainer.parts.playing import GamePage
from trainer.parts.set_work import with_the_way_back


def _scene(drill: Drill | None, record: Record) -> Scene:
    if drill and not drill.over:
        return scenes.asking(drill, record.settings.rules.value, time.time())
    results = list(record.finished(Drill).values())
    if drill and not drill.left:
        return with_the_way_back(scenes.ended(drill, best_sprints(results[:-1])), drill, record)
    return scenes.invitation(drill, best_sprints(results))


def _begin(start: StartDrill, record: Record, rng: Random) -> DrillSetup:
    if start.slip:
        return focused_drill(slip_drill(record, start.slip, rng), record.settings, rng)
    if start.pattern:
        return focused_drill(pattern_focus(start.pattern, rng), record.settings, rng)
    return new_drill(start, record.settings, rng)


PAGE = GamePage(Drill, _scene, _begin)
show = PAGE.show
