"""Exact chances for each keep of a Decades hand, from the deck in use."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from engine.cards.card import HAND_SIZE
from engine.decades.ranking import Combination, Value, value_of

MOST_SWAPPED = 3
Census = tuple[tuple[int, int], ...]
"""Each decade of a deck, and how many cards it has."""


class _Worth(NamedTuple):
    middle: float
    """The chance that the combination beats one opponent who has drawn."""
    spread: float
    """The rise in that chance from the deck's first decade to its last."""


# Measured in self-play on the shipped deck.
_WORTHS = {
    Combination.NOTHING: _Worth(0.07, 0.1),
    Combination.PAIR: _Worth(0.36, 0.43),
    Combination.TWO_PAIR: _Worth(0.66, 0.16),
    Combination.THREE_OF_A_KIND: _Worth(0.795, 0.115),
    Combination.SMALL_STRAIGHT: _Worth(0.895, 0.085),
    Combination.BIG_STRAIGHT: _Worth(0.948, 0.02),
    Combination.FULL_HOUSE: _Worth(0.973, 0.029),
    Combination.FOUR_OF_A_KIND: _Worth(0.994, 0.012),
}


@dataclass(frozen=True)
class KeepChances:
    places: tuple[int, ...]
    """The indexes in the hand of the cards kept."""
    draws: int
    counts: tuple[int, ...]
    """The number of draws that end in each `Combination`."""
    worth: float
    """A rough chance of beating one opponent, good only for ordering the keeps."""

    def chance(self, combination: Combination) -> float:
        return self.counts[combination] / self.draws


def census(decades: Sequence[int]) -> Census:
    return tuple(sorted(Counter(decades).items()))


def ranked_decades_keeps(hand: Sequence[int], deck: Census) -> list[KeepChances]:
    """Returns the chances of each legal keep, best first. Keeps of the same decades are listed once."""
    unseen = {decade: count - hand.count(decade) for decade, count in deck}
    found: dict[tuple[int, ...], KeepChances] = {}
    for size in range(MOST_SWAPPED + 1):
        draws = _draws(unseen, size)
        for places in combinations(range(HAND_SIZE), HAND_SIZE - size):
            if (kept := tuple(sorted(hand[place] for place in places))) not in found:
                endings: Counter[Value] = Counter()
                for drawn, ways in draws:
                    endings[value_of(kept + drawn)] += ways
                found[kept] = _summed(places, endings, deck)
    return sorted(found.values(), key=lambda each: -each.worth)


def worth(value: Value, deck: Census) -> float:
    """Returns a rough chance that a final hand of this value beats one opponent."""
    first, last = deck[0][0], deck[-1][0]
    lateness = (value.latest - first) / (last - first)
    middle, spread = _WORTHS[value.combination]
    return middle + spread * (lateness - 0.5)


def _summed(places: tuple[int, ...], endings: Counter[Value], deck: Census) -> KeepChances:
    counts = [0] * len(Combination)
    for value, ways in endings.items():
        counts[value.combination] += ways
    total = sum(counts)
    mean_worth = sum(worth(value, deck) * ways for value, ways in endings.items()) / total
    return KeepChances(places, total, tuple(counts), mean_worth)


def _draws(unseen: dict[int, int], size: int) -> list[tuple[tuple[int, ...], int]]:
    """Lists each set of `size` decades that can be drawn, with the number of ways to draw it."""
    draws = []
    for drawn in combinations_with_replacement(unseen, size):
        if ways := prod([comb(unseen[decade], drawn.count(decade)) for decade in set(drawn)]):
            draws.append((drawn, ways))
    return draws
