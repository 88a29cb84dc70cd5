"""/practice"""

from data.record import Record
from lessons.practice import Run, new_run
from trainer.felt.nodes import Scene
from trainer.scenes import practice
from trainer.views.playing import play


def show() -> None:
    play(Run, _scene, lambda event, record, rng: new_run(event, record.settings, rng))


def _scene(run: Run | None, record: Record) -> Scene:
    if run is None or run.left:
        return practice.invitation(record.settings)
    if run.finished:
        return practice.summary(run, [each.result for each in record.finished(Run.mode)])
    return practice.drawn(run) if run.swapped else practice.choosing(run)
