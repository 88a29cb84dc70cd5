"""A welcome for a newcomer, and for others what to do next."""

from data.store.history import recent_decisions, review_plan
from data.store.learners import FIRST_NAME
from lessons.modes.course.checks import Check, completed
from lessons.progress.next_step import next_step
from trainer.felt.component import mount
from trainer.pages.home import scenes
from trainer.shell.visitor import current_record, local_now


def show() -> None:
    record = current_record()
    recent, unfinished = recent_decisions(record), record.unfinished()
    step = next_step(recent, completed(record.finished(Check).values()))
    if not recent and not unfinished:
        mount("home", scenes.welcome(step))
        return
    due = len(review_plan(record, local_now()).today)
    mount("home", scenes.home("" if record.name == FIRST_NAME else record.name, unfinished, due, step))
