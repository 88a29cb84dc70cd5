from random import Random

from data.shipped.solution import shipped_solution
from data.store.history import mastery_of, today_items
from data.store.record import Record
from lessons.modes.course.lesson_round import LessonRound, completed, next_lesson
from lessons.modes.today import Today, new_today
from lessons.stored.events import Start
from lessons.stored.today import TodaySetup
from trainer.felt.nodes import Scene
from trainer.pages.today import scenes
from trainer.parts.habit import day_of
from trainer.parts.mastery import newly_solid
from trainer.parts.playing import GamePage
from trainer.shell.tab import local_now


def _scene(game: Today | None, record: Record) -> Scene:
    if game and not game.over:
        return scenes.asking(game, record.settings.rules.value)
    day = day_of(record, local_now())
    if game and not game.left and day.is_done:
        lesson = next_lesson(completed(record.finished(LessonRound).values()))
        return scenes.ended(game, day, mastery_of(record), newly_solid(record, Today.mode), lesson)
    return scenes.invitation(day, Today.mode)


def _begin(start: Start, record: Record, rng: Random) -> TodaySetup:
    return new_today(today_items(record, local_now(), rng, shipped_solution), rng)


PAGE = GamePage(Today, _scene, _begin)
show = PAGE.show
