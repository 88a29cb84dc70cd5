import re
from random import Random

import numpy as np
import pytest

from data.shipped.scorings import shipped_scorings
from engine.cards.card import from_codes
from engine.cards.rules import CLASSIC, STANDARD, Wild
from engine.errors import Illegal
from engine.odds.goals import POINTS, TABLE, PointsGoal, WinGoal, par
from engine.odds.keep_odds import odds
from engine.strategy.card import StrategyCard
from engine.strategy.lines import ANY_LEVEL, Line, Loose, Measure
from engine.strategy.pricing import follow, lines_taken
from engine.strategy.search import find_card, find_cards
from engine.strategy.words import line_name
from lessons.grading.books import BOOKS_CARD
from lessons.grading.card.report import report
from lessons.grading.card.shelf import cards_for, ready_cards
from tests.support import EVERY_GAME
from tests.support.usual_cards import usual_games

JACKS, DEUCES = (PointsGoal(shipped_scorings()[name]) for name in ("jacks-or-better", "deuces-wild"))
DEUCES_WILD = STANDARD.with_wild(Wild.DEUCES)


@pytest.mark.parametrize(
    ("goal", "lines", "share"), [(POINTS, 10, 0.999), (WinGoal(3), 10, 0.999), (WinGoal(), 8, 0.9995)]
)
def test_a_short_card_keeps_nearly_all_of_perfect_play(goal, lines, share):
    card = cards_for(STANDARD, goal).short
    priced = report(card, STANDARD, goal)
    assert sum(not line.closes for line in card.lines) <= lines
    assert priced.perfect == pytest.approx(par(STANDARD, goal), abs=2e-3 if goal.name == "win" else 1e-9)
    assert priced.value >= share * priced.perfect


def test_eighteen_lines_match_the_published_simple_strategy_for_jacks_or_better():
    card = find_card(STANDARD, JACKS, 19)
    priced = report(card, STANDARD, JACKS)
    assert len(card.lines) <= 19
    assert priced.value >= 0.9946
    assert priced.perfect == pytest.approx(0.995439, abs=1e-6)


def test_deuces_wild_is_grouped_by_the_deuces_held():
    card = cards_for(DEUCES_WILD, DEUCES).short
    assert [line.held for line in card.lines if line.closes] == [0, 1, 2, 3, 4]
    assert report(card, DEUCES_WILD, DEUCES).value >= 1.005


@pytest.mark.parametrize(
    ("goal", "share"), [(POINTS, 0.99), (TABLE, 0.99), (WinGoal(), 0.985)], ids=["points", "table", "win"]
)
def test_the_search_gives_the_shipped_cards_and_the_full_one_is_nearly_always_right(goal, share):
    """`make soak` searches for all that are shipped."""
    found = find_cards(STANDARD, goal)
    assert found.full == ready_cards(STANDARD, goal).full
    assert ready_cards(STANDARD, goal).short == (BOOKS_CARD if goal == TABLE else found.short)
    assert report(found.full, STANDARD, goal).right >= share


@pytest.mark.parametrize(
    ("rules", "goal"),
    [(STANDARD, POINTS), (CLASSIC.with_wild(Wild.BUG), WinGoal(2)), (DEUCES_WILD, DEUCES)],
    ids=["usual", "classic with the bug", "deuces"],
)
def test_the_price_is_that_of_reading_the_card_deal_by_deal(rules, goal):
    card = cards_for(rules, goal).full
    followed = follow(card, rules, goal)
    worths = followed.best_worths - followed.losses
    for deal in Random(1).sample(range(len(worths)), 300):
        cards = tuple(followed.cards[deal].tolist())
        place, keeps = card.read(cards)
        by_keep = {frozenset(each.keep): each.value for each in odds(cards, rules, goal)}
        assert place == followed.places[deal]
        assert max(by_keep[frozenset(keep)] for keep in keeps) == pytest.approx(worths[deal])


def test_a_card_that_swaps_everything_is_worth_a_new_deal():
    """By the published frequencies of the hands."""
    card = StrategyCard(Wild.NONE, (Line(Loose(0, Measure.NONE), ANY_LEVEL),))
    dealt = {1: 1_098_240, 2: 123_552, 3: 54_912, 4: 10_200, 5: 5_108, 6: 3_744, 7: 624, 8: 36, 9: 4}
    points = {row.hand: row.points for row in POINTS.scoring.rows}
    mean = sum(points[category] * count for category, count in dealt.items()) / 2_598_960
    assert report(card, STANDARD, POINTS).value == pytest.approx(mean)


def test_every_usual_game_has_cards_with_words_for_each_line():
    for rules, goal in usual_games():
        for card in ready_cards(rules, goal):
            names = [(line.held, line_name(card, place)) for place, line in enumerate(card.lines)]
            assert len(set(names)) == len(names), names
            assert not any(re.search(r"None|-99|  |\) \(|open at both ends.*ace", name) for _, name in names)


def test_too_few_lines_for_the_wild_cards_are_refused():
    with pytest.raises(Illegal, match="at least 5 lines"):
        find_card(DEUCES_WILD, DEUCES, 4)


@pytest.mark.parametrize("deal", ["2h 2d 2c 9s 9h", "2h 2d 2c Ah Kh"])
def test_no_card_for_winning_breaks_five_of_a_kind_or_a_royal_flush(deal):
    cards = from_codes(deal)
    for opponents in range(1, 8):
        for card in ready_cards(DEUCES_WILD, WinGoal(opponents)):
            assert [set(keep) for keep in card.read(cards).keeps] == [set(cards)]


@pytest.mark.parametrize("rules", EVERY_GAME[::2], ids=lambda rules: rules.label)
def test_reading_many_deals_at_once_agrees_with_reading_each(rules):
    rng, deck = Random(1), rules.wild.deck
    deals = [tuple(rng.sample(rng.choice([deck, deck[:12], deck[-16:]]), 5)) for _ in range(150)]
    for card in cards_for(rules, WinGoal(3)):
        assert lines_taken(card, np.array(deals)).tolist() == [card.read(deal).place for deal in deals]
