from random import Random

import pytest

from data.shipped.scorings import shipped_scorings
from engine.cards.card import from_codes
from engine.cards.rules import STANDARD
from engine.odds.goals import POINTS, TABLE, PointsGoal, WinGoal
from lessons.grading import dilemmas
from lessons.grading.dilemmas import dilemma_faced, dilemma_of
from lessons.grading.explanations.citing import citation
from lessons.grading.explanations.feedback import rule_line, verdict_in_words, why_line
from lessons.grading.grades import Grade
from lessons.grading.verdicts import grade_keep
from tests.support.one_voice import check_one_voice, seeded_misses


@pytest.mark.parametrize(
    ("deal", "dilemma"),
    [
        ("Ks Kd 9c 5h 3d", dilemmas.KICKER),
        ("Kh Kd 9h 5h 3h", dilemmas.PAIR_OR_FLUSH),
        ("5h 5d 6c 7h 8s", dilemmas.PAIR_OR_STRAIGHT),
        ("5h 5d 6c 7h 9s", dilemmas.GUTSHOT),
        ("5h 6h 7h 8h 9s", dilemmas.BREAK_MADE),
        ("5h 6h 7h 8c 9s", dilemmas.MADE),
        ("Ah Jd 9s 5c 3d", dilemmas.NOTHING),
    ],
)
def test_dilemmas(deal, dilemma):
    assert dilemma_of(from_codes(deal)) == dilemma


def verdict(deal, keep, goal=POINTS):
    return grade_keep(from_codes(deal), from_codes(keep), STANDARD, goal)


def test_a_kept_kicker_is_filed_as_one_whatever_else_the_deal_offered():
    assert dilemma_faced(verdict("5h 5d 6c 7h 9s", "5h 5d 9s")) == dilemmas.KICKER


@pytest.mark.parametrize(
    ("deal", "keep", "goal", "words"),
    [
        (
            "8s 8d Kc 4h 2d", "8s 8d Kc", POINTS,
            "Mistake: keeping a kicker. Keep the pair and draw three. A kicker takes the place of a new "
            "card. Three of a kind or better: 13 times in 100, against 9 your way.",
        ),
        (
            "Ks 8s 6s 2s 4c", "Ks", POINTS,
            "Blunder: passing up a flush draw. Keep the four spades and draw one. Any card of that suit "
            "makes a flush. A flush or better: 19 times in 100, and hardly ever with yours.",
        ),
        (
            "6d 9d 7h 2s Ac", "9d", WinGoal(),
            "Mistake: keeping a lower card over a higher one. Keep just the ace and draw four. A higher card "
            "makes a higher pair. Ace high or better: every time, against 65 in 100 your way.",
        ),
    ],
)  # fmt: skip
def test_the_rule_comes_first_and_then_one_comparison(deal, keep, goal, words):
    graded = verdict(deal, keep, goal)
    assert f"{verdict_in_words(graded)} {why_line(graded)}" == words


def test_a_keep_that_only_happens_to_do_well_is_not_made_a_rule():
    graded = verdict("Qs Jd 8s 8d 8c", "Qs 8s 8d 8c", WinGoal())
    assert graded.grade == Grade.GOOD
    assert rule_line(graded) == "You could also keep just the three of a kind."


def test_a_rule_does_not_deny_the_better_keep_shown_beside_it():
    graded = verdict("6h Kc 2c 9c 7h", "Kc 9c 2c")
    assert graded.grade == Grade.GOOD
    assert rule_line(graded) == "Keep the three clubs and draw two."


def test_a_miss_at_a_table_is_taught_the_printed_cards_line():
    assert rule_line(verdict("As Kc Qc 4d 2d", "As 4d", TABLE)).startswith("Keep just the ace")


def test_a_draw_is_compared_by_the_hand_that_it_draws_to():
    assert why_line(verdict("Js Ts 7s 6s 2h", "Ts 7s 6s", TABLE)).startswith("A flush")
    assert why_line(verdict("Ks Qh Jc Th 2s", "", TABLE)).startswith("A straight")


def test_the_card_is_cited_or_the_deal_is_called_an_exception():
    assert str(citation(verdict("8s 8d Kc 4h 2d", "8s 8d Kc"))) == "Strategy card, line 3: A pair."
    assert citation(verdict("8s 8d Kc 4h 2d", "8s 8d", WinGoal(3))).source.startswith(
        "Strategy card for 3 opponents"
    )
    assert "This deal is an exception" in str(citation(verdict("As Qc Th 9s 5d", "Qc")))


def test_feedback_and_hints_point_the_way_of_the_verdict():
    """A benchmark reads 5,000, from every game."""
    for miss in seeded_misses(Random(1), 100, one_game_in=11):
        check_one_voice(miss)


@pytest.mark.parametrize(
    ("hand", "keep", "reason"),
    [
        ("Ad Qd 8s 5c 3h", "Ad Qd", "They can make a paying pair, or even a royal flush."),
        ("6h 8h 9h Ks 2c", "6h 8h 9h", "They can make a straight, a flush or a straight flush."),
    ],
)
def test_a_pay_table_is_given_its_own_reasons(hand, keep, reason):
    goal = PointsGoal(shipped_scorings()["jacks-or-better"])
    verdict = grade_keep(from_codes(hand), (), STANDARD, goal)
    assert (set(verdict.best.keep), rule_line(verdict).endswith(reason)) == (set(from_codes(keep)), True)
