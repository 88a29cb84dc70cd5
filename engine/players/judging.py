"""How good a hand is, on one scale from 0 to 1: its chance against one opponent who draws sensibly."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.cards.card import Cards
from engine.cards.rules import Rules, Wild
from engine.odds.goals import AgainstOpponents, Goal, TableGoal, WinGoal
from engine.odds.keep_odds import keep_means, keep_values
from engine.odds.keeps import KEEPS_DRAWING, PAT, first_best, keep_cards, legal_keeps
from engine.odds.opponents import MAX_OPPONENTS
from engine.odds.percentiles import HEADS_UP, made_hand_totals, percentiles
from engine.odds.shapes import Flags, Floats, Ints, shapes
from engine.table.play import Play

GOOD_DRAW = 0.16
"""The least chance of hitting that makes a one-card draw good: eight outs or more."""
DRAW_WORTH = 0.53
"""The worth given to a good draw before the draw, which is that of a small pair."""


class Promise(NamedTuple):
    worth: float
    drawing: bool


class OneCardDraw(NamedTuple):
    keep: Cards
    chance: float
    """The chance of making a straight or better; 0 for a deal that has one already."""


def percentile(cards: Cards, rules: Rules) -> float:
    return float(percentiles(rules)[shapes(rules.wild).final_of(cards)])


def one_card_draw(deal: Cards, wild: Wild) -> OneCardDraw:
    """Returns the four cards that most often become a straight or better, and how often they do.

    The chance is given as 0 for a deal that is a straight or better already.
    """
    hits = keep_means(deal, wild, made_hand_totals(wild)).tolist()
    number = max(KEEPS_DRAWING[1].tolist(), key=hits.__getitem__)
    return OneCardDraw(keep_cards(deal, number), 0.0 if hits[PAT] else hits[number])


def one_card_chances(hits: Floats) -> Floats:
    """Returns each deal's best chance of a straight or better by drawing one card; 0 if it has one already.

    `hits` is that chance for each of the 32 keeps (rows) of each deal (columns).
    """
    return np.where(hits[PAT] > 0, 0.0, hits[KEEPS_DRAWING[1]].max(axis=0))


def rests_on_draw(best: Floats | float, draw_chance: Floats | float) -> Flags | bool:
    """Says whether a deal is a weak hand with a good one-card draw, and so is valued like a small pair.

    `best` is its best keep's chance to win, and `draw_chance` its chance to draw a straight or better.
    """
    return (best < DRAW_WORTH) & (draw_chance >= GOOD_DRAW)


@lru_cache(maxsize=256)  # A player asks at every turn, and again to give the reason.
def promise(deal: Cards, rules: Rules) -> Promise:
    """Returns a deal's chance to beat one opponent after its best draw, and whether it is a drawing hand.

    A drawing hand is weak but has a good one-card draw. It is given the worth of a small pair instead.

    >>> from engine import STANDARD, parse_hand
    >>> promise(parse_hand("9h 8h 5h 3h 2c"), STANDARD)
    Promise(worth=0.53, drawing=True)
    """
    values = keep_values(deal, rules, HEADS_UP).tolist()
    best = max(map(values.__getitem__, legal_keeps(deal, rules)))
    if rests_on_draw(best, one_card_draw(deal, rules.wild).chance):
        return Promise(DRAW_WORTH, drawing=True)
    return Promise(best, drawing=False)


@lru_cache(maxsize=256)
def best_keep(deal: Cards, rules: Rules, goal: Goal) -> Cards:
    """Returns the legal keep that is worth most for the goal; of equals, the one holding the later cards."""
    values = keep_values(deal, rules, goal).tolist()
    return keep_cards(deal, max(reversed(legal_keeps(deal, rules)), key=values.__getitem__))


def winning_keep(deal: Cards, rules: Rules, opponents: int) -> Cards:
    return best_keep(deal, rules, WinGoal(min(opponents, MAX_OPPONENTS)))


def goal_at_the_draw(play: Play) -> AgainstOpponents:
    """Returns `TableGoal` where there is betting, and `WinGoal` where only the showdown counts."""
    return (TableGoal if play.pot else WinGoal)(len(play.live) - 1)


def winning_keeps(values: Floats) -> Ints:
    """Returns the number of each deal's best keep, from values by (keep, deal); of equals, the highest."""
    return PAT - first_best(values[::-1])
