"""Groups the 134,459 deals and 7,462 hand strengths, so that the game is small enough to solve."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.caching import built_once
from engine.cards.card import Cards
from engine.cards.ranking import Category, pack_ranks, unpack_lead
from engine.cards.rules import STANDARD
from engine.odds.deals import all_deals
from engine.odds.keeps import DRAWS, KEEPS_DRAWING, PAT, WITHOUT_DISCARDS, draw_counts
from engine.odds.percentiles import made_hand_totals, strength_groups
from engine.odds.shapes import Floats, Ints, shapes
from engine.solver.tree import GameTree, RoundTree
from engine.table.stakes import POINT_ROUNDS

WILD = STANDARD.wild
TREE = GameTree(POINT_ROUNDS.ante, *map(RoundTree, POINT_ROUNDS.fixed or ()))
FINAL_STEPS = 330
"""The rough number of groups of final hands."""
# The places in `Made.ranks` that tell deals of a category apart. For the rest, the leading rank does.
_TELLING_PLACES = {
    Category.HIGH_CARD: (0, 1, 2),
    Category.ONE_PAIR: (0, 2),
    Category.TWO_PAIR: (0, 2),
    Category.FLUSH: (0, 1),
}
_MOST_TELLING = 3
# Of 1,081 two-card draws, how many make a straight or better: these bounds part the kinds of three-card keep.
_LONG_SHOTS = (20, 38, 50, 65)
# A group of deals has one integer as its key: the hand held, and then two digits in this base, for the outs
# and the kind of long shot. So keys sort by the hand held.
_BASE = 64


def key_strength(keys: Ints) -> Ints:
    """Returns, from the keys of groups of deals, numbers that rise with the strength of the hand as dealt."""
    return keys // _BASE**2


def key_parts(keys: Ints) -> tuple[Ints, Ints, Ints]:
    """Returns each key's category, its leading rank, and the most outs that a one-card draw to it has."""
    return *unpack_lead(key_strength(keys), _MOST_TELLING), keys // _BASE % _BASE


def final_groups() -> Ints:
    """Returns the number of the solver's strength group for each kind of five-card hand; 0 is weakest."""
    return strength_groups(STANDARD, FINAL_STEPS)


@cache
def _hands_held() -> Ints:
    """Returns an integer for each five-card shape that packs its category and up to three leading ranks."""
    found = []
    for category, ranks in shapes(WILD).finals:
        telling = tuple([ranks[place] for place in _TELLING_PLACES.get(category, (0,))])
        found.append(pack_ranks(category, telling, _MOST_TELLING))
    return np.array(found)


def deal_keys(subsets: NDArray[np.integer]) -> Ints:
    """Returns an integer key that is the same for all deals that the solver treats alike.

    It packs the hand held, and how well the deal draws to a straight or better. `subsets` holds the shape
    numbers of one deal's 32 subsets, or a (32, n) array of them to get n keys.
    """
    table = shapes(WILD)
    hits = WITHOUT_DISCARDS @ made_hand_totals(WILD).take(subsets)
    final = subsets[PAT] - table.first_final
    unpaired = table.categories[final] == Category.HIGH_CARD
    outs = hits[KEEPS_DRAWING[1]].max(axis=0).astype(int)
    long_shot = np.searchsorted(_LONG_SHOTS, hits[KEEPS_DRAWING[2]].max(axis=0))
    held_and_outs = _hands_held()[final] * _BASE + outs
    return np.asarray(held_and_outs * _BASE + np.where(unpaired, long_shot, 0))


def every_deals_key() -> Ints:
    """Returns an integer key for each of `all_deals`. Deals that the solver treats alike share a key."""
    deals = all_deals(WILD)
    return np.concatenate([deal_keys(deals.subsets.take(block, axis=1)) for block in deals.blocks()])


@lru_cache(maxsize=64)  # Every question about a spot starts from it.
def deal_key(deal: Cards) -> int:
    return int(deal_keys(np.array(shapes(WILD).of_subsets(deal))))


