from random import Random

from data.store.history import has_done_today
from data.store.record import Record
from lessons.modes.practice import Run, new_run
from lessons.stored.practice import RunSetup, StartRun
from trainer.felt.nodes import Scene
from trainer.pages.practice import machine, scenes
from trainer.pages.practice.guide import guided
from trainer.parts.challenge_page import ChallengePage
from trainer.parts.mastery import newly_solid
from trainer.parts.video_poker_address import asks_for_video_poker
from trainer.shell.tab import local_now, this_tab


def _scene(run: Run | None, record: Record) -> Scene:
    if run is None or run.left:
        return scenes.invitation(record.settings)
    if run.finished:
        is_first_day = run.setup.guided and not has_done_today(record, local_now())
        results = list(record.finished(Run).values())
        return scenes.summary(run, results, newly_solid(record, Run.mode), leads_to_today=is_first_day)
    if run.guide:
        return guided(run)
    return scenes.drawn(run) if run.swapped else scenes.choosing(run)


def _begin(start: StartRun, record: Record, rng: Random) -> RunSetup:
    return new_run(start, record.settings, rng, guided=record.latest_head(Run.mode) is None)


PAGE = ChallengePage(Run, _scene, _begin)


def show() -> None:
    (machine.PAGE if asks_for_video_poker(this_tab().query) else PAGE).show()
