"""What an opponent holds, in the five kinds that a learner reads."""

import numpy as np

from engine.cards.ranking import Category
from engine.odds.shapes import shapes
from engine.players.level import Level
from engine.players.outlook import outlook
from engine.players.reading import hand_range
from engine.solver.spots import Spot
from engine.solver.survey import hand_groups
from engine.table.hand import View

HOLDINGS = ("no pair", "one pair", "two pair", "three of a kind", "a straight or better")


def holding_shares(view: View, place: int, level: Level, spot: Spot | None) -> list[float]:
    """Returns the chance that the opponent in position `place` holds each of `HOLDINGS`, after the draw."""
    if spot and level == Level.HARD:
        weights, categories = spot.their_weights(), hand_groups().category
    else:
        weights = hand_range(view.play, place, view.rules, level)
        categories = np.zeros(len(weights), dtype=np.intp)
        categories[outlook(view.rules).groups] = shapes(view.rules.wild).categories
    shares = np.bincount(categories.clip(max=Category.STRAIGHT), weights / weights.sum())
    return [float(share) for share in shares]
