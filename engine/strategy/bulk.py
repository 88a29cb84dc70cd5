"""Finds the line of a strategy card that each of many deals takes."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.odds.shapes import Ints, shapes
from engine.strategy.card import StrategyCard
from engine.strategy.fits import all_holdings, order_of
from engine.strategy.holdings import wild_cards


def lines_taken(card: StrategyCard, deals: NDArray[np.integer]) -> Ints:
    """Returns the index of the card's first line that fits each deal, for an (n, 5) array of deals."""
    of_keeps = all_holdings(card.wild).of_shape.take(shapes(card.wild).of_many_subsets(deals))
    held = np.isin(deals, wild_cards(card.wild)).sum(axis=1)
    return np.asarray(first_lines(card)[held, of_keeps].min(axis=0), dtype=np.intp)


@lru_cache(maxsize=128)
def first_lines(card: StrategyCard) -> NDArray[np.uint8]:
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
