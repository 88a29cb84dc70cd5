"""Puts final hands on a scale from 0 to 1, and groups them along it, for the players and the solver."""

from functools import cache

import numpy as np

from engine.caching import built_once
from engine.cards.ranking import Category
from engine.cards.rules import Rules, Wild
from engine.odds.deals import all_deals
from engine.odds.goals import WinGoal
from engine.odds.opponents import pot_shares, strength_order
from engine.odds.shapes import Floats, Ints, numbered_pairs, shapes

HEADS_UP = WinGoal(1)

# Groups are cut evenly from a blend of two scales: the percentile itself, and how rare a better hand is, in
# powers of ten. The second spreads out the strong hands, which the largest pots are played with.
_PERCENTILE_WEIGHT = 0.6
_RARITY_WEIGHT = 0.4
_MOST_RARITY = 3.5  # One hand in about 3,000.
_HIGHEST_PERCENTILE = 1 - 1e-9  # Keeps the logarithm finite.


@built_once
def percentiles(rules: Rules) -> Floats:
    """Returns, for each kind of five-card hand, how often it beats one opponent who has drawn sensibly.

    A tie counts half. The hands are in the order of `Shapes.finals`.
    """
    if rules != rules.for_shared_tables:
        return percentiles(rules.for_shared_tables)
    deals, order = all_deals(rules.wild), strength_order(rules)
    keeps = deals.best_keeps(HEADS_UP.worths(rules), rules)
    by_strength = np.bincount(order, deals.final_weights(keeps, deals.chances)).clip(min=0.0)
    return pot_shares(by_strength, opponents=1).take(order)


def stretched_percentiles(rules: Rules) -> Floats:
    """Returns each final hand's percentile, rescaled from 0 to 1 so that strong hands lie further apart."""
    percentile = percentiles(rules).clip(max=_HIGHEST_PERCENTILE)
    rarity = np.minimum(1, -np.log10(1 - percentile) / _MOST_RARITY)
    return np.asarray(_PERCENTILE_WEIGHT * percentile + _RARITY_WEIGHT * rarity)


@cache
def strength_groups(rules: Rules, about: int) -> Ints:
    """Sorts final hands into roughly `about` groups of like strength, and returns each one's group number.

    Group 0 is the weakest. The groups get narrower toward the top, and none mixes two categories.
    """
    steps = (stretched_percentiles(rules) * about).astype(int)
    return numbered_pairs(shapes(rules.wild).categories, steps)


def middle_percentiles(rules: Rules, groups: Ints) -> Floats:
    """Returns the mean percentile of each group of final hands. `groups` holds each final shape's group."""
    return np.bincount(groups, percentiles(rules)) / np.bincount(groups)


@cache
def made_hand_totals(wild: Wild) -> Floats:
    """Counts, for each shape of up to five cards, the hands that contain it and are a straight or better."""
    return shapes(wild).totals(shapes(wild).categories >= Category.STRAIGHT)
