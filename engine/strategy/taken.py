"""Which line of a card each of many deals takes."""

import numpy as np

from engine.pauses import may_pause
from engine.shapes import Ints, shapes
from engine.strategy.card import StrategyCard
from engine.strategy.fits import holdings, order_of
from engine.strategy.holdings import wild_cards


def lines_taken(card: StrategyCard, deals: Ints) -> Ints:
    """The place of `StrategyCard.read`, for an (n, 5) array of deals."""
    of_keeps = holdings(card.wild).of_shape.take(shapes(card.wild).of_many_subsets(deals))
    held = np.isin(deals, wild_cards(card.wild)).sum(axis=1)
    last_of_group = {line.held: place for place, line in enumerate(card.lines)}
    places = np.zeros(len(deals), dtype=np.intp)
    # From the bottom up, so that an earlier line that fits has the last word.
    for place, line in reversed(list(enumerate(card.lines))):
        may_pause()
        order = order_of(line.family, line.held, card.wild)
        reaches_level = order.steps[order.places] > order.levels.index(line.level)
        fits = reaches_level.take(of_keeps[order.keeps]).any(axis=0) | (place == last_of_group[line.held])
        places[fits & (held == line.held)] = place
    return places
