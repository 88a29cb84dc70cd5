import re
from random import Random

import pytest

from data.shipped.scorings import shipped_scorings
from engine.cards import from_codes
from engine.goals import POINTS, PointsGoal, WinGoal
from engine.rules import STANDARD, Wild
from lessons.grading import dilemmas
from lessons.grading.dilemmas import dilemma_faced, dilemma_of
from lessons.grading.explanations.reasons import explain
from lessons.grading.verdicts import grade_keep, ranked_keeps
from tests.support import EVERY_GAME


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


def test_an_explanation_gives_both_draws_and_the_difference():
    assert explain(verdict("Jh Jc 8h 5h 2h", "Jh 8h 5h 2h", WinGoal())).startswith(
        "Keeping J♥ J♣ (a pair) draws three cards and improves to two pair or better 28.7% of the time. "
        "Keeping J♥ 8♥ 5♥ 2♥ (four to a flush) draws one card and makes a flush with 9 of the 47 cards left "
        "(19.1%). The sure thing counts most: the best keep always ends with a pair"
    )


@pytest.mark.parametrize("rules", EVERY_GAME[::2], ids=lambda rules: rules.label)
def test_every_keep_has_three_sentences_whose_comparison_points_the_right_way(rules):
    rng = Random(1)
    goals = [WinGoal(), *map(PointsGoal, shipped_scorings().values())]
    for _ in range(200):
        deal, goal = (
            tuple(rng.sample(rng.choice([rules.wild.deck, rules.wild.deck[-21:]]), 5)),
            rng.choice(goals),
        )
        keeps = ranked_keeps(deal, rules, goal)
        words = explain(grade_keep(deal, rng.choice([keeps[0], rng.choice(keeps)]).keep, rules, goal))
        sentences = re.split(r"\. (?=[A-Z])", words)
        assert len(sentences) == 3, words
        if len(figures := re.findall(r"\d+\.\d+|\d+(?=%)", sentences[2])) == 2:
            assert float(figures[0]) >= float(figures[1]), words


def test_a_hand_that_scores_nothing_is_no_aim():
    scoring = shipped_scorings()["deuces-wild"]
    deal, keep = from_codes("6c 6d 9s Jd Ks"), from_codes("6c 6d")
    assert "improves to three of a kind or better" in explain(
        grade_keep(deal, keep, STANDARD.with_wild(Wild.DEUCES), PointsGoal(scoring))
    )
