"""Works on every deal at once. Deals that differ only by a swap of suits count as one, leaving 134,459."""

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement, groupby
from math import comb, factorial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.caching import built_once
from engine.cards.card import HAND_SIZE, PLAIN_DECK, SUITS, suit_of
from engine.cards.rules import Rules, Wild
from engine.odds.keeps import KEEPS, MAY_BE_ILLEGAL, WITHOUT_DISCARDS, draw_counts, first_best, legal_in_bulk
from engine.odds.shapes import Floats, Ints, shapes, with_the_same_cards
from engine.odds.worths import Worths

# Small enough for a block's 32 rows of floats to stay in the processor's cache.
_BLOCK = 4096


class AllDeals:
    def __init__(self, wild: Wild) -> None:
        groups = list(_suit_groups(wild))
        self._wild = wild
        self.cards: NDArray[Any] = np.concatenate([cards for cards, _ in groups], dtype=np.int8)
        self.counts: Floats = np.concatenate([counts for _, counts in groups])
        """The number of real deals that each row of `cards` stands for."""
        self.chances: Floats = self.counts / self.counts.sum()
        self.subsets = np.empty((len(KEEPS), len(self.cards)), dtype=np.int16)
        """The shape number of each subset of each deal's cards, as (32, n)."""
        for block in self.blocks():
            self.subsets[:, block] = shapes(wild).of_many_subsets(self.cards[block])

    def keep_values(self, worths: Worths, rules: Rules, among: Ints | None = None) -> Iterator[Floats]:
        """Yields the worth of each keep of all deals, or those `among`, as a (32, n) array for each block."""
        return (self.keep_values_on(block, worths, rules) for block in self.blocks(among))

    def keep_values_on(self, deals: Ints, worths: Worths, rules: Rules) -> Floats:
        """Returns the worth of the 32 keeps (rows) of the deals at these indexes (columns).

        A keep that the rules forbid is worth minus infinity.
        """
        cards = self.cards.take(deals, axis=0)
        values = worths.of_keeps(cards, self.subsets.take(deals, axis=1))
        if rules.limits_draw:
            legal = legal_in_bulk(cards, rules)
            for keep in MAY_BE_ILLEGAL:
                values[keep, ~legal[keep]] = -np.inf
        return values

    def best_keeps(self, worths: Worths, rules: Rules, among: Ints | None = None) -> Ints:
        """Returns the number of the best keep of every deal, or only of the deals indexed by `among`."""
        return np.concatenate([first_best(values) for values in self.keep_values(worths, rules, among)])

    def final_weights(self, keeps: Ints, weights: Floats) -> Floats:
        """Returns how much weight ends on each kind of five-card hand, after every deal has drawn.

        Deal `i` makes the keep numbered `keeps[i]`, and its weight is shared evenly among that keep's draws.
        """
        table = shapes(self._wild)
        per_draw = weights / draw_counts(self._wild)[keeps]
        on_shapes = np.zeros(table.count)
        for keep, signs in enumerate(WITHOUT_DISCARDS):
            # Only the subsets that hold the keep count, which is a third of them.
            deals, holding = np.flatnonzero((keeps == keep) & (weights != 0)), np.flatnonzero(signs)
            reached = self.subsets[holding].take(deals, axis=1)
            signed = np.outer(signs[holding], per_draw[deals])
            on_shapes += np.bincount(reached.ravel(), signed.ravel(), table.count)
        return table.spread(on_shapes)

    def blocks(self, among: Ints | None = None) -> list[Ints]:
        """Cuts the indexes of all deals, or those in `among`, into runs that fit the processor's cache."""
        among = np.arange(len(self.cards)) if among is None else among
        return [among[start : start + _BLOCK] for start in range(0, len(among), _BLOCK)]


@built_once
def all_deals(wild: Wild) -> AllDeals:
    """Returns the shared table of all deals, in which those with the fewest wild cards come first."""
    alike = with_the_same_cards(wild)
    return AllDeals(wild) if wild == alike else all_deals(alike)


def _suit_groups(wild: Wild) -> Iterator[tuple[Ints, Floats]]:
    """Yields batches of deals as rows of cards, with the number of real deals that each row stands for.

    There is a batch for each number of wild cards and each way to split the other cards among the suits.
    """
    clubs = [card for card in PLAIN_DECK if suit_of(card) == 0 and card not in wild.cards]
    for wilds in range(len(wild.cards) + 1):
        for sizes in combinations_with_replacement(range(HAND_SIZE + 1), len(SUITS)):
            if sum(sizes) + wilds != HAND_SIZE:
                continue
            cards = np.array([wild.cards[:wilds]], dtype=np.intp)
            # Every choice of wild cards and renaming of suits, less the renamings that change nothing.
            counts = np.array([float(comb(len(wild.cards), wilds) * factorial(len(SUITS)))])
            for size, suits in groupby(SUITS, key=sizes.__getitem__):
                more, symmetries = _equal_suits(clubs, size, list(suits))
                cards = _each_with_each(cards, more)
                counts = np.outer(counts, 1 / symmetries).ravel()
            yield cards, counts.round()


def _each_with_each(first: Ints, second: Ints) -> Ints:
    return np.hstack([np.repeat(first, len(second), axis=0), np.tile(second, (len(first), 1))])


def _equal_suits(clubs: list[int], size: int, suits: list[int]) -> tuple[Ints, Floats]:
    """Lists the ways to hold `size` cards in each of `suits`, as rows, counting swapped suits only once.

    The second array says, for each row, how many orderings of those suits give the very same cards.
    """
    holdings = np.array(list(combinations(clubs, size)), dtype=np.intp)
    picks = np.array(list(combinations_with_replacement(range(len(holdings)), len(suits))))
    # Suits with the same holding can trade names, k of them in k! ways. Counting for each suit the equal
    # ones up to itself gives the factors 1, 2, ... k.
    same_holding = picks[:, :, None] == picks[:, None, :]
    symmetries = np.tril(same_holding).sum(axis=2).prod(axis=1)
    cards = np.hstack([holdings[picks[:, at]] + suit for at, suit in enumerate(suits)])
    return cards, symmetries.astype(float)