class _Draws(NamedTuple):
    """Where each group of deals ends up after one size of draw, as a sparse table in order of group.

    Each entry is a group, a shape and a signed weight. `Shapes.spread` turns a group's entries into its
    chance of each final hand.
    """

    groups: Ints
    shapes: Ints
    weights: Floats


class DealGroups:
    """The group of every deal, and the final hands that each group reaches with each size of draw."""

    def __init__(self, aims: Floats) -> None:
        """Groups the deals, and picks for each size of draw the keep with the best mean of `aims`.

        `aims` is the value of ending in each strength group (columns), for each number of cards drawn (rows).
        """
        self.keys, self.of_deals = np.unique(every_deals_key(), return_inverse=True)
        self.prior: Floats = np.bincount(self.of_deals, all_deals(WILD).chances).astype(float)
        by_group = np.argsort(self.of_deals, kind="stable")
        self._members = np.split(by_group, np.bincount(self.of_deals).cumsum()[:-1])
        """The indexes of each group's deals."""
        self._draws = [self._drawing(count, aims[count]) for count in DRAWS]

    def _drawing(self, count: int, aim: Floats) -> _Draws:
        deals, table, numbers = all_deals(WILD), shapes(WILD), KEEPS_DRAWING[count]
        keeps = numbers[keep_worths(count, table.totals(aim[final_groups()])).argmax(axis=0)]
        per_draw = deals.chances / self.prior[self.of_deals] / draw_counts(WILD)[numbers[0]]
        on_shapes, weights = [], []
        for members in self._members:
            terms = WITHOUT_DISCARDS[keeps[members]] * per_draw[members, None]
            sums = np.bincount(deals.subsets.take(members, axis=1).T.ravel(), terms.ravel())
            on_shapes.append(np.flatnonzero(sums != 0))
            weights.append(sums[on_shapes[-1]])
        groups = np.repeat(np.arange(len(self.keys)), list(map(len, on_shapes)))
        return _Draws(groups, np.concatenate(on_shapes), np.concatenate(weights))

    def finals(self, count: int, weights: Floats) -> Floats:
        """Returns the weight on each kind of five-card hand, after every deal has drawn `count` cards.

        `weights` is the weight on each group of deals before the draw.
        """
        draws, table = self._draws[count], shapes(WILD)
        on_shapes = np.bincount(draws.shapes, draws.weights * weights[draws.groups], table.count)
        return table.spread(on_shapes.astype(float)).clip(min=0.0)

    def endings(self) -> Floats:
        """Returns the chance of ending in each strength group, by (cards drawn, group of deals, group)."""
        totals, found = final_group_totals(), []
        for draws in self._draws:
            group_starts = np.flatnonzero(np.diff(draws.groups)) + 1
            by_group = np.split(np.arange(len(draws.groups)), group_starts)
            found.append([draws.weights[rows] @ totals[draws.shapes[rows]] for rows in by_group])
        return np.array(found).clip(min=0.0)


@built_once
def final_group_totals() -> Floats:
    # Counts of hands are exact in single precision, and this table is large.
    return shapes(WILD).group_totals(final_groups()).astype(np.float32)


def keep_worths(count: int, totals: Floats) -> Floats:
    """Returns the mean final value of each keep that draws `count` cards (rows) for every deal (columns).

    `totals` is what `Shapes.totals` makes of the value of each five-card hand.
    """
    numbers = KEEPS_DRAWING[count]
    needed = np.flatnonzero(WITHOUT_DISCARDS[numbers].any(axis=0))  # The subsets that hold such a keep.
    # No number is out of range, and to clip them is quicker than to check.
    sums = WITHOUT_DISCARDS[numbers][:, needed] @ totals.take(all_deals(WILD).subsets[needed], mode="clip")
    return np.asarray(sums / draw_counts(WILD)[numbers[0]])
