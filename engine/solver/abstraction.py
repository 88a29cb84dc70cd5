"""How 134,459 deals and 7,462 strengths are grouped to a size that can be solved."""

from functools import cache

import numpy as np

from engine.cards import HAND_SIZE, Cards
from engine.deals import all_deals
from engine.keeps import KEEPS, KEPT, PAT, WITHOUT_DISCARDS, draw_counts
from engine.players.judging import ONE_CARD, made_hand_totals, strength_groups
from engine.ranking import Category
from engine.rules import STANDARD
from engine.shapes import Floats, Ints, shapes
from engine.solver.tree import GameTree, RoundTree
from engine.table.play import POINT_ROUNDS

WILD = STANDARD.wild
DRAWS = range(HAND_SIZE + 1)
KEEPS_DRAWING = [
    np.array([number for number in KEEPS if KEPT[number] == HAND_SIZE - count]) for count in DRAWS
]
TREE = GameTree(POINT_ROUNDS.ante, *(RoundTree(size) for size in POINT_ROUNDS.fixed or ()))
_FINAL_GROUPS = 330
_OUTS = 64


def final_groups() -> Ints:
    return strength_groups(STANDARD, _FINAL_GROUPS)


@cache
def _rank_keys() -> Ints:
    """For each dealt shape: its category, its leading rank, and its next rank where that matters."""
    keys = []
    for category, ranks in shapes(WILD).finals:
        second = {Category.HIGH_CARD: 1, Category.ONE_PAIR: 2, Category.TWO_PAIR: 2, Category.FLUSH: 1}.get(
            category
        )
        keys.append((category * 16 + ranks[0]) * 16 + (ranks[second] if second else 0))
    return np.array(keys)


def deal_keys(subsets: Ints) -> Ints:
    """A deal's group, from its subsets' shapes (32, or 32 by n): its ranks, and the outs of its best draw."""
    totals = made_hand_totals(WILD)
    outs = (totals.take(subsets[ONE_CARD]) - totals.take(subsets[PAT])).max(axis=0).astype(int)
    return np.asarray(_rank_keys()[subsets[PAT] - shapes(WILD).first_final] * _OUTS + outs)


def key_parts(keys: Ints) -> tuple[Ints, Ints, Ints]:
    """The category, the leading rank and the outs."""
    return keys // _OUTS // 256, keys // _OUTS // 16 % 16, keys % _OUTS


def key_strength(keys: Ints) -> Ints:
    """Orders groups by the hand that is held before the draw."""
    return keys // _OUTS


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


@cache
def final_group_totals() -> Floats:
    # Counts of hands are exact in single precision, and this table is large.
    return shapes(WILD).group_totals(final_groups()).astype(np.float32)  # type: ignore[return-value]


def keep_worths(count: int, totals: Floats) -> Floats:
    """For every deal, the worth of each keep that draws so many."""
    numbers = KEEPS_DRAWING[count]
    needed = np.flatnonzero(WITHOUT_DISCARDS[numbers].any(axis=0))
    sums = WITHOUT_DISCARDS[numbers][:, needed] @ totals.take(all_deals(WILD).subsets[needed])
    return np.asarray(sums / draw_counts(WILD)[numbers[0]])
