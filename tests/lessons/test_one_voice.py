"""Whoever follows one source of advice is not marked wrong by another. `make bench` has the full sizes."""

from random import Random

import pytest

from engine.cards.rules import STANDARD
from engine.odds.goals import TableGoal, WinGoal
from lessons.grading.disguises import table_verdict
from tests.support.newcomer import (
    a_newcomers_misses,
    by_the_books,
    misses_by_the_books,
    misses_by_the_printed_card,
    printed_lines,
)


def test_the_books_keeps_are_never_a_miss_in_practice():
    assert misses_by_the_books(1000, Random(1)) == []


def test_the_card_that_opens_reads_as_a_books_and_answers_the_quiz_that_opens():
    assert printed_lines()[3:6] == ["A pair", "Four to a flush", "Four to an open straight"]
    assert misses_by_the_printed_card(100, Random(1)) == []


@pytest.mark.parametrize("seed", range(4))
def test_nothing_is_asked_of_a_newcomer_before_it_is_told(record, seed):
    assert a_newcomers_misses(record, seed) == []


@pytest.mark.parametrize("goal", [WinGoal(1), WinGoal(3), TableGoal(3)], ids=str)
def test_the_books_keeps_are_never_a_miss_in_a_match_whether_or_not_anyone_has_bet(goal):
    rng = Random(1)
    for deal in (tuple(rng.sample(range(52), 5)) for _ in range(300)):
        assert table_verdict(deal, tuple(by_the_books(deal, rng)), STANDARD, goal, betting=False).grade.right
