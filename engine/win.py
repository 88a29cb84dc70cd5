"""The model behind the win goal: what a final hand is worth against opponents who draw sensibly.

Each opponent gets an independent deal, makes the keep that wins most often against the rest, and
stays to the showdown. Of the learner's cards, only the wild ones and those of the leading rank are
allowed for, and suits count as a split. That makes every figure from here an estimate.
"""

from math import comb

import numpy as np

from engine.deals import all_deals
from engine.keeps import PAT
from engine.pauses import may_pause, with_pauses
from engine.ranking import Category
from engine.rules import Rules, Wild
from engine.shapes import Floats, Ints, numbered_pairs, shapes
from engine.tables import built_once, latest_built

MAX_OPPONENTS = 7
_ROUNDS = 2  # How often the opponents rethink their keeps, each time against the draws of the last.
_TABLES_KEPT = 128  # Of 0.2 MB each, and 210 in all: 30 sets of rules against any number of opponents.
_CARDS_SEEN = 8  # A deal and a usual draw.
# On this grid sums over all hands are exact in a float, so equal keeps come out exactly equal.
_GRID = 2.0**24
# Of the ways for an opponent to hold the same category with the same leading rank, the share still possible.
_RIVALS_LEFT = {
    Category.HIGH_CARD: 3 / 4,
    Category.ONE_PAIR: 1 / 6,
    Category.TWO_PAIR: 1 / 6,
    Category.THREE_OF_A_KIND: 0.0,
    Category.FULL_HOUSE: 0.0,
    Category.FOUR_OF_A_KIND: 0.0,
}
_FEWEST_RIVALS_WITH_DEUCES = 0.5  # Four wild cards can stand in for those that the learner holds.


@built_once
def strength_order(rules: Rules) -> Ints:
    """Each final shape's place among the distinct strengths, weakest first."""
    strengths = [final.rank_strength(rules) for final in with_pauses(shapes(rules.wild).finals)]
    return np.unique(strengths, return_inverse=True)[1]


def pot_shares(chances: Floats, opponents: int) -> Floats:
    """The share of the pot for each strength, given each opponent's chance of holding each.

    >>> pot_shares(np.array([0.5, 0.5]), opponents=1).tolist()
    [0.25, 0.75]
    """
    at_most = np.cumsum(chances)
    below = at_most - chances
    # A split is worth as much as a tie settled by lot. In the lot, any number of opponents is as likely to
    # come ahead: those must hold less, and the rest no more.
    shares = sum(below**ahead * at_most ** (opponents - ahead) for ahead in range(opponents + 1))
    return np.asarray(shares / (opponents + 1), dtype=float)


def win_values(rules: Rules, opponents: int) -> Floats:
    """For each final shape, its chance to win; a split counts as its share."""
    return win_totals(rules, opponents)[shapes(rules.wild).first_final :]


@latest_built(_TABLES_KEPT)
def win_totals(rules: Rules, opponents: int) -> Floats:
    """`Shapes.totals` of the `win_values`."""
    table, deals, order = shapes(rules.wild), all_deals(rules.wild), strength_order(rules)

    def against(finals: Floats) -> Floats:
        values = np.zeros(len(finals))
        for held in range(len(rules.wild.cards) + 1):
            may_pause()
            theirs = finals.clip(min=0.0) * _without_wilds(rules.wild, held)[table.wild_counts]
            shares = pot_shares(np.bincount(order, theirs) / theirs.sum(), opponents)
            values = np.where(table.wild_counts == held, _blocked(shares[order], rules), values)
        return np.round(values * _GRID) / _GRID

    dealt = np.bincount(deals.subsets[PAT] - table.first_final, deals.chances, len(order))
    values = against(dealt.astype(float))
    for _ in range(_ROUNDS):
        keeps = deals.best_keeps(table.totals(values), rules)
        values = against(deals.final_weights(keeps, deals.chances))
    return table.totals(values)


def _without_wilds(wild: Wild, held: int) -> Floats:
    """How much likelier an opponent is to end with 0, 1, ... wild cards when the learner has `held`."""
    wilds = len(wild.cards)
    naturals = len(wild.deck) - wilds
    thinner = naturals / (naturals - _CARDS_SEEN + held)
    return np.array(
        [comb(wilds - held, count) / comb(wilds, count) * thinner**count for count in range(wilds + 1)]
    )


def _blocked(shares: Floats, rules: Rules) -> Floats:
    """Shrinks what kickers are worth, since the learner holds the very cards that a rival would need."""
    table = shapes(rules.wild)
    kinds = numbered_pairs(table.categories, table.leading_ranks)
    low, high = np.ones(kinds.max() + 1), np.zeros(kinds.max() + 1)
    np.minimum.at(low, kinds, shares)
    np.maximum.at(high, kinds, shares)
    left = np.array([_RIVALS_LEFT.get(category, 1.0) for category in Category])[table.categories]
    if rules.wild == Wild.DEUCES:
        left = left.clip(min=_FEWEST_RIVALS_WITH_DEUCES)
    middle = (low + high)[kinds] / 2
    return np.asarray(middle + (shares - middle) * left)
