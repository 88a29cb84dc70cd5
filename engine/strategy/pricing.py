"""Follows a strategy card on many deals at once, to find the lines they take and exactly what it is worth."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cards.rules import Rules
from engine.odds.deals import all_deals
from engine.odds.goals import Goal
from engine.odds.keeps import PAT, first_best
from engine.odds.shapes import Flags, Floats, Ints, shapes
from engine.strategy.card import StrategyCard
from engine.strategy.fits import DealGroup, all_holdings, dealt_at, order_of, runs_by_wilds
from engine.strategy.holdings import wild_cards


class Followed(NamedTuple):
    """What a card does on some of `all_deals`. Each array has an entry for each deal, in that order."""

    cards: Ints
    chances: Floats
    places: Ints
    """The index in the card of the line that the deal takes."""
    keeps: Ints
    best_keeps: Ints
    best_worths: Floats
    losses: Floats
    """The worth that the card's keep gives up against the best one."""
    fitting: Flags
    """Whether each line fits, even if an earlier one comes first, by (line, deal)."""
    had_choice: Flags
    """Whether keeps of different ranks fitted the line."""


def follow(card: StrategyCard, rules: Rules, goal: Goal) -> Followed:
    """Plays every deal by the strategy card, and returns the line and keep taken and what that loses."""
    deals = all_deals(rules.wild)
    parts = (
        _follow(card, dealt_at(block, held, rules, goal), deals.chances[block])
        for held, run in enumerate(runs_by_wilds(rules.wild))
        for block in deals.blocks(run)
    )
    cards, *rest = zip(*parts, strict=True)
    return Followed(np.vstack(cards), *map(np.hstack, rest))


def _follow(card: StrategyCard, dealt: DealGroup, chances: Floats) -> Followed:
    holdings = dealt.holdings.astype(np.intp)
    places = _first_lines(card)[dealt.held].take(holdings).min(axis=0).astype(np.intp)
    fitting = np.zeros((len(card.lines), len(places)), dtype=bool)
    by_line = np.zeros((len(card.lines), len(all_holdings(card.wild).each)), dtype=np.int16)
    for place, line in enumerate(card.lines):
        if line.held == dealt.held:
            order = order_of(line.family, line.held, card.wild)
            fits = order.reaches(line.level)
            fitting[place] = fits.take(holdings[order.keeps]).any(axis=0)
            by_line[place] = order.places * fits

    # The merit of each keep in the line that its deal takes, which is 0 if it does not fit.
    merits = by_line.take(places * by_line.shape[1] + holdings)
    is_best = merits == merits.max(axis=0)
    keeps = np.where(merits.any(axis=0), first_best(np.where(is_best, dealt.values, -np.inf)), PAT)
    had_choice = ((merits > 0) & ~is_best).any(axis=0)
    bests = first_best(dealt.values)
    best_worths = _picked(dealt.values, bests)
    losses = best_worths - _picked(dealt.values, keeps)
    return Followed(dealt.cards, chances, places, keeps, bests, best_worths, losses, fitting, had_choice)


def losses_of(keeps: Ints, rules: Rules, goal: Goal) -> Floats:
    """Returns what each of `all_deals` gives up against its best keep, if it makes the one in `keeps`."""
    deals = all_deals(rules.wild)
    blocks = zip(deals.blocks(), deals.keep_values(goal.worths(rules), rules), strict=True)
    return np.concatenate([values.max(axis=0) - _picked(values, keeps[block]) for block, values in blocks])


def _picked(values: Floats, keeps: Ints) -> Floats:
    return values[keeps, np.arange(len(keeps))]


def lines_taken(card: StrategyCard, deals: NDArray[np.integer]) -> Ints:
    """Returns the index of the card's first line that fits each deal, for an (n, 5) array of deals."""
    of_keeps = all_holdings(card.wild).of_shape.take(shapes(card.wild).of_many_subsets(deals))
    held = np.isin(deals, wild_cards(card.wild)).sum(axis=1)
    return np.asarray(_first_lines(card)[held, of_keeps].min(axis=0), dtype=np.intp)


@lru_cache(maxsize=128)
def _first_lines(card: StrategyCard) -> NDArray[np.uint8]:
    """Returns a table of the index of the first line of the card that each kind of keep fits.

    Rows are the number of wild cards in the deal, and columns follow `Holdings.each`. A keep that fits no
    line gets the last line for that number of wild cards.
    """
    closing = {line.held: place for place, line in enumerate(card.lines)}
    firsts = np.array(
        [np.full(len(all_holdings(card.wild).each), place, np.uint8) for place in closing.values()]
    )
    # From the bottom up, so that an earlier line that fits has the last word.
    for place, line in reversed(list(enumerate(card.lines))):
        order = order_of(line.family, line.held, card.wild)
        firsts[line.held, order.reaches(line.level)] = place
    return firsts
