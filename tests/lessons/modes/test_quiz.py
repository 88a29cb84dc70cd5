from collections import Counter
from random import Random

import pytest

from engine.cards.ranking import Category
from engine.odds.goals import POINTS
from engine.odds.scoring import ScoreRow, Scoring
from lessons.grading.dilemmas import dilemma_of
from lessons.grading.keep_kinds import keep_kind
from lessons.grading.rating import Rating
from lessons.modes.quiz import LIVES, Quiz, best_survival, new_quiz
from lessons.questions.twins import cards_changed
from lessons.stored.events import Hint, Next
from lessons.stored.quiz import VARIED, StartQuiz
from lessons.stored.settings import Settings
from tests.support import answering, marks_for, replayed, right_answer, wrong_answer
from tests.support.learners import FOR_SCORES
from tests.support.quiz_players import full_card, pair_or_highest, played_quiz, ratings_by_round


def test_one_plain_rule_rates_far_below_the_full_card():
    """`make bench` has more seeds, and the gap after a single round."""
    for seed in range(2):
        plain, expert = (ratings_by_round(player, seed, 3)[-1] for player in (pair_or_highest, full_card))
        assert expert - plain >= 300


def test_hands_come_in_pairs_that_differ_in_one_thing_and_take_other_keeps():
    quizzes = [played_quiz(right_answer, Random(seed), StartQuiz(opponents=VARIED)) for seed in range(3)]
    pairs = [pair for quiz in quizzes for pair in zip(quiz.questions[::2], quiz.questions[1::2], strict=True)]
    twins = [pair for pair in pairs if cards_changed(pair) is not None]
    assert len(twins) >= 0.9 * len(pairs)  # A few hands have no twin with a clear answer.
    for first, second in twins:
        assert len(cards_changed([first, second])) + (first.goal != second.goal) == 1
        marks = [marks_for(each.deal.value, full_card(each)) for each in (first, second)]
        assert marks[0] != marks[1]
    assert {each.goal.opponents for quiz in quizzes for each in quiz.questions} == {1, 2, 3, 5}


def test_a_mixed_round_ends_with_an_everyday_hand_even_for_an_expert():
    for seed in range(4):
        quiz = Quiz(new_quiz(StartQuiz(), Settings(), Rating(2100), Random(seed)))
        while len(quiz.questions) < quiz.length - 1:
            quiz.play(answering(quiz.question, right_answer(quiz.question)))
            quiz.play(Next())
        assert dilemma_of(quiz.question.deal.value).key in ("kicker", "two-pair", "trips")


@pytest.mark.parametrize("theme", ["kicker", "two-pair", "trips", "made", "gutshot"])
def test_no_theme_has_one_kind_of_answer(theme):
    questions = played_quiz(right_answer, Random(1), StartQuiz(theme)).questions
    [(_, commonest)] = Counter(keep_kind(right_answer(each)) for each in questions).most_common(1)
    assert commonest <= 6


def test_a_chosen_table_stays_and_the_goal_follows_the_aim():
    assert {
        each.goal.opponents for each in played_quiz(right_answer, Random(1), StartQuiz(opponents=4)).questions
    } == {4}
    assert Quiz(new_quiz(StartQuiz(), FOR_SCORES, Rating(), Random(1))).goal.name == "points"


def test_a_survival_run_gets_harder_and_ends_at_the_third_miss():
    quiz, steps = Quiz(new_quiz(StartQuiz(survival=True), Settings(), Rating(), Random(1))), []
    assert quiz.play(Hint()) == []
    while not quiz.over:
        respond = wrong_answer if len(quiz.questions) in (2, 9, 24) else right_answer
        steps += quiz.play(answering(quiz.question, respond(quiz.question))) + quiz.play(Next())
    difficulties = [each.difficulty for each in quiz.questions]
    assert sum(difficulties[-6:]) / 6 > sum(difficulties[:6]) / 6 + 500
    assert (len(quiz.missed), best_survival([replayed(quiz, steps).result])) == (LIVES, 21)


def test_a_scoring_that_pays_for_nothing_reachable_is_asked_for_the_usual_points():
    settings = FOR_SCORES.with_scoring(Scoring("Unreachable", (ScoreRow(1, Category.FIVE_OF_A_KIND),)))
    assert Quiz(new_quiz(StartQuiz(), settings, Rating(), Random(1))).question.goal.value == POINTS
