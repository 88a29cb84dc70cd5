"""Longer stretches of play that several browser tests need."""

from data.store.sittings import Sitting
from lessons.modes.course.lesson_round import LessonRound
from tests.support import right_answer


def finish(player, kind, respond=right_answer):
    """From an open question to the end of its round."""
    player.ready()
    while not Sitting.load(player.record, kind).game.over:
        player.answer(kind, respond)
        player.press("Enter")
        player.ready()


def finish_lesson(player):
    player.sees("Step ")
    finish(player, LessonRound)
    player.sees("Lesson complete")
