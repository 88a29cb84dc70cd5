"""Which scene a run shows, and how one begins."""

from data.store.record import Record
from lessons.modes.practice import Run, new_run
from trainer.felt.nodes import Scene
from trainer.pages.practice import scenes
from trainer.parts.playing import GamePage


def _scene(run: Run | None, record: Record) -> Scene:
    if run is None or run.left:
        return scenes.invitation(record.settings)
    if run.finished:
        return scenes.summary(run, list(record.finished(Run).values()))
    return scenes.drawn(run) if run.swapped else scenes.choosing(run)


PAGE = GamePage(Run, _scene, lambda start, record, rng: new_run(start, record.settings, rng))
show = PAGE.show
