from random import Random

import pytest

from data.shipped.solution import shipped_solution
from engine.cards import from_codes
from engine.goals import POINTS, WinGoal
from engine.ranking import made
from engine.rules import Wild
from engine.showdown import showdown
from lessons.grading.verdicts import grade_keep
from lessons.modes.course.checks import Check, new_check
from lessons.modes.course.reading import Example, course
from lessons.wording.hands import EXAMPLES

each_lesson = pytest.mark.parametrize("lesson", course().values(), ids=course())


@each_lesson
def test_the_engine_agrees_with_every_example(lesson):
    examples = [part for part in lesson.parts() if isinstance(part, Example)]
    assert examples
    for example in examples:
        for hand, *keep in example.hands if example.kind in ("keep", "hands", "showdown") else []:
            example.rules.check_hand(hand)
            for goal in (goal for goal in (POINTS, WinGoal()) if goal.name in example.words):
                assert grade_keep(hand, keep[0], example.rules, goal).loss == 0, (example.lines, goal.name)
        if example.kind == "showdown":
            assert 0 in showdown([parts[0] for parts in example.hands], example.rules).winners


@each_lesson
def test_a_lesson_can_be_completed(lesson):
    check = Check(new_check({"lesson": lesson.slug}, Random(1), shipped_solution), shipped_solution)
    while not check.over:
        answer = getattr(check.question, "answer", [])
        check.play({"do": "answer", "marks": answer, "option": answer and answer[0]})
        check.play({"do": "next"})
    assert (check.result["lesson"], check.result["asked"]) == (lesson.slug, len(lesson.questions))


def test_figures_are_filled_in_and_match_the_published_ones():
    text = " ".join(part for lesson in course().values() for part in lesson.parts() if isinstance(part, str))
    assert "{{" not in text
    for figure in (
        "28.7%",
        "25.9%",
        "9 in 47 (19.1%)",
        "8 in 47",
        "4 in 47",
        "0.665",
        "0.642",
        "1 in 509",
    ):
        assert figure in text


def test_the_ranking_list_shows_what_it_names():
    assert all(
        made(from_codes(codes), Wild.JOKER).category == category for category, codes in EXAMPLES.items()
    )
