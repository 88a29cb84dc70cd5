"""How good a hand is, on one scale from 0 to 1: its chance against one opponent who draws sensibly."""

from functools import cache

import numpy as np

from engine.cards import Cards
from engine.deals import all_deals
from engine.goals import WinGoal, goal_totals
from engine.keeps import KEEPS_DRAWING, PAT, keep_cards, legal_keeps
from engine.odds import keep_means, keep_values
from engine.ranking import Category
from engine.rules import Rules, Wild
from engine.shapes import Floats, Ints, shapes
from engine.tables import built_once
from engine.win import MAX_OPPONENTS, pot_shares, strength_order

GOOD_DRAW = 0.16
"""Eight outs or more."""
DRAW_WORTH = 0.53
"""Before the draw, a good draw is played like a small pair."""
HEADS_UP = WinGoal(1)


@built_once
def standings(rules: Rules) -> Floats:
    """For each final shape, the share of sensibly drawn hands that it beats."""
    deals, order = all_deals(rules.wild), strength_order(rules)
    finals = deals.final_weights(deals.best_keeps(goal_totals(rules, HEADS_UP), rules), deals.chances)
    return pot_shares(np.bincount(order, finals).clip(min=0.0), 1).take(order)


@cache
def strength_groups(rules: Rules, about: int) -> Ints:
    """Each final shape's group, weakest first. Groups are finer at the top, and never mix categories."""
    standing = standings(rules).clip(max=1 - 1e-9)
    stretched = 0.6 * standing + 0.4 * np.minimum(1, -np.log10(1 - standing) / 3.5)
    return np.unique(
        shapes(rules.wild).categories * 2 * about + (stretched * about).astype(int), return_inverse=True
    )[1]


@cache
def made_hand_totals(wild: Wild) -> Floats:
    table = shapes(wild)
    return table.totals((table.categories >= Category.STRAIGHT).astype(float))


def standing(cards: Cards, rules: Rules) -> float:
    return float(standings(rules)[shapes(rules.wild).final_of(cards)])


def one_card_draw(deal: Cards, wild: Wild) -> tuple[Cards, float]:
    """The four cards that most often become a straight or better, and how often."""
    chances = keep_means(deal, wild, made_hand_totals(wild)).tolist()
    number = max(KEEPS_DRAWING[1].tolist(), key=chances.__getitem__)
    return keep_cards(deal, number), 0.0 if chances[PAT] else chances[number]


def promise(deal: Cards, rules: Rules) -> tuple[float, bool]:
    """A deal's worth before the draw, and whether that rests on a one-card draw."""
    values = keep_values(deal, rules, HEADS_UP).tolist()
    best = max(values[number] for number in legal_keeps(deal, rules))
    drawing = best < DRAW_WORTH and one_card_draw(deal, rules.wild)[1] >= GOOD_DRAW
    return (DRAW_WORTH if drawing else best), drawing


def winning_keep(deal: Cards, rules: Rules, opponents: int) -> Cards:
    values = keep_values(deal, rules, WinGoal(min(opponents, MAX_OPPONENTS))).tolist()
    return keep_cards(deal, max(reversed(legal_keeps(deal, rules)), key=values.__getitem__))
