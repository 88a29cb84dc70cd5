"""Card removal: the cards that a learner has seen are cards that no opponent can hold, or have thrown."""

from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.caching import built_once
from engine.cards.card import HAND_SIZE, SUITS
from engine.cards.ranking import Category
from engine.cards.rules import Wild
from engine.odds.shapes import Floats, Ints, numbered_pairs, shapes

_TINY = 1e-30  # Stands in for a chance of nothing, which can't be divided by.


class Opponent(NamedTuple):
    """An opponent dealt from a full deck: the chance of each final hand, and what they throw on the way."""

    finals: Floats
    thrown: Floats
    """The mean number of cards discarded, by their rank and the final shape reached."""


class Standoff(NamedTuple):
    """For each of the learner's final hands, the chances that one opponent's is weaker, and that it ties."""

    below: Floats
    level: Floats


@built_once
def rank_counts(wild: Wild) -> NDArray[np.int8]:
    """Counts the cards of each rank (rows, twos first and any joker last) in each final shape (columns)."""
    ranks = shapes(wild).examples[-1] // len(SUITS)
    return np.array([(ranks == rank).sum(axis=1) for rank in range(ranks.max() + 1)], dtype=np.int8)


class Removal:
    """Compares each final hand with that of an opponent who can't have had its cards.

    The effect of each rank is counted in full. Those of different ranks are multiplied, with a correction for
    each two cards that are gone together. Each band of the opponent's strengths is worked out separately.
    """

    def __init__(self, opponent: Opponent, order: Ints, wild: Wild) -> None:
        """Builds the tables. `order` holds each final shape's index among the distinct strengths."""
        self._held, self._edges = rank_counts(wild), _band_edges(order, wild)
        self._below_and_level = self._edges[:-1] < order, self._edges[:-1] == order
        factors = [_factors(opponent, rank, wild) for rank in range(len(self._held))]
        # There is a row for each rank and each number of its cards removed. Row 0 has nothing removed.
        self._running = np.array(
            [_running_total(opponent.finals * each, order) for of_a_rank in factors for each in of_a_rank]
        )
        self._first_rows = np.cumsum([0, *map(len, factors)])
        plain = self._bands(self._running)
        together = self._bands(_running_total(opponent.finals * _together(factors), order)) / plain
        pairs_of_ranks = (HAND_SIZE**2 - (self._held**2).sum(axis=0)) / 2
        self._chances = plain * together**pairs_of_ranks
        # A rank that the hand lacks changes nothing, so each hand needs five rows at most.
        rows = np.where(self._held > 0, self._first_rows[:-1, None] + self._held, 0)
        for of_a_held_rank in np.sort(rows, axis=0)[-HAND_SIZE:]:
            self._chances *= self._bands(self._running, of_a_held_rank) / plain
        # A discard stands beside the final hand and, on average, one other discard.
        self._with_a_discard = self._chances * together**HAND_SIZE

    def standoff(self) -> Standoff:
        return self._standoff(self._chances)

    def standoff_after_throwing(self, rank: int) -> Standoff:
        """Returns each final hand's chances to beat and to tie the opponent, after a discard of `rank`."""
        held = self._first_rows[rank] + self._held[rank]
        one_more = np.minimum(held + 1, self._first_rows[rank + 1] - 1)
        change = self._bands(self._running, one_more) / self._bands(self._running, held)
        return self._standoff(self._with_a_discard * change)

    def _standoff(self, bands: Floats) -> Standoff:
        total = bands.sum(axis=0)
        return Standoff(*(bands.sum(axis=0, where=which) / total for which in self._below_and_level))

    def _bands(self, running: Floats, rows: Ints | int = 0) -> Floats:
        """Returns the opponent's chance of each band of strengths (rows), for each own hand (columns).

        `running` is a row of running totals, or several rows from which `rows` picks each hand's.
        """
        # No number is out of range, and to clip them is quicker than to check.
        bands: Floats = np.diff(running.take(rows * running.shape[-1] + self._edges, mode="clip"), axis=0)
        np.maximum(bands, _TINY, out=bands)
        return bands


def _factors(opponent: Opponent, rank: int, wild: Wild) -> list[Floats]:
    """Returns the factor on the opponent's chance of each final hand, with 0, 1, 2... of `rank` removed."""
    held, deck, seen = rank_counts(wild)[rank], len(wild.deck), HAND_SIZE + opponent.thrown.sum(axis=0)
    copies = int(held.max())
    factors, in_a_thinner_deck = [], 1.0
    for gone in range(copies + 1):
        can_hold = np.array([comb(copies - gone, count) / comb(copies, count) for count in range(copies + 1)])
        could_throw = np.maximum(0, 1 - gone * opponent.thrown[rank] / np.maximum(1, copies - held))
        factors.append(can_hold[held] * could_throw * in_a_thinner_deck)
        in_a_thinner_deck = in_a_thinner_deck * (deck - gone) / (deck - gone - seen)
    return factors


def _together(factors: list[list[Floats]]) -> Floats:
    """Returns the mean factor on each final hand's chance, when two cards of different ranks are gone.

    Two cards taken at random change nothing on average, so this is what the pairs of one rank leave over.
    """
    pairs = [comb(len(each) - 1, 2) for each in factors]
    all_pairs = comb(sum(len(each) - 1 for each in factors), 2)
    of_one_rank = sum(count * each[2] for count, each in zip(pairs, factors, strict=True) if count)
    return np.asarray((all_pairs - of_one_rank) / (all_pairs - sum(pairs)))


def _running_total(weights: Floats, order: Ints) -> Floats:
    """Returns the total weight of the shapes below each strength, and last the total of all shapes."""
    return np.concatenate([[0.0], np.bincount(order, weights).cumsum()])


def _band_edges(order: Ints, wild: Wild) -> Ints:
    """Returns, in a column for each final hand, the strengths at which to cut an opponent's into bands.

    The cuts are at each rank of pair, at two pair, around the hand's own strength, and around the hands that
    share its category and leading rank.
    """
    table = shapes(wild)
    kinds = numbered_pairs(table.categories, table.leading_ranks)
    low, high = np.full(kinds.max() + 1, order.max()), np.zeros(kinds.max() + 1, dtype=np.intp)
    np.minimum.at(low, kinds, order)
    np.maximum.at(high, kinds, order)
    pairs = low[np.unique(kinds[table.categories == Category.ONE_PAIR])]
    better = order[table.categories > Category.ONE_PAIR].min()
    fixed = [np.full_like(order, edge) for edge in (0, *pairs, better, order.max() + 1)]
    return np.sort([*fixed, low[kinds], order, order + 1, high[kinds] + 1], axis=0)
