"""/practice"""

from data.store.record import Record
from lessons.modes.practice import Run, new_run
from trainer.felt.nodes import Scene
from trainer.pages.practice import scenes
from trainer.parts.playing import play


def show() -> None:
    play(Run, _scene, lambda event, record, rng: new_run(event, record.settings, rng))


def _scene(run: Run | None, record: Record) -> Scene:
    if run is None or run.left:
        return scenes.invitation(record.settings)
    if run.finished:
        return scenes.summary(run, [each.result for each in record.finished(Run.mode)])
    return scenes.drawn(run) if run.swapped else scenes.choosing(run)
