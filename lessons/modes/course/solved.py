"""What the solution does, summed up for the betting lessons."""

import numpy as np

from engine.keeps import DRAWS
from engine.ranking import Category
from engine.shapes import Floats
from engine.solver.abstraction import key_parts
from engine.solver.solution import Solution
from engine.solver.spots import final_categories

# Rarer draws than this say more about rounding than about the strategy.
_SELDOM = 2e-4
_GOOD_DRAW_OUTS = 8
# In a table of the solution, a bet is the last move and a check the first.
_CHECK, _BET = 0, -1


def opening_shares(solution: Solution) -> dict[str, tuple[float, float]]:
    """For each kind of deal, how often it opens when first to act, and as dealer after a check."""
    category, lead, outs = key_parts(solution.keys)
    nothing, pair = category == Category.HIGH_CARD, category == Category.ONE_PAIR
    kinds = {
        "No pair, no good draw": nothing & (outs < _GOOD_DRAW_OUTS),
        "A draw with eight outs or more": nothing & (outs >= _GOOD_DRAW_OUTS),
        "A pair of 2s to 6s": pair & (lead <= 6),
        "A pair of 7s to 10s": pair & (lead > 6) & (lead <= 10),
        "A pair of jacks to aces": pair & (lead > 10),
        "Two pair": category == Category.TWO_PAIR,
        "Three of a kind or better": category >= Category.THREE_OF_A_KIND,
    }

    def share(history: str, weights: Floats) -> float:
        return float(np.average(solution.tables[f"before {history}"][_BET], weights=weights))

    return {
        name: (share("", solution.prior * kind), share("k", solution.prior * kind))
        for name, kind in kinds.items()
    }


def bluff_shares(solution: Solution) -> dict[int, tuple[float, float]]:
    """By cards drawn: how often it opens after the draw, and the share of those bets made with no pair."""
    turns, bets = np.zeros(len(DRAWS)), np.zeros((len(DRAWS), len(final_categories())))
    for seat, history in enumerate(("", "k")):
        theirs = solution.ranges[1 - seat]
        if history:
            theirs = theirs * solution.tables["after "][_CHECK]
        # By (line, seat 0's draw, seat 1's draw, final group).
        weights = solution.ranges[seat] * theirs.sum(axis=-1, keepdims=True)
        line_and_their_draw = (0, 1 if seat else 2)
        turns += weights.sum(axis=(*line_and_their_draw, 3))
        bets += (weights * solution.tables[f"after {history}"][_BET]).sum(axis=line_and_their_draw)
    bluffs = bets[:, final_categories() == Category.HIGH_CARD].sum(axis=1)
    made = bets.sum(axis=1)
    return {
        count: (made[count] / turns[count], bluffs[count] / made[count])
        for count in DRAWS
        if made[count] > _SELDOM
    }
