"""Review brings back the very thing that was missed, and only what is still a miss."""

from random import Random
from unittest.mock import patch

import pytest

from data.store.history import mastery_of, review_items, review_plan
from engine.cards.card import from_codes
from engine.cards.rules import STANDARD
from engine.odds.goals import TABLE, WinGoal
from lessons.grading.keep_kinds import KeepKind, keep_kind
from lessons.grading.rating import Rating
from lessons.modes.quiz import Quiz, new_quiz
from lessons.modes.review import Review, new_review
from lessons.progress.skills import leaks
from lessons.progress.trend import trend
from lessons.questions import table_rules
from lessons.questions.counting import outs_question
from lessons.questions.keeps import set_keep_question
from lessons.questions.rankings import name_question
from lessons.stored.quiz import StartQuiz
from lessons.stored.rounds import Focus
from lessons.stored.settings import Settings
from lessons.wording.units import Unit
from tests.support import add_games, answering, right_answer, wrong_answer
from tests.support.learners import NOW, played_through, practice_log, sloppy, table_of

HOUR_AGO = NOW.timestamp() - 3600


def log_of(questions, answer):
    quiz = Quiz(new_quiz(StartQuiz(), Settings(), Rating(), Random(1), focus=Focus("Set", tuple(questions))))
    return played_through(quiz, lambda: answering(quiz.question, answer(quiz.question)), HOUR_AGO)


def asked_again(record, questions, answer=wrong_answer):
    add_games(record, [log_of(questions, answer)])
    return review_items(record, NOW, Random(2), None)


def test_each_missed_word_comes_back(record):
    items = asked_again(
        record, [table_rules.word_question(Random(1), word=word) for word in ("Open", "Blind")]
    )
    assert {each.question.options[each.question.answer[0]].label for each in items} == {"Open", "Blind"}


def test_each_missed_count_comes_back(record):
    kinds = {KeepKind.FLUSH_DRAW, KeepKind.GUTSHOT, KeepKind.TWO_PAIR}
    items = asked_again(record, [outs_question(Random(1), kind) for kind in sorted(kinds)])
    assert {keep_kind(each.question.cards.value) for each in items} == kinds


def test_each_missed_rule_comes_back(record):
    asks = [table_rules.least_raise_question, table_rules.all_in_question, table_rules.highest_card_question]
    questions = [ask(Random(1)) for ask in asks]
    assert {each.question.prompt for each in asked_again(record, questions)} == {
        each.prompt for each in questions
    }


@pytest.mark.parametrize(
    ("skill", "question"),
    [
        ("wheel", name_question("wheel", from_codes("Ac 2d 3s 4c 5h"), STANDARD)),
        ("outs", outs_question(Random(1), KeepKind.FLUSH_DRAW)),
    ],
)
def test_a_right_answer_in_review_moves_the_skill_on_the_map(record, skill, question):
    review = Review(new_review(asked_again(record, [question], lambda _: (0,)), Random(1)))
    answer = lambda: answering(review.question, right_answer(review.question))  # noqa: E731
    add_games(record, [played_through(review, answer, HOUR_AGO + 600)])
    assert mastery_of(record).strengths[skill][:3] == (1, 2, 1)


def test_an_old_miss_that_is_right_at_a_table_is_no_leak_and_is_not_reviewed(record):
    keeps = {"9s 8d 7c 6h Kd": "9s 8d 7c 6h", "Ks Kd 9c 5h 3d": "Ks Kd 9c 5h"}
    questions = [set_keep_question(from_codes(deal), STANDARD, WinGoal()) for deal in keeps]
    with patch("lessons.grading.disguises.is_right_at_a_table", return_value=False):  # As it was graded then.
        log = log_of(questions, lambda question: from_codes(keeps[question.deal]))
    add_games(record, [log])
    assert not table_of([log])["right"].any()
    assert [each.slip.key for each in leaks(table_of([log]), Unit.WIN)] == ["kept-kicker"]
    assert [each.slip.key for each in review_plan(record, NOW).today] == ["kept-kicker"]
    assert [each.question.goal.value for each in review_items(record, NOW, Random(1), None)] == [TABLE]


def test_progress_counts_what_the_run_counted():
    log = practice_log(sloppy(1), Random(3), HOUR_AGO, 20, Settings())
    right = sum(step.decision.right for step in log.log.moves if step.decision)
    assert 0 < right < 20 and trend(table_of([log])).figures.startswith(f"{right} of 20 right.")


def test_no_word_is_offered_beside_one_that_its_meaning_fits_too():
    offered = (table_rules.word_question(Random(seed), word="Blind").options for seed in range(100))
    assert "Ante" not in {option.label for options in offered for option in options}
