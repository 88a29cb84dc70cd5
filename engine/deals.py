"""Every deal at once, up to a renaming of the suits: 134,459 of them with a plain deck."""

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement, groupby
from math import comb, factorial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.cards import HAND_SIZE
from engine.keeps import WITHOUT_DISCARDS, draw_counts, legal_in_bulk
from engine.rules import Rules, Wild
from engine.shapes import Floats, Ints, shapes
from engine.tables import built_once

# Small enough for a block's 32 rows of floats to stay in the processor's cache.
_BLOCK = 4096


class AllDeals:
    def __init__(self, wild: Wild) -> None:
        groups = list(_suit_groups(wild))
        self._wild = wild
        self.cards: NDArray[Any] = np.concatenate([cards for cards, _ in groups], dtype=np.int8)
        self.counts: Floats = np.concatenate([counts for _, counts in groups])
        """How many real deals each row stands for."""
        self.chances: Floats = self.counts / self.counts.sum()
        self.subsets = np.concatenate(
            [shapes(wild).of_many_subsets(self.cards[block]).astype(np.int16) for block in self._blocks()],
            axis=1,
        )

    def keep_values(self, totals: Floats, rules: Rules) -> Iterator[Floats]:
        """The worth of each keep as (32, n) blocks of deals; an illegal keep is minus infinity."""
        draws = draw_counts(self._wild)[:, None]
        for block in self._blocks():
            values = WITHOUT_DISCARDS @ totals.take(self.subsets[:, block])
            values /= draws
            if not rules.allows(()):
                values[~legal_in_bulk(self.cards[block], rules)] = -np.inf
            yield values

    def best_keeps(self, totals: Floats, rules: Rules) -> Ints:
        return np.concatenate([values.argmax(axis=0) for values in self.keep_values(totals, rules)])

    def final_weights(self, keeps: Ints, weights: Floats) -> Floats:
        """Where the deals' `weights` end up, by final shape, when each deal makes its keep."""
        table = shapes(self._wild)
        per_draw = weights / draw_counts(self._wild)[keeps]
        on_shapes = np.zeros(table.count)
        for block in self._blocks():
            signed = WITHOUT_DISCARDS[keeps[block]] * per_draw[block, None]
            on_shapes += np.bincount(self.subsets[:, block].T.ravel(), signed.ravel(), table.count)
        return table.spread(on_shapes)

    def _blocks(self) -> Iterator[slice]:
        return (slice(start, start + _BLOCK) for start in range(0, len(self.cards), _BLOCK))


@built_once
def all_deals(wild: Wild) -> AllDeals:
    return AllDeals(wild)


def _suit_groups(wild: Wild) -> Iterator[tuple[Ints, Floats]]:
    """The deals for each number of wild cards and each way to share the rest among four suits."""
    clubs = [card for card in range(0, 52, 4) if card not in wild.cards]
    for wilds in range(len(wild.cards) + 1):
        for sizes in combinations_with_replacement(range(HAND_SIZE + 1), 4):
            if sum(sizes) + wilds != HAND_SIZE:
                continue
            cards = np.array([wild.cards[:wilds]], dtype=np.intp)
            counts = np.array([float(comb(len(wild.cards), wilds) * factorial(4))])
            for size, suits in groupby(range(4), key=sizes.__getitem__):
                more, symmetries = _equal_suits(clubs, size, list(suits))
                cards = np.hstack([np.repeat(cards, len(more), axis=0), np.tile(more, (len(cards), 1))])
                counts = np.outer(counts, 1 / symmetries).ravel()
            yield cards, counts.round()


def _equal_suits(clubs: list[int], size: int, suits: list[int]) -> tuple[Ints, Floats]:
    """Holdings for suits of one length, and how many renamings of those suits leave each unchanged."""
    holdings = np.array(list(combinations(clubs, size)), dtype=np.intp)
    picks = np.array(list(combinations_with_replacement(range(len(holdings)), len(suits))))
    symmetries = np.tril(picks[:, :, None] == picks[:, None, :]).sum(axis=2).prod(axis=1)
    return np.hstack([holdings[picks[:, at]] + suit for at, suit in enumerate(suits)]), symmetries * 1.0
