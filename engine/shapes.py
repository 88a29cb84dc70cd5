"""Sets of up to five cards, grouped by all that matters to their future.

A shape is a set's ranks and the suit that its natural cards share, if any. Sets of one shape lead to
the same final hands equally often, so about 17,000 shapes stand in for millions of sets.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from engine.cards import HAND_SIZE, Cards
from engine.ranking import made
from engine.rules import Wild
from engine.tables import built_once

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]

_ANY_SUIT = 0b1111


class Shapes:
    """Shapes are numbered by size, from the empty set (0) to the final hands (`first_final` on)."""

    def __init__(self, wild: Wild) -> None:
        deck = np.array(wild.deck)
        is_wild = np.isin(deck, wild.cards)
        rank_keys = 5 ** (deck.astype(np.int64) // 4) << 4
        suit_bits = np.where(is_wild, _ANY_SUIT, 1 << deck % 4)

        keys = np.array([_ANY_SUIT], dtype=np.int64)
        examples = np.empty((1, 0), dtype=np.intp)
        following = []
        self._levels: list[tuple[slice, Ints]] = []
        start = 0
        for _ in range(HAND_SIZE):
            level = slice(start, start + len(keys))
            grown = (keys[:, None] & ~_ANY_SUIT) + rank_keys + (keys[:, None] & suit_bits)
            unseen = np.asarray((examples[:, :, None] != deck).all(axis=1))
            keys, first = np.unique(grown[unseen], return_index=True)
            numbers = level.stop + np.searchsorted(keys, grown).clip(max=len(keys) - 1)
            following.append(numbers)
            self._levels.append((level, numbers[unseen].reshape(len(examples), -1)))
            rows, cards = np.nonzero(unseen)
            examples = np.column_stack([examples[rows[first]], cards[first]])
            start = level.stop

        self.deck_size = len(deck)
        self.first_final = start
        self.count = start + len(keys)
        self._following = np.concatenate(following).astype(np.int32).ravel()
        self._following_view = self._following.data
        self.finals = [made(tuple(hand), wild) for hand in examples.tolist()]
        self.categories: Ints = np.array([final.category for final in self.finals], dtype=np.intp)
        self.leading_ranks: Ints = np.array([final.ranks[0] for final in self.finals])
        self.wild_counts: Ints = is_wild[examples].sum(axis=1)

    def of_subsets(self, deal: Sequence[int]) -> list[int]:
        """The shapes of a deal's 32 subsets; bit `i` of the position stands for card `i`."""
        following, width = self._following_view, self.deck_size
        found = [0]
        for card in deal:
            found += [following[shape * width + card] for shape in found]
        return found

    def of_many_subsets(self, deals: Ints) -> NDArray[np.int32]:
        """`of_subsets` for an (n, 5) array of deals, as (32, n)."""
        found = np.zeros((1 << HAND_SIZE, len(deals)), dtype=np.int32)
        for place, cards in enumerate(deals.T.astype(np.int32)):
            known = 1 << place
            found[known : 2 * known] = self._following.take(found[:known] * self.deck_size + cards)
        return found

    def final_of(self, hand: Cards) -> int:
        """A hand's position in `finals`."""
        shape = 0
        for card in hand:
            shape = self._following_view[shape * self.deck_size + card]
        return shape - self.first_final

    def finals_of(self, hands: Ints) -> NDArray[np.int32]:
        """`final_of` for an (n, 5) array."""
        found = np.zeros(len(hands), dtype=np.int32)
        for cards in hands.T:
            found = self._following.take(found * self.deck_size + cards)
        return found - self.first_final

    def totals(self, values: Floats) -> Floats:
        """For each shape, the sum of `values` (a row for each final) over all hands that contain it."""
        table = np.empty((self.count, *values.shape[1:]))
        table[self.first_final :] = values
        for size, (level, children) in reversed(list(enumerate(self._levels))):
            # A hand is reached once through each card that the set still lacks.
            table[level] = table[children].sum(axis=1) / (HAND_SIZE - size)
        return table

    def group_totals(self, groups: Ints) -> Floats:
        """For each shape, how many hands that contain it fall in each group of finals."""
        return np.column_stack([self.totals((groups == group) * 1.0) for group in range(groups.max() + 1)])

    def spread(self, weights: Floats, smallest: int = 0) -> Floats:
        """The transpose of `totals`: hand each shape's weight on to every final that contains it.

        No shape of fewer than `smallest` cards may have a weight.
        """
        weights = weights.copy()
        for size, (level, children) in enumerate(self._levels[smallest:], smallest):
            held = weights[level].nonzero()[0]
            each = np.repeat(weights[level][held] / (HAND_SIZE - size), children.shape[1])
            sums = np.bincount(children[held].ravel(), each)[level.stop :]
            weights[level.stop : level.stop + len(sums)] += sums
        return weights[self.first_final :]


@built_once
def shapes(wild: Wild) -> Shapes:
    return Shapes(wild)
