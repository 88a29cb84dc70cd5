from dataclasses import dataclass

import streamlit as st

from data.store.course import half_done, take_up_lesson
from data.store.record import Record
from data.store.sittings import Sitting
from lessons.modes.course.lesson_round import LessonRound, completed, new_lesson_round
from lessons.modes.course.reading import Lesson, course
from trainer.felt.component import mount
from trainer.felt.nodes import Scene
from trainer.pages.course import scenes
from trainer.parts.controls import with_notice
from trainer.parts.playing import GamePage
from trainer.parts.set_work import with_the_way_back
from trainer.shell.visitor import current_record


@dataclass(frozen=True, kw_only=True)
class LessonPage(GamePage[LessonRound]):
    lesson: Lesson

    def sitting_of(self, record: Record, earlier: Sitting[LessonRound] | None) -> Sitting[LessonRound]:
        """Loads this lesson's game, resuming it where it was left if another lesson was begun since."""
        sitting = super().sitting_of(record, earlier)
        is_another = sitting.game is not None and sitting.game.lesson.slug != self.lesson.slug
        if is_another and take_up_lesson(record, self.lesson.slug):
            return super().sitting_of(record, None)
        return sitting


def show() -> None:
    lesson = course().get(st.query_params.get("lesson", ""))
    if lesson is None:
        record = current_record()
        mount("contents", scenes.contents(_done(record), half_done(record)))
        return
    with st.container(horizontal_alignment="center"), st.container(width=820, key=f"lesson_{lesson.slug}"):
        page_of(lesson).show()


def _done(record: Record) -> set[str]:
    return completed(record.finished(LessonRound).values())


def page_of(lesson: Lesson) -> LessonPage:
    def scene(game: LessonRound | None, record: Record) -> Scene:
        if game and game.lesson.slug != lesson.slug:
            game = None
        if game and game.can_go_on and not game.left:
            if not game.finished:
                return scenes.step(game, record.settings)
            if game.is_complete:
                return with_the_way_back(scenes.ended(game), game, record)
        scene = scenes.invitation(lesson, record.settings.aim, is_done=lesson.slug in _done(record))
        if game and not (game.over or game.can_go_on):
            words = "This lesson has been rewritten since you began it, so it starts afresh."
            return with_notice(scene, words)
        return scene

    return LessonPage(
        LessonRound,
        scene,
        lambda start, record, rng: new_lesson_round(start, record.settings.aim, rng),
        offers_hidden_games=False,  # Each lesson's own page resumes its game.
        lesson=lesson,
    )
