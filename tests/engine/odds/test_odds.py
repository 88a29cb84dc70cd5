from collections import Counter
from itertools import combinations
from math import comb
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from data.shipped.scorings import shipped_scorings
from engine.cards.card import JOKER, from_codes
from engine.cards.ranking import Category
from engine.cards.rules import CLASSIC, STANDARD, DrawLimit, Rules, Wild
from engine.odds.deals import all_deals
from engine.odds.goals import PointsGoal, WinGoal, par
from engine.odds.keep_odds import odds, outs
from tests.engine import oracle
from tests.support.generated import dealt

POINTS = (0, 1, 2, 3, 5, 6, 8, 20, 40, 80, 100)


def by_keep(hand, rules=STANDARD):
    return {frozenset(each.keep): each for each in odds(from_codes(hand), rules)}


@pytest.mark.parametrize("wild", Wild)
def test_odds_match_dealing_out_every_draw(wild):
    rng = Random(wild)
    deal = tuple(rng.sample(wild.deck[4:52], 4)) + (wild.cards[:1] or (0,))
    stock = [card for card in wild.deck if card not in deal]
    held = oracle.value(deal, wild)[0]
    for each in odds(deal, STANDARD.with_wild(wild)):
        if len(each.keep) >= 2:
            draws = combinations(stock, 5 - len(each.keep))
            made = Counter(oracle.value(each.keep + draw, wild)[0] for draw in draws)
            assert each.counts == tuple(made[category] for category in range(11))
            assert each.value == sum(POINTS[category] * made[category] for category in made) / each.draws
            assert each.improve == sum(made[category] for category in made if category > held) / each.draws


def test_drawing_four_matches_dealing_it_out():
    deal = from_codes("Ah Kd 9s 5c 3d")
    draws = combinations([card for card in range(52) if card not in deal], 4)
    made = Counter(oracle.value((deal[0], *draw))[0] for draw in draws)
    assert by_keep("Ah Kd 9s 5c 3d")[frozenset(deal[:1])].counts == tuple(made[each] for each in range(11))


@given(dealt(), st.permutations(range(5)), st.permutations(range(4)))
def test_odds_hold_under_card_order_and_suit_swaps(game, order, suits):
    rules, deal = game

    def swap(cards):
        return tuple(card if card == JOKER else card - card % 4 + suits[card % 4] for card in cards)

    before = {frozenset(swap(each.keep)): (each.counts, each.value) for each in odds(deal, rules)}
    after = odds(swap(deal[place] for place in order), rules)
    assert {frozenset(each.keep): (each.counts, each.value) for each in after} == before
    assert all(each.draws == comb(len(rules.wild.deck) - 5, 5 - len(each.keep)) for each in after)


@pytest.mark.parametrize(
    ("rules", "hand", "count"),
    [
        (STANDARD, "Ah Kd 9s 5c 3d", 32),
        (CLASSIC, "Ah Kd 9s 5c 3d", 27),
        (CLASSIC, "Qh Kd 9s 5c 3d", 26),
        (CLASSIC.with_wild(Wild.DEUCES), "Qh Kd 9s 5c 2d", 27),
        (Rules(draw_limit=DrawLimit.THREE), "Ah Kd 9s 5c 3d", 26),
    ],
)
def test_only_legal_keeps_are_listed(rules, hand, count):
    assert len(by_keep(hand, rules)) == count


def test_published_chances():
    keeps = by_keep("Ks Kd 9c 5h 3d")
    assert round(keeps[frozenset(from_codes("Ks Kd"))].improve, 3) == 0.287
    assert round(keeps[frozenset(from_codes("Ks Kd 9c"))].improve, 3) == 0.259
    deal = from_codes("5h 6h 7h 8h Kd")
    found = {category: len(cards) for category, cards in outs(deal, deal[:4]).items()}
    assert found == {
        Category.STRAIGHT_FLUSH: 2,
        Category.FLUSH: 7,
        Category.STRAIGHT: 6,
        Category.ONE_PAIR: 12,
    }


def test_the_suit_distinct_deals_stand_for_the_whole_deck():
    assert len(all_deals(Wild.NONE).cards) == 134_459
    assert [all_deals(wild).counts.sum() for wild in Wild] == [comb(len(wild.deck), 5) for wild in Wild]


@pytest.mark.parametrize(
    ("rules", "scoring", "expected"),
    [
        (STANDARD, "default", 1.27141875),
        (CLASSIC, "default", 1.26908423),
        (STANDARD, "jacks-or-better", 0.99543904),
        (STANDARD, "double-double-bonus", 0.98980783),
        (STANDARD.with_wild(Wild.DEUCES), "deuces-wild", 1.00761961),
    ],
)
def test_par_matches_the_published_returns(rules, scoring, expected):
    assert par(rules, PointsGoal(shipped_scorings()[scoring])) == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize(
    ("name", "percent"),
    [
        ("jacks-or-better-8-5", 97.2984),
        ("bonus-poker", 99.1660),
        ("double-bonus", 100.1725),
        ("joker-poker", 100.6463),
        ("bonus-deuces", 99.4502),
    ],
)
def test_a_pay_table_has_its_published_return(name, percent):
    table = shipped_scorings()[name]
    assert round(100 * par(STANDARD.with_wild(table.wild), PointsGoal(table)), 4) == percent


def test_points_and_winning_ask_for_different_keeps():
    deal = from_codes("Ah Kd 9s 5c 3d")
    assert odds(deal)[0].keep == from_codes("9s")
    assert odds(deal, STANDARD, WinGoal())[0].keep == from_codes("Ah Kd")
