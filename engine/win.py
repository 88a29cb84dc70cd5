"""The model behind the win goal: what a final hand is worth against opponents who draw sensibly.

Each opponent gets an independent deal, makes the keep that wins most often against the rest, and
stays to the showdown. Cards seen by the learner are not taken out of the opponents' deck, and suits
count as a split. That makes every figure from here an estimate.
"""

from functools import cache, lru_cache

import numpy as np

from engine.deals import all_deals
from engine.keeps import PAT
from engine.rules import Rules
from engine.shapes import Floats, Ints, shapes

MAX_OPPONENTS = 7
_ROUNDS = 2
# On this grid sums over all hands are exact in a float, so equal keeps come out exactly equal.
_GRID = 2.0**24


@cache
def strength_order(rules: Rules) -> Ints:
    """Each final shape's place among the distinct strengths, weakest first."""
    strengths = [final.rank_strength(rules) for final in shapes(rules.wild).finals]
    return np.unique(strengths, return_inverse=True)[1]


def pot_shares(chances: Floats, opponents: int) -> Floats:
    """The share of the pot for each strength, given each opponent's chance of holding each."""
    at_most = np.cumsum(chances)
    below = at_most - chances
    shares = sum(below**ahead * at_most ** (opponents - ahead) for ahead in range(opponents + 1))
    return np.asarray(shares / (opponents + 1), dtype=float)


@lru_cache(maxsize=64)
def win_values(rules: Rules, opponents: int) -> Floats:
    """For each final shape, its chance to win; a split counts as its share."""
    table, deals, order = shapes(rules.wild), all_deals(rules.wild), strength_order(rules)

    def against(finals: Floats) -> Floats:
        shares = pot_shares(np.bincount(order, finals).clip(min=0.0), opponents)
        return np.round(shares[order] * _GRID) / _GRID

    dealt = np.bincount(deals.subsets[PAT] - table.first_final, deals.chances, len(order))
    values = against(dealt.astype(float))
    for _ in range(_ROUNDS):
        values = against(deals.final_weights(deals.best_keeps(table.totals(values), rules), deals.chances))
    return values
