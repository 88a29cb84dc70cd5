"""How 134,459 deals and 7,462 strengths are grouped to a size that can be solved."""

from functools import cache

import numpy as np

from engine.cards import Cards
from engine.deals import all_deals
from engine.keeps import KEEPS_DRAWING, PAT, WITHOUT_DISCARDS, draw_counts
from engine.ranking import Category
from engine.rules import STANDARD
from engine.shapes import Floats, Ints, shapes
from engine.solver.tree import GameTree, RoundTree
from engine.standings import made_hand_totals, strength_groups
from engine.table.play import POINT_ROUNDS
from engine.tables import built_once

WILD = STANDARD.wild
TREE = GameTree(POINT_ROUNDS.ante, *(RoundTree(size) for size in POINT_ROUNDS.fixed or ()))
_FINAL_GROUPS = 330
_OUTS = 64
_TELLING_RANKS = {
    Category.HIGH_CARD: (0, 1, 2),
    Category.ONE_PAIR: (0, 2),
    Category.TWO_PAIR: (0, 2),
    Category.FLUSH: (0, 1),
}
# Of 1,081 two-card draws, how many make a straight or better: these bounds part the kinds of three-card keep.
_LONG_SHOTS = (20, 38, 50, 65)


def final_groups() -> Ints:
    return strength_groups(STANDARD, _FINAL_GROUPS)


@cache
def _rank_keys() -> Ints:
    """For each dealt shape: its category, and the one to three ranks that matter most."""
    keys = []
    for category, ranks in shapes(WILD).finals:
        lead, second, third = (*(ranks[place] for place in _TELLING_RANKS.get(category, (0,))), 0, 0)[:3]
        keys.append(((category * 16 + lead) * 16 + second) * 16 + third)
    return np.array(keys)


def deal_keys(subsets: Ints) -> Ints:
    """A deal's group, by its ranks and its best draws. `subsets` are its shapes: 32, or 32 by n."""
    table = shapes(WILD)
    hits = WITHOUT_DISCARDS @ made_hand_totals(WILD).take(subsets)
    final = subsets[PAT] - table.first_final
    unpaired = table.categories[final] == Category.HIGH_CARD
    outs = hits[KEEPS_DRAWING[1]].max(axis=0).astype(int)
    long_shot = np.searchsorted(_LONG_SHOTS, hits[KEEPS_DRAWING[2]].max(axis=0)) * unpaired
    return np.asarray((_rank_keys()[final] * _OUTS + outs) * _OUTS + long_shot)


def key_parts(keys: Ints) -> tuple[Ints, Ints, Ints]:
    """The category, the leading rank and the outs."""
    return key_strength(keys) // 16**3, key_strength(keys) // 16**2 % 16, keys // _OUTS % _OUTS


def key_strength(keys: Ints) -> Ints:
    """Orders groups by the hand that is held before the draw."""
    return keys // _OUTS**2


def deal_key(deal: Cards) -> int:
    return int(deal_keys(np.array(shapes(WILD).of_subsets(deal))))


class DealGroups:
    """Every deal's group, and where each group's draws end when cards are kept by `aims`."""

    def __init__(self, aims: Floats) -> None:
        """`aims` gives, for each number of cards drawn, a value for each final group."""
        deals, table = all_deals(WILD), shapes(WILD)
        self.keys, self.of_deals = np.unique(deal_keys(deals.subsets.astype(np.intp)), return_inverse=True)
        self.prior: Floats = np.bincount(self.of_deals, deals.chances).astype(float)
        within = deals.chances / self.prior[self.of_deals]
        self._weights = []
        for count, numbers in enumerate(KEEPS_DRAWING):
            keeps = numbers[keep_worths(count, table.totals(aims[count][final_groups()])).argmax(axis=0)]
            rows, subsets = np.nonzero(WITHOUT_DISCARDS[keeps])
            signed = WITHOUT_DISCARDS[keeps[rows], subsets] * within[rows] / draw_counts(WILD)[numbers[0]]
            cells, inverse = np.unique(
                self.of_deals[rows] * table.count + deals.subsets[subsets, rows], return_inverse=True
            )
            self._weights.append((*np.divmod(cells, table.count), np.bincount(inverse, signed)))

    def finals(self, count: int, weights: Floats) -> Floats:
        """Where a weight for each group ends, by final shape, after drawing so many."""
        groups, on_shapes, signed = self._weights[count]
        table = shapes(WILD)
        return table.spread(np.bincount(on_shapes, signed * weights[groups], table.count).astype(float)).clip(
            min=0.0
        )

    def endings(self) -> Floats:
        """By (cards drawn, group of deals, final group)."""
        totals, found = final_group_totals(), []
        for groups, on_shapes, signed in self._weights:
            parts = np.split(np.arange(len(groups)), np.flatnonzero(np.diff(groups)) + 1)
            found.append([signed[part] @ totals[on_shapes[part]] for part in parts])
        return np.array(found).clip(min=0.0)


@built_once
def final_group_totals() -> Floats:
    # Counts of hands are exact in single precision, and this table is large.
    return shapes(WILD).group_totals(final_groups()).astype(np.float32)


def keep_worths(count: int, totals: Floats) -> Floats:
    """For every deal, the worth of each keep that draws so many."""
    numbers = KEEPS_DRAWING[count]
    needed = np.flatnonzero(WITHOUT_DISCARDS[numbers].any(axis=0))
    sums = WITHOUT_DISCARDS[numbers][:, needed] @ totals.take(all_deals(WILD).subsets[needed])
    return np.asarray(sums / draw_counts(WILD)[numbers[0]])
