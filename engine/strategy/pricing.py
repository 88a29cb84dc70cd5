"""A card followed on every deal. Nothing here samples."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cards.rules import Rules
from engine.odds.deals import all_deals
from engine.odds.goals import Goal
from engine.odds.keeps import PAT, first_best
from engine.odds.shapes import Flags, Floats, Ints
from engine.strategy.card import StrategyCard
from engine.strategy.fits import DealGroup, all_holdings, dealt_at, order_of, runs_by_wilds

_MERITS = 1 << 15  # More than any family tells apart.


class Followed(NamedTuple):
    """Each array has an entry for every deal, up to a renaming of the suits. Their order is fixed."""

    cards: Ints
    chances: Floats
    places: Ints
    """Of the line that the deal takes."""
    keeps: Ints
    values: Floats
    """By (keep, deal)."""
    fitting: Flags
    """By (place, deal): whether the line fits, even if an earlier one comes first."""
    had_choice: Flags
    """Whether keeps of different ranks fitted the line."""

    def worths(self, keeps: Ints) -> Floats:
        return self.values[keeps, np.arange(len(keeps))]

    def losses(self, keeps: Ints) -> Floats:
        return np.asarray(self.values.max(axis=0) - self.worths(keeps))

    @property
    def value(self) -> float:
        """The mean worth of following the card."""
        return self.perfect - float(self.losses(self.keeps) @ self.chances)

    @property
    def perfect(self) -> float:
        return float(self.values.max(axis=0) @ self.chances)


def follow(card: StrategyCard, rules: Rules, goal: Goal) -> Followed:
    cards, *rest = zip(*follow_in_parts(card, rules, goal), strict=True)
    return Followed(np.vstack(cards), *map(np.hstack, rest))


def follow_in_parts(card: StrategyCard, rules: Rules, goal: Goal) -> Iterator[Followed]:
    """A few thousand deals at a time, in little memory."""
    deals = all_deals(rules.wild)
    for held, run in enumerate(runs_by_wilds(rules.wild)):
        group = _Group(card, held)
        for block in deals.blocks(run):
            yield group.follow(dealt_at(block, held, rules, goal), deals.chances[block])


class _Group:
    """A card's lines for one number of wild cards, as tables by holding."""

    def __init__(self, card: StrategyCard, held: int) -> None:
        own = [place for place, line in enumerate(card.lines) if line.held == held]
        self._lines, self._first, self._last = len(card.lines), own[0], own[-1]
        fits = np.zeros((len(own), len(all_holdings(card.wild).each)), dtype=bool)
        self._appeals: NDArray[np.int32] = np.zeros(fits.shape[1], dtype=np.int32)
        """Higher for an earlier line, and within a line by merit. It is 0 where no line fits."""
        for place in reversed(own):
            line = card.lines[place]
            order = order_of(line.family, held, card.wild)
            fitting = fits[place - self._first] = order.reaches(line.level)
            lines_below = self._last - place
            self._appeals[fitting] = lines_below * _MERITS + order.places[fitting].astype(np.int32)
        self._fits = np.packbits(fits, axis=0)
        """Eight lines to a byte."""

    def follow(self, dealt: DealGroup, chances: Floats) -> Followed:
        of_keeps = dealt.holdings.astype(np.intp)
        appeals = self._appeals.take(of_keeps)
        most = appeals.max(axis=0)
        lines_below, is_first = most // _MERITS, appeals == most
        keeps = np.where(most > 0, first_best(np.where(is_first, dealt.values, -np.inf)), PAT)
        had_choice = ((appeals > lines_below * _MERITS) & ~is_first).any(axis=0)

        packed = np.array([np.bitwise_or.reduce(eight.take(of_keeps)) for eight in self._fits])
        fitting = np.zeros((self._lines, len(most)), dtype=bool)
        own = fitting[self._first : self._last + 1]
        own[:] = np.unpackbits(packed, axis=0, count=len(own))
        places = (self._last - lines_below).astype(np.intp)
        return Followed(dealt.cards, chances, places, keeps, dealt.values, fitting, had_choice)
