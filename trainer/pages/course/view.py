"""The list of lessons, or one lesson with its questions."""

import streamlit as st

from data.shipped.solution import shipped_solution
from lessons.modes.course.checks import Check, completed, new_check
from lessons.modes.course.reading import Lesson, course
from trainer.felt.component import mount
from trainer.pages.course import scenes
from trainer.parts.playing import GamePage
from trainer.shell import navigation
from trainer.shell.visitor import current_record


def show() -> None:
    lesson = course().get(st.query_params.get("lesson", ""))
    if lesson is None:
        done = completed(current_record().finished(Check).values())
        mount("contents", scenes.contents(done))
        return
    with st.container(horizontal_alignment="center"), st.container(width=760, key=f"lesson_{lesson.slug}"):
        _lesson(lesson)


def _lesson(lesson: Lesson) -> None:
    st.page_link(navigation.page("course"), label="All lessons")
    st.title(lesson.title, anchor=False)
    for place, part in enumerate(lesson.parts()):
        if isinstance(part, str):
            st.markdown(part)
        else:
            mount(f"example_{place}", scenes.example(part), keys=False)
    questions_of(lesson).show()


def questions_of(lesson: Lesson) -> GamePage[Check]:
    return GamePage(
        Check,
        lambda game, record: scenes.check(lesson, game, record.settings.rules.value),
        lambda start, record, rng: new_check(start, rng, shipped_solution),
        offers_hidden_games=False,  # It might be another lesson's, and this page would not show it.
    )
