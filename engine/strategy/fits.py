"""What each family of lines keeps, on every deal at once."""

from functools import cache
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
    """Some deals that all hold the same number of wild cards."""

    held: int
    cards: Ints
    counts: Floats
    holdings: NDArray[np.int16]
    """The index in `Holdings.each` of each keep's holding, by (keep, deal)."""
    values: Floats
    """The worth of each keep, by (keep, deal)."""


class Holdings(NamedTuple):
    each: list[Holding]
    examples: list[Cards]
    """One real keep for each holding."""
    of_shape: NDArray[np.int16]


class MeritOrder(NamedTuple):
    """Every kind of keep, ranked by how strongly one family of lines (such as "a pair") prefers it."""

    places: NDArray[np.int16]
    """Each holding's place in the order: 0 if it does not fit, and from 1 up by merit."""
    levels: list[int]
    """The levels at which a line can be cut off, lowest first."""
    steps: Ints
    """For each place in the order, how many of `levels` a keep in that place reaches."""
    keeps: Ints
    """The numbers of the keeps that hold the right number of cards to fit this family."""

    def reaches(self, level: int) -> Flags:
        """Says, for each kind of keep in `Holdings.each`, whether it fits this family at `level` or above."""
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
    """Returns the indexes in `Holdings.each` of the keeps of `count` different ranks and `held` wilds."""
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


def runs_by_wilds(wild: Wild) -> list[Ints]:
    """Returns the indexes in `all_deals` of the deals with no wild card, with one, and so on."""
    wilds = wild_cards(wild)
    held = np.isin(all_deals(wild).cards, wilds).sum(axis=1)
    return [np.flatnonzero(held == count) for count in range(len(wilds) + 1)]


def dealt_at(places: Ints, held: int, rules: Rules, goal: Goal) -> DealGroup:
    """Returns the deals at these indexes of `all_deals`, with what each of their keeps holds and is worth.

    All of them must hold `held` wild cards. Pricing every deal at once would take 50 MB.
    """
    deals = all_deals(rules.wild)
    of_keeps = all_holdings(rules.wild).of_shape.take(deals.subsets.take(places, axis=1))
    values = deals.keep_values_on(places, goal.worths(rules), rules)
    return DealGroup(held, deals.cards[places], deals.counts[places], of_keeps, values)


def fit(order: MeritOrder, dealt: DealGroup) -> tuple[Ints, Floats]:
    """Finds the keep that a family of lines prefers in each deal, and returns its level and its worth.

    The level is given as a count of the family's levels reached; both are 0 if no keep fits. Of keeps that
    differ only in their suits, the one worth more is taken.
    """
    places = order.places.take(dealt.holdings[order.keeps])
    best = places.max(axis=0)
    values = np.where(places == best, dealt.values[order.keeps], -np.inf).max(axis=0)
    return order.steps.take(best), np.where(best > 0, values, 0.0)
