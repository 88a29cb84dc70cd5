"""What deals of each worth draw, and what they end with: the prior for reading a range.

It is counted from a fixed sample of deals, so everything built on it is an estimate.
"""

from typing import NamedTuple

import numpy as np

from engine.cards import HAND_SIZE
from engine.goals import WinGoal, goal_totals
from engine.keeps import DRAWS, KEEPS_DRAWING, KEPT, PAT, WITHOUT_DISCARDS, draw_counts, legal_in_bulk
from engine.players.easy import KICKER_RATE
from engine.players.judging import DRAW_WORTH, GOOD_DRAW
from engine.ranking import Category
from engine.rules import Rules
from engine.shapes import Floats, Ints, shapes
from engine.standings import HEADS_UP, made_hand_totals, middle_standings, strength_groups
from engine.tables import built_once

_SAMPLE = 40_000
_WORTHS = 100
_GROUPS = 70
_ODD_DRAW = 0.001


class Outlook(NamedTuple):
    worths: Floats
    """Before the draw, by step."""
    standings: Floats
    """After it, by group."""
    groups: Ints
    sound: Floats
    """The chance of each (cards drawn, step of worth, final group)."""
    beginner: Floats


def outlook(rules: Rules) -> Outlook:
    return _outlook(rules.without_suits)


@built_once
def _outlook(rules: Rules) -> Outlook:
    table, wild, everyone = shapes(rules.wild), rules.wild, np.arange(_SAMPLE)
    decks = np.tile(np.array(wild.deck, dtype=np.int8), (_SAMPLE, 1))
    cards = np.random.default_rng(0).permuted(decks, axis=1)[:, : 2 * HAND_SIZE].astype(np.intp)
    deals, stocks = cards[:, :HAND_SIZE], cards[:, HAND_SIZE : 2 * HAND_SIZE]
    subsets, legal = table.of_many_subsets(deals), legal_in_bulk(deals, rules)

    def means(totals: Floats) -> Floats:
        return np.where(legal, WITHOUT_DISCARDS @ totals.take(subsets) / draw_counts(wild)[:, None], -1.0)

    worth, values = means(goal_totals(rules, HEADS_UP)).max(axis=0), means(goal_totals(rules, WinGoal(2)))
    hits = means(made_hand_totals(wild))
    chance = hits[KEEPS_DRAWING[1]].max(axis=0) * (hits[PAT] == 0)
    drawing = (worth < DRAW_WORTH) & (chance >= GOOD_DRAW)
    steps = (np.where(drawing, DRAW_WORTH, worth) * _WORTHS).astype(int).clip(max=_WORTHS - 1)
    sensible = np.where(drawing, 1, HAND_SIZE - KEPT[values[::-1].argmax(axis=0) ^ PAT])
    category = table.categories[subsets[PAT] - table.first_final]
    chasing = (category == Category.HIGH_CARD) & (chance > 0)
    values[KEEPS_DRAWING[1]] += hits[KEEPS_DRAWING[1]] * (drawing | chasing) * 10

    groups = strength_groups(rules, _GROUPS)
    size = int(groups.max()) + 1
    habits: tuple[list[Floats], list[Floats]] = [], []
    for count in DRAWS:
        numbers = KEEPS_DRAWING[count]
        keeps = numbers[values[numbers].argmax(axis=0)]
        finals = np.where(keeps[:, None] >> np.arange(HAND_SIZE) & 1, deals, stocks)
        cells = steps * size + groups[table.finals_of(finals)]
        for found, weights in zip(
            habits, (sensible == count, _beginner(count, category, chasing)), strict=True
        ):
            weights = (weights + _ODD_DRAW) * legal[keeps, everyone]
            found.append(np.bincount(cells, weights, _WORTHS * size).reshape(_WORTHS, size) / _SAMPLE)
    middles = middle_standings(rules, groups)
    return Outlook(
        (np.arange(_WORTHS) + 0.5) / _WORTHS, middles, groups, np.array(habits[0]), np.array(habits[1])
    )


def _beginner(count: int, category: Ints, chasing: np.ndarray) -> Floats:
    """How often Easy draws so many cards."""
    habits = {
        Category.HIGH_CARD: {2: 0.33, 3: 0.67},
        Category.ONE_PAIR: {2: KICKER_RATE, 3: 1 - KICKER_RATE},
        Category.TWO_PAIR: {1: 1.0},
        Category.THREE_OF_A_KIND: {1: KICKER_RATE, 2: 1 - KICKER_RATE},
        Category.FOUR_OF_A_KIND: {1: 1.0},
    }
    shares = np.array([habits.get(each, {0: 1.0}).get(count, 0.0) for each in Category])
    return np.where(chasing, float(count == 1), shares[category])
