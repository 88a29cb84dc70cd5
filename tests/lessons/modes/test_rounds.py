from random import Random

from lessons.grading.rating import Rating
from lessons.modes.drills import Drill, best_sprints, new_drill
from lessons.modes.quiz import Quiz, new_quiz
from lessons.stored.drills import StartDrill
from lessons.stored.events import Hint, Next, Swap
from lessons.stored.quiz import StartQuiz
from lessons.stored.rounds import Pick
from lessons.stored.settings import Settings
from tests.support import marks_for


def quiz(seed=1, rating=None):
    return Quiz(new_quiz(StartQuiz(), Settings(), rating or Rating(), Random(seed)))


def answer(game, right):
    question = game.question
    best = question.keeps[0].keep
    # Turning the best keep inside out is never close to it.
    marks = marks_for(question.deal.value, best if right else set(question.deal.value) - set(best))
    return game.play(Swap(marks=marks)) + game.play(Next())


def test_only_unhinted_first_attempts_move_the_rating():
    game = quiz()
    game.play(Hint())
    answer(game, right=False)
    assert game.rating == Rating()
    answer(game, right=True)
    assert game.rating.value > Rating().value
    assert game.rating.deviation < Rating().deviation
    retry = Quiz(game.retry_setup(Random()))
    assert (retry.length, retry.question) == (1, game.questions[0])
    assert answer(retry, right=True)[0].decision.retry
    assert (retry.finished, retry.rating) == (True, game.rating)


def test_hints_come_in_four_steps_then_toggle():
    game, seen = quiz(), []
    for _ in range(6):
        game.play(Hint())
        seen.append((game.hints, game.hint_shown))
    assert seen == [(1, True), (2, True), (3, True), (4, True), (4, False), (4, True)]


def test_an_answer_that_the_hints_gave_away_is_retried():
    game = quiz()
    for asked in range(3):
        for _ in range(asked):
            game.play(Hint())
        answer(game, right=True)
    assert game.retry_setup(Random()).again == (game.questions[2],)


def test_simulated_learners_end_up_rated_in_order():
    ratings = []
    for skill in (900, 1300, 1700, 2100):
        rng, rating = Random(skill), Rating()
        for seed in range(6):
            game = quiz(seed, rating)
            while not game.over:
                answer(game, rng.random() < Rating(skill).chance(game.question.difficulty))
            rating = game.rating
        assert abs(rating.value - skill) < 2 * rating.margin
        ratings.append(rating.value)
    assert ratings == sorted(ratings)


def test_a_sprint_ends_on_the_clock_and_records_mix_ups():
    drill = Drill(new_drill(StartDrill(sprint=True, now=100), Settings(), Random(1)))
    for _ in range(3):
        drill.play(Pick(drill.question.answer[0], now=110))
    right = drill.question.options[drill.question.answer[0]]
    wrong = (drill.question.answer[0] + 1) % 10
    miss = drill.play(Pick(wrong, now=159))[0].decision
    assert (miss.answer, miss.choice) == (right.stands_for, drill.question.options[wrong].stands_for)
    drill.play(Pick(drill.question.answer[0], now=162))
    assert best_sprints([drill.result]) == {("name", 1): 2}


def test_a_theme_with_no_clear_answer_for_the_table_is_asked_for_points():
    game = Quiz(new_quiz(StartQuiz("trips"), Settings(), Rating(), Random(1)))
    assert (game.goal.name, game.question.goal.value.name) == ("table", "points")
