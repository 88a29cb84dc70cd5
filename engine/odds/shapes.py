"""Groups sets of up to five cards into shapes, so that odds are counted once for each shape.

A shape is a set's ranks and the suit that its natural cards share, if any. Sets of one shape lead to
the same final hands equally often, so about 17,000 shapes stand in for millions of sets.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.caching import built_once
from engine.cards.card import HAND_SIZE, SUITS, Cards
from engine.cards.ranking import Made, made
from engine.cards.rules import Wild

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]

# A shape's key is one integer, so that NumPy can sort and search millions of them. The low four bits are
# the suits that every card of the set can be. Above them, a base-5 digit for each rank counts its cards.
_SUIT_BITS = 4
_ANY_SUIT = 0b1111
_COUNT_BASE = 5  # A set holds 0 to 4 cards of a rank.


class _Level(NamedTuple):
    numbers: slice
    children: NDArray[np.int16]
    """The shape that each shape of this size becomes with each card that it lacks."""


class _Growth(NamedTuple):
    """The tables that say which shape a set of cards becomes when one more card is added.

    They are the same whatever a wild card may stand for.
    """

    levels: list[_Level]
    examples: list[Ints]
    following: NDArray[np.int32]


def with_the_same_cards(wild: Wild) -> Wild:
    """Returns the first `Wild` with the same wild cards, so that the three joker games can share tables."""
    return next(each for each in Wild if each.cards == wild.cards)


@built_once
def _growth(wild: Wild) -> _Growth:
    deck = np.array(wild.deck)
    card_counts = _COUNT_BASE ** (deck // len(SUITS))
    card_suits = np.where(np.isin(deck, wild.cards), _ANY_SUIT, 1 << (deck % len(SUITS)))

    # Grow the shapes a card at a time from the empty set, and hold one real set of each as its example.
    keys = np.array([_ANY_SUIT], dtype=np.int64)
    examples = np.empty((1, 0), dtype=np.intp)
    levels, examples_by_size, following = [], [examples], []
    start = 0
    for _ in range(HAND_SIZE):
        numbers = slice(start, start + len(keys))
        # With one more card, the rank counts add up, and only the suits that both allow are left.
        counts, suits = np.divmod(keys[:, None], 1 << _SUIT_BITS)
        grown = ((counts + card_counts) << _SUIT_BITS) | (suits & card_suits)
        unseen = np.asarray((examples[:, :, None] != deck).all(axis=1))
        keys, first = np.unique(grown[unseen], return_index=True)
        # The clip is for sets that can't exist, such as a fifth ace. No real deal looks those up.
        children = numbers.stop + np.searchsorted(keys, grown).clip(max=len(keys) - 1)
        following.append(children)
        levels.append(_Level(numbers, children[unseen].astype(np.int16).reshape(len(examples), -1)))
        parents, cards = np.nonzero(unseen)
        examples = np.column_stack([examples[parents[first]], cards[first]])
        examples_by_size.append(examples)
        start = numbers.stop
    return _Growth(levels, examples_by_size, np.concatenate(following, dtype=np.int32).ravel())


class Shapes:
    """Numbers every shape of a deck. A shape is a set's ranks, and its suit if the cards all share one.

    Smaller sets come first: 0 is the empty set, and five-card ("final") shapes start at `first_final`.
    """

    def __init__(self, wild: Wild) -> None:
        growth = _growth(with_the_same_cards(wild))
        self._wild = wild
        self._levels = growth.levels
        self.examples = growth.examples
        """One real set of cards for each shape: an array for each size, in the order of the numbers."""
        self.deck_size = len(wild.deck)
        self.first_final: int = growth.levels[-1].numbers.stop
        self.count = self.first_final + len(self.examples[-1])
        self._following = growth.following
        """The shape that results from adding a card, at index `shape * deck_size + card`."""
        self._following_view = self._following.data  # Quicker than the array for one item at a time.

    @cached_property
    def finals(self) -> list[Made]:
        return [made(tuple(hand), self._wild) for hand in self.examples[-1].tolist()]

    @cached_property
    def categories(self) -> Ints:
        return np.array([final.category for final in self.finals], dtype=np.intp)

    @cached_property
    def leading_ranks(self) -> Ints:
        return np.array([final.ranks[0] for final in self.finals])

    @cached_property
    def wild_counts(self) -> Ints:
        return np.asarray(np.isin(self.examples[-1], self._wild.cards).sum(axis=1))

    def of_subsets(self, deal: Sequence[int]) -> list[int]:
        """Returns the shape number of each of the 32 subsets of a deal's cards.

        Bit `i` of an index in the list is set if card `i` is in that subset. A shape is a set's ranks, and
        its suit if the cards all share one; its number is its row in tables such as `totals` makes.
        """
        following, width = self._following_view, self.deck_size
        found = [0]
        for card in deal:
            found += [following[shape * width + card] for shape in found]
        return found

    def of_many_subsets(self, deals: NDArray[np.integer]) -> NDArray[np.int32]:
        """Returns the shape numbers of the 32 subsets of each of n deals: (n, 5) cards in, (32, n) out."""
        found = np.zeros((1 << HAND_SIZE, len(deals)), dtype=np.int32)
        for place, cards in enumerate(deals.T.astype(np.int32)):
            known = 1 << place  # The subsets of the earlier cards. This card joins each of them.
            found[known : 2 * known] = self._following.take(found[:known] * self.deck_size + cards)
        return found

    def final_of(self, hand: Cards) -> int:
        """Returns the index of a five-card hand's shape in `finals`, and in any array by final shape."""
        shape = 0
        for card in hand:
            shape = self._following_view[shape * self.deck_size + card]
        return shape - self.first_final

    def finals_of(self, hands: Ints) -> NDArray[np.int32]:
        found = np.zeros(len(hands), dtype=np.int32)
        for cards in hands.T:
            found = self._following.take(found * self.deck_size + cards)
        return found - self.first_final

    def totals(self, values: Floats | Flags) -> Floats:
        """Returns, for each shape, the sum of `values` over all five-card hands that contain its cards.

        `values` has an entry for each five-card shape. The result has one for each shape of any size.
        """
        table = np.empty(self.count)
        table[self.first_final :] = values
        for size, (level, children) in reversed(list(enumerate(self._levels))):
            # A hand is reached once through each card that the set still lacks. `clip` only saves time.
            table[level] = table.take(children, mode="clip").sum(axis=1) / (HAND_SIZE - size)
        return table

    def group_totals(self, groups: Ints) -> Floats:
        """Counts the five-card hands that contain each shape (rows), split by their group (columns).

        `groups` gives a group number to each five-card shape.
        """
        return np.column_stack([self.totals(groups == group) for group in range(groups.max() + 1)])

    def spread(self, weights: Floats, smallest: int = 0) -> Floats:
        """Adds each shape's weight to every hand that contains it, and returns the sums by final shape.

        This is the transpose of `totals`. No shape of fewer than `smallest` cards may have a weight.
        """
        weights = weights.copy()
        for size, (level, children) in enumerate(self._levels[smallest:], smallest):
            held = weights[level].nonzero()[0]
            each = np.repeat(weights[level][held] / (HAND_SIZE - size), children.shape[1])
            sums = np.bincount(children.take(held, axis=0).ravel(), each)[level.stop :]
            weights[level.stop : level.stop + len(sums)] += sums
        return weights[self.first_final :]


@built_once
def shapes(wild: Wild) -> Shapes:
    return Shapes(wild)


def numbered_pairs(first: Ints, second: Ints) -> Ints:
    """Gives each pair `(first[i], second[i])` its place among the distinct pairs in sorted order, from 0.

    >>> numbered_pairs(np.array([3, 1, 3, 1]), np.array([0, 9, 2, 9])).tolist()
    [1, 0, 2, 0]
    """
    cells = np.ravel_multi_index((first, second), (first.max() + 1, second.max() + 1))
    return np.unique(cells, return_inverse=True)[1]
