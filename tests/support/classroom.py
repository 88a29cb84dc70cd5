"""A teacher and pupils, who act through the store as the pages do."""

from datetime import UTC, datetime
from random import Random
from typing import NamedTuple

import sqlalchemy as sa

from data.store.challenges import begin_try
from data.store.classes import Classes
from data.store.codes import Guesser
from data.store.record import Record
from data.store.schema import decisions, pupils
from data.store.sittings import Sitting
from data.store.teaching import Teaching
from data.store.visitors import Visitors, new_token
from lessons.grading.verdicts import ranked_keeps
from lessons.modes.practice import Run
from lessons.modes.registry import MODES
from lessons.stored.events import Hint, Next, Start, Swap
from lessons.stored.settings import Settings
from tests.support import add_games, answering, marks_for, right_answer, wrong_answer
from tests.support.learners import drill_log, practice_log, quiz_log, sloppy


class Visitor(NamedTuple):
    record: Record
    browser: Guesser

    @property
    def classes(self):
        return Classes(self.record)


def visitor(database, token=None):
    token = token or new_token()
    return Visitor(Visitors(database).known_by(token), Guesser(token))


def new_class(teacher, name="Year 9"):
    return Teaching(teacher.record, teacher.classes.start(name))


def joins(teaching, name, who=None):
    who = who or visitor(teaching.teacher.database)
    who.classes.join(teaching.register().code, name, who.browser)
    return who


def pupil_id(teaching, name):
    return next(each.id for each in teaching.register().pupils if each.name == name)


def _answer(game, how):
    if not isinstance(game, Run):
        return answering(game.question, (wrong_answer if how == "x" else right_answer)(game.question))
    keeps = ranked_keeps(game.deal, game.rules, game.goal)
    return Swap(marks=marks_for(game.deal, keeps[-1 if how == "x" else 0].keep))


def play_on(record, mode, answers):
    """A letter for each question: r is right, x is wrong, and h is right with a hint."""
    sitting = Sitting.load(record, MODES[mode])
    for how in answers:
        for event in [Hint()] * (how == "h") + [_answer(sitting.game, how), Next()]:
            sitting = sitting.act(event, None)
    return sitting


def play(record, mode, setup, answers):
    Sitting.load(record, MODES[mode]).act(Start(), lambda _: setup)
    return play_on(record, mode, answers)


def try_challenge(record, challenge, answers):
    begin_try(record, challenge, Sitting.load(record, MODES[challenge.mode]).uid)
    return play_on(record, challenge.mode, answers)


def fill(teaching, size, each):
    """So many pupils, each with so many decisions of their own, as if made here over the last weeks."""
    for seed in range(size):
        rng, logs = Random(seed), []
        slips, at = rng.uniform(0.1, 0.7), datetime.now(UTC).timestamp() - 3600
        for day in range(-(-each // 40)):
            at -= 86_400
            keeps = sloppy(slips)
            logs += [practice_log(keeps, rng, at, settings=Settings()), drill_log(slips / 2, rng, at)]
            logs.append(quiz_log(keeps, rng, at) if day % 10 == 0 else drill_log(slips / 2, rng, at))
        add_games(joins(teaching, f"Pupil {seed + 1}").record, logs)
    with teaching.teacher.database.writing() as connection:
        connection.execute(sa.update(decisions).values(imported=False))
        connection.execute(sa.update(pupils).values(joined_at=1))
