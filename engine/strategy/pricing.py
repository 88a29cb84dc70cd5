"""A card followed on every deal. Nothing here samples."""

from typing import NamedTuple

import numpy as np

from engine.goals import Goal
from engine.keeps import PAT
from engine.rules import Rules
from engine.shapes import Flags, Floats, Ints
from engine.strategy.card import StrategyCard
from engine.strategy.fits import Dealt, deals_by_wilds, order_of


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
    groups = [_follow_on(card, dealt) for dealt in deals_by_wilds(rules, goal)]
    cards, counts, *rest = zip(*groups, strict=True)
    chances = np.concatenate(counts)
    return Followed(np.vstack(cards), chances / chances.sum(), *map(np.hstack, rest))


def _follow_on(card: StrategyCard, dealt: Dealt) -> Followed:
    """With counts in place of chances."""
    size = len(dealt.counts)
    own = [place for place, line in enumerate(card.lines) if line.held == dealt.held]
    places, keeps = np.full(size, own[-1]), np.full(size, PAT)
    fitting = np.zeros((len(card.lines), size), dtype=bool)
    left, had_choice = np.ones(size, dtype=bool), np.zeros(size, dtype=bool)
    for place in own:
        line = card.lines[place]
        order = order_of(line.family, line.held, card.wild)
        reaches_level = order.steps[order.places] > order.levels.index(line.level)
        merits = np.where(reaches_level, order.places, 0).take(dealt.holdings[order.keeps])
        fitting[place] = merits.any(axis=0)
        taken = np.flatnonzero(left & fitting[place])
        merits = merits.take(taken, axis=1)
        is_first = merits == merits.max(axis=0)
        values = np.where(is_first, dealt.values[np.ix_(order.keeps, taken)], -np.inf)
        places[taken], keeps[taken], left[taken] = place, order.keeps[values.argmax(axis=0)], False
        had_choice[taken] = ((merits > 0) & ~is_first).any(axis=0)
    return Followed(dealt.cards, dealt.counts, places, keeps, dealt.values, fitting, had_choice)
