"""Final hands on one scale from 0 to 1, and in groups along it. The players and the solver share both."""

from functools import cache

import numpy as np

from engine.deals import all_deals
from engine.goals import WinGoal
from engine.ranking import Category
from engine.rules import Rules, Wild
from engine.shapes import Floats, Ints, numbered_pairs, shapes
from engine.tables import built_once
from engine.win import pot_shares, strength_order

HEADS_UP = WinGoal(1)

# Groups are cut evenly from a blend of two scales: the standing itself, and how rare a better hand is, in
# powers of ten. The second spreads out the strong hands, which the largest pots are played with.
_STANDING_WEIGHT = 0.6
_RARITY_WEIGHT = 0.4
_MOST_RARITY = 3.5  # One hand in about 3,000.
_HIGHEST_STANDING = 1 - 1e-9  # Keeps the logarithm finite.


def standings(rules: Rules) -> Floats:
    """For each final shape, the share of sensibly drawn hands that it beats."""
    return _standings(rules.without_suits)


@built_once
def _standings(rules: Rules) -> Floats:
    deals, order = all_deals(rules.wild), strength_order(rules)
    keeps = deals.best_keeps(HEADS_UP.worths(rules), rules)
    by_strength = np.bincount(order, deals.final_weights(keeps, deals.chances)).clip(min=0.0)
    return pot_shares(by_strength, opponents=1).take(order)


def stretched_standings(rules: Rules) -> Floats:
    """For each final shape, its place on the scale from 0 to 1 that groups are cut from."""
    standing = standings(rules).clip(max=_HIGHEST_STANDING)
    rarity = np.minimum(1, -np.log10(1 - standing) / _MOST_RARITY)
    return np.asarray(_STANDING_WEIGHT * standing + _RARITY_WEIGHT * rarity)


@cache
def strength_groups(rules: Rules, about: int) -> Ints:
    """Each final shape's group, weakest first. Groups are finer at the top, and never mix categories."""
    steps = (stretched_standings(rules) * about).astype(int)
    return numbered_pairs(shapes(rules.wild).categories, steps)


def middle_standings(rules: Rules, groups: Ints) -> Floats:
    """For each group, the mean standing of its shapes."""
    return np.bincount(groups, standings(rules)) / np.bincount(groups)


@cache
def made_hand_totals(wild: Wild) -> Floats:
    """For each shape, how many hands that contain it are a straight or better."""
    table = shapes(wild)
    return table.totals((table.categories >= Category.STRAIGHT).astype(float))
