"""The lessons that a learner has begun. Each waits where it was left, whichever was opened since."""

from contextlib import suppress

from data.store.record import Record
from engine.errors import Unreadable
from lessons.modes.course.lesson_round import LessonRound


def lessons_under_way(record: Record) -> dict[str, int]:
    """Returns the id of each lesson's latest game, by lesson, where that game is not over."""
    latest = {each.setup.lesson: each for each in reversed(record.setups(LessonRound))}
    return {lesson: game.game_id for lesson, game in latest.items() if game.is_open}


def half_done(record: Record) -> dict[str, LessonRound]:
    """Returns the replayed game of each unfinished lesson that can still be continued, by lesson."""
    found = {}
    for lesson, game_id in lessons_under_way(record).items():
        with suppress(Unreadable):
            read = record.game(game_id)
            if read and isinstance(read.game, LessonRound) and read.game.can_go_on:
                found[lesson] = read.game
    return found


def take_up_lesson(record: Record, lesson: str) -> bool:
    """Makes a lesson's unfinished game the one that the course shows. Returns False if there is none."""
    game_id = lessons_under_way(record).get(lesson)
    if game_id is not None:
        record.bring_forward(LessonRound.mode, game_id)
    return game_id is not None
