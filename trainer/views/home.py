"""/"""

from data.history import recent_decisions, review_plan
from data.learners import FIRST_NAME
from lessons.course.checks import Check, completed
from lessons.next_step import next_step
from trainer.felt.component import mount
from trainer.scenes import home
from trainer.visitor import current_record, local_now


def show() -> None:
    record = current_record()
    recent, unfinished = recent_decisions(record), record.unfinished()
    step = next_step(recent, completed(each.result for each in record.finished(Check.mode)))
    if not recent and not unfinished:
        mount("home", home.welcome(step))
        return
    due = len(review_plan(record, local_now()).today)
    mount("home", home.home("" if record.name == FIRST_NAME else record.name, unfinished, due, step))
