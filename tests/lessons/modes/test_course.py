from random import Random

import pytest

from data.shipped.solution import shipped_solution
from engine.goals import POINTS, WinGoal
from engine.ranking import categories, made
from engine.rules import Wild
from engine.showdown import showdown
from lessons.grading.verdicts import grade_keep
from lessons.modes.course.checks import Check, new_check
from lessons.modes.course.reading import Example, course
from lessons.modes.course.solved import bluff_shares, opening_shares
from lessons.modes.registry import MODES
from lessons.stored.course import StartCheck
from lessons.stored.events import Next
from lessons.stored.rounds import Pick
from lessons.wording.hands import example_of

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
    check = Check(new_check(StartCheck(lesson.slug), Random(1), shipped_solution), shipped_solution)
    while not check.over:
        answer = getattr(check.question, "answer", ())
        check.play(Pick(answer[0] if answer else None, marks=answer))
        check.play(Next())
    assert (check.result.lesson, check.result.asked) == (lesson.slug, len(lesson.questions))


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


@pytest.mark.parametrize("wild", Wild)
def test_the_ranking_list_shows_what_it_names(wild):
    for category in categories(wild):
        example = example_of(category, wild)
        assert made(example, wild).category == category
        assert set(example) <= set(wild.deck)


@each_lesson
def test_a_lesson_leads_to_a_game_that_can_be_started(lesson):
    onward = lesson.onward
    assert onward.page in MODES
    if onward.start is not None:
        start = MODES[onward.page].format.read_event(onward.start | {"do": "start"})
        assert {key: getattr(start, key) for key in onward.start} == onward.start


def test_the_course_tables_agree_with_what_the_lessons_say():
    opens, bluffs = opening_shares(shipped_solution()), bluff_shares(shipped_solution())
    assert opens["Two pair"][1] > 0.9 > opens["No pair, no good draw"][1]
    assert any(0.1 < share < 0.9 for shares in opens.values() for share in shares)
    assert all(0 < bluffs[count][1] < 0.5 for count in (1, 2, 3))
