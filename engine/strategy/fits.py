"""What each family of lines keeps, on every deal at once."""

from functools import cache
from itertools import pairwise, starmap
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cards.card import Cards
from engine.cards.rules import Rules, Wild
from engine.odds.deals import all_deals
from engine.odds.goals import Goal
from engine.odds.keeps import KEPT
from engine.odds.shapes import Flags, Floats, Ints, shapes
from engine.strategy.holdings import Holding, holding, wild_cards
from engine.strategy.lines import ANY_LEVEL, Family, Loose


class DealGroup(NamedTuple):
    """Deals that hold one number of wild cards."""

    held: int
    cards: Ints
    counts: Floats
    holdings: NDArray[np.int16]
    """By (keep, deal): its place in `Holdings.each`."""
    values: Floats
    """By (keep, deal): its worth."""


class Holdings(NamedTuple):
    each: list[Holding]
    examples: list[Cards]
    """A real keep for each."""
    of_shape: NDArray[np.int16]


class MeritOrder(NamedTuple):
    """How one family sees the holdings."""

    places: NDArray[np.int16]
    """For each holding: 0 if it does not fit, and from 1 up by merit."""
    levels: list[int]
    """Those that a line can be cut off at, lowest first."""
    steps: Ints
    """For each place: how many of the `levels` it reaches."""
    keeps: Ints
    """The numbers of the keeps that have a size that can fit."""

    def reaches(self, level: int) -> Flags:
        """For each holding, whether it fits the line that is cut off there."""
        return (self.steps > self.levels.index(level)).take(self.places)


@cache
def all_holdings(wild: Wild) -> Holdings:
    every = [tuple(cards) for of_a_size in shapes(wild).examples for cards in of_a_size.tolist()]
    found = [holding(cards, wild) for cards in every]
    # Five cards fit no line unless all of them can count, so one holding stands for the rest.
    useless = next(each for each in found if each.is_pointless_pat)
    found = [useless if each.is_pointless_pat else each for each in found]
    examples = dict(zip(found, every, strict=True))
    places = {each: place for place, each in enumerate(examples)}
    of_shape = np.array([places[each] for each in found], dtype=np.int16)
    return Holdings(list(examples), list(examples.values()), of_shape)


@cache
def _loose_places(count: int, held: int, wild: Wild) -> list[int]:
    """The few holdings that a `Loose` family need look at."""
    return [place for place, each in enumerate(all_holdings(wild).each) if each.is_loose(count, held)]


@cache
def order_of(family: Family, held: int, wild: Wild) -> MeritOrder:
    every = all_holdings(wild).each
    asked = _loose_places(family.count, held, wild) if isinstance(family, Loose) else range(len(every))
    merits = {place: merit for place in asked if (merit := family.merit(every[place], held))}
    ranked = sorted(set(merits.values()))
    place_of = {merit: place for place, merit in enumerate(ranked, 1)}
    levels = sorted({merit[0] for merit in ranked})
    sizes = {every[place].size for place in merits}
    places = np.zeros(len(every), dtype=np.int16)
    places[list(merits)] = [place_of[merit] for merit in merits.values()]
    return MeritOrder(
        places,
        [ANY_LEVEL, *levels[1:]] if levels and isinstance(family, Loose) else levels,
        np.array([0, *(levels.index(merit[0]) + 1 for merit in ranked)], dtype=np.int8),
        np.flatnonzero(np.isin(KEPT, list(sizes))),
    )


@cache
def runs_by_wilds(wild: Wild) -> list[range]:
    """The places in `all_deals` of those that hold each number of wild cards, from none to all."""
    wilds = wild_cards(wild)
    held = np.isin(all_deals(wild).cards, wilds).sum(axis=1)
    starts = held.searchsorted(range(len(wilds) + 2)).tolist()
    return list(starmap(range, pairwise(starts)))


def dealt_at(places: slice | Ints, held: int, rules: Rules, goal: Goal) -> DealGroup:
    """Some of `all_deals`. All at once would take 50 MB."""
    deals = all_deals(rules.wild)
    of_keeps = all_holdings(rules.wild).of_shape.take(deals.subsets[:, places])
    values = deals.keep_values_on(places, goal.worths(rules), rules)
    return DealGroup(held, deals.cards[places], deals.counts[places], of_keeps, values)


class Fit(NamedTuple):
    """A family's choice on each of some deals."""

    steps: Ints
    """How many of its levels the deal reaches: 0 if nothing fits."""
    values: Floats


def fit(order: MeritOrder, dealt: DealGroup) -> Fit:
    """Of keeps that differ only in their suits, the better is taken."""
    places = order.places.take(dealt.holdings[order.keeps])
    best = places.max(axis=0)
    fitting, values = np.flatnonzero(best), np.zeros(len(best))
    chosen = places.take(fitting, axis=1) == best[fitting]
    found = np.full(len(fitting), -np.inf)
    for keep, is_chosen in zip(order.keeps, chosen, strict=True):
        at = np.flatnonzero(is_chosen)
        found[at] = np.maximum(found[at], dealt.values[keep].take(fitting[at]))
    values[fitting] = found
    return Fit(order.steps.take(best), values)
