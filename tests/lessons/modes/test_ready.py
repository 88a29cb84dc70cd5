from random import Random

import pytest

from lessons.modes.course.reading import course
from lessons.modes.ready import LENGTH, PARTS, ReadyTest, new_test
from lessons.stored.events import Hint
from lessons.stored.questions import KeepQuestion
from lessons.stored.settings import Aim
from tests.support import a_guess, answering, replayed, right_answer, wrong_answer
from tests.support.pupil import Pupil, matching


def taken(seed, respond):
    test, steps = ReadyTest(new_test(Random(seed))), []
    while not test.over:
        assert not test.play(Hint())
        steps += test.play(answering(test.question, respond(test)))
    assert replayed(test, steps).parts == test.parts
    return test


@pytest.mark.parametrize("aim", Aim)
def test_whoever_has_done_the_course_gets_every_question_right(aim):
    pupil = Pupil()
    for lesson in course().values():
        for step in lesson.steps_for(aim):
            pupil.read(step)
    for seed in range(12):
        test = taken(seed, lambda test: pupil.answer(test.question))
        assert (test.counts().right, test.is_passed) == (LENGTH, True) == (20, True)


def test_whoever_knows_only_the_rankings_fails():
    """They keep whatever matches, as the rankings suggest, and guess at the words and the bets."""
    rng = Random(1)

    def respond(test):
        question = test.question
        if isinstance(question, KeepQuestion):
            return matching(question.deal.value)
        return right_answer(question) if test.part == PARTS[0] else a_guess(question, rng)

    assert not any(taken(seed, respond).is_passed for seed in range(25))


def test_one_weak_part_fails_the_test_and_names_its_lessons():
    test = taken(
        1, lambda test: (wrong_answer if len(test.questions) in (13, 14) else right_answer)(test.question)
    )
    assert (test.counts().right, test.is_passed) == (18, False)
    assert [(each.part.title, each.lessons) for each in test.parts if each.lessons] == [
        ("Words", ["glossary"])
    ]
    assert {slug for part in PARTS for slug, _ in part.asks} <= set(course())
