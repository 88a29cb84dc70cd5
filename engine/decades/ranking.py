"""Ranks a hand of five decades. A decade is a year divided by ten."""

from collections import Counter
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple


class Combination(IntEnum):
    NOTHING = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    SMALL_STRAIGHT = 4
    BIG_STRAIGHT = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()

    @property
    def in_a_sentence(self) -> str:
        name = self.label.lower()
        return f"a {name}" if self in _COUNTED else name


# The combinations that take "a" in a sentence.
_COUNTED = {Combination.PAIR, Combination.SMALL_STRAIGHT, Combination.BIG_STRAIGHT, Combination.FULL_HOUSE}


class Value(NamedTuple):
    """The strength of a hand. Values compare as tuples, and the higher wins."""

    combination: Combination
    latest: int
    """The most recent decade among the cards that make the combination."""


# By the sizes of the groups of cards that share a decade, largest first.
_BY_GROUPS = {
    (5,): Combination.FOUR_OF_A_KIND,
    (4,): Combination.FOUR_OF_A_KIND,
    (3, 2): Combination.FULL_HOUSE,
    (3,): Combination.THREE_OF_A_KIND,
    (2, 2): Combination.TWO_PAIR,
    (2,): Combination.PAIR,
}


def value_of(decades: Iterable[int]) -> Value:
    return _value(tuple(sorted(decades)))


@lru_cache(maxsize=20_000)
def _value(decades: tuple[int, ...]) -> Value:
    counts = Counter(decades)
    for length, combination in ((5, Combination.BIG_STRAIGHT), (4, Combination.SMALL_STRAIGHT)):
        for top in reversed(decades):
            if all(top - back in counts for back in range(length)):
                return Value(combination, top)
    groups = {decade: count for decade, count in counts.items() if count > 1}
    if not groups:
        return Value(Combination.NOTHING, decades[-1])
    return Value(_BY_GROUPS[tuple(sorted(groups.values(), reverse=True))], max(groups))
