import shutil
from random import Random

import pytest

from data.shipped.solution import shipped_solution
from data.store.database import Database
from data.store.learners import Learners
from engine.cards.card import from_codes
from engine.cards.ranking import Category, categories, made
from engine.cards.rules import Wild
from engine.cards.showdown import showdown
from engine.odds.goals import POINTS, WinGoal
from lessons.grading.verdicts import grade_keep
from lessons.modes.course.chances import Chance
from lessons.modes.course.lesson_round import LessonRound, completed, new_lesson_round
from lessons.modes.course.reading import course
from lessons.modes.course.solved import bluff_shares, opening_shares
from lessons.modes.registry import MODES
from lessons.stored.course import LessonResult, StartLesson
from lessons.stored.events import Next
from lessons.stored.questions import KeepQuestion
from lessons.stored.settings import Aim
from lessons.wording.hands import example_of
from tests.support import FIXTURES, answering, replayed, right_answer, wrong_answer
from tests.support.pupil import NotTaught, Pupil, course_misses

each_lesson = pytest.mark.parametrize("lesson", course().values(), ids=course())


def examples_in(lesson):
    return [each.example for each in (*lesson.steps, *lesson.more) if each.example]


def begun(slug, seed=1, aim=Aim.PEOPLE):
    return LessonRound(new_lesson_round(StartLesson(slug), aim, Random(seed)))


@each_lesson
def test_the_engine_agrees_with_every_example(lesson):
    for example in examples_in(lesson):
        for hand, *keep in example.hands if example.kind in ("keep", "hands", "showdown") else []:
            example.rules.check_hand(hand)
            for goal in (goal for goal in (POINTS, WinGoal()) if goal.name in example.words):
                assert grade_keep(hand, keep[0], example.rules, goal).loss == 0, (example.lines, goal.name)
        if example.kind == "showdown":
            assert 0 in showdown([parts[0] for parts in example.hands], example.rules).winners


@pytest.mark.parametrize("aim", Aim)
def test_a_pupil_who_knows_only_the_lessons_so_far_gets_every_question_right(aim):
    """`make bench` runs 200 seeds."""
    for seed in range(8):
        assert course_misses(aim, seed) == ([], sum(len(each.steps_for(aim)) for each in course().values()))


def test_the_pupil_fails_a_step_that_has_not_been_read():
    with pytest.raises(NotTaught):
        Pupil().answer(begun("what-to-keep").question)


@each_lesson
def test_a_miss_brings_a_fresh_question_and_only_right_answers_complete_a_lesson(lesson):
    check, steps, repeats = begun(lesson.slug), [], 0
    while not check.over:
        place, missed = check.place, check.question
        steps += check.play(answering(missed, wrong_answer(missed))) + check.play(Next())
        assert (check.place, check.over) == (place, False)
        repeats += check.question == missed
        steps += check.play(answering(check.question, right_answer(check.question))) + check.play(Next())
    count = len(lesson.steps_for(Aim.PEOPLE))
    assert repeats == 0
    assert replayed(check, steps).result == LessonResult(2 * count, count, False, lesson.slug, complete=True)


def test_a_lesson_that_is_never_answered_right_is_never_complete():
    check = begun("at-home")
    while not check.over:
        check.play(answering(check.question, wrong_answer(check.question)))
        check.play(Next())
    assert completed([check.result]) == set()


def test_a_lesson_that_was_done_under_the_released_format_stays_done(tmp_path):
    record = Learners(Database(shutil.copy(FIXTURES / "format-1" / "trainer.db", tmp_path))).named("Ada")
    results = record.finished(LessonRound).values()
    assert completed(results) == {result.lesson for result in results} != set()
    assert any(result.right < result.asked for result in results)


def test_figures_are_filled_in_and_match_the_published_ones():
    text = " ".join(each.text for lesson in course().values() for each in (*lesson.steps, *lesson.more))
    for figure in ("28.7%", "25.9%", "4 in 47", "0.665", "0.642", "1 in 509"):
        assert figure in text


def test_a_chance_is_counted_and_really_tried():
    pair = Chance(from_codes("8s 8d Qc 5h 3d"), from_codes("8s 8d"), Category.TWO_PAIR)
    assert list(pair.ways.values()) == [2592, 1854, 165, 45]  # The published counts, out of 16,215.
    hits = [sum(pair.tried(Random(seed)).hits) for seed in range(10)]
    assert len(set(hits)) > 5
    assert sum(hits) / 10 == pytest.approx(287, abs=14)  # Three standard errors.


def test_the_worked_hand_keeps_its_cards_and_its_pot_adds_up():
    check, hands = begun("betting"), []
    while not check.over:
        question = check.question
        if check.step(check.place).ask.startswith("worked"):
            cards = question.deal if isinstance(question, KeepQuestion) else question.cards
            hands.append(cards or question.options[0].cards)
        check.play(answering(question, right_answer(question)))
        check.play(Next())
    assert len(hands) == 4 and len(set(hands)) == 1
    pots = [int(each.words[0]) for each in examples_in(course()["betting"])]
    assert pots == [4 * 5 + 2 * 10, 4 * 5 + 3 * 20, 80 + 20, 80 + 2 * 40]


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
    assert opens["Two pair, up to 10s"][1] > 0.9 > opens["King or ace high"][1]
    assert opens["Three of a kind"][0] < 0.5  # It often checks its best hands from the first seat.
    for seat in (0, 1):  # It bluffs with nothing, while a small pair checks.
        assert opens["No pair, up to queen high"][seat] > opens["Pair of 2s to 6s"][seat]
    assert any(0.1 < share < 0.9 for shares in opens.values() for share in shares)
    assert all(0 < bluffs[count][1] < 0.5 for count in (1, 2, 3))
