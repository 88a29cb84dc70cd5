"""How the solved two-player game is played, summed up for the betting lessons."""

import numpy as np

from engine.cards.ranking import Category
from engine.odds.keeps import DRAWS
from engine.solver.solution import Solution
from engine.solver.survey import hand_groups
from engine.table.lines import played
from lessons.coach.solved_game import survey

# Rarer draws than this say more about rounding than about the strategy.
_SELDOM = 2e-4
# In a table of the solution, a bet is the last move and a check the first.
_CHECK, _BET = 0, -1


def opening_shares(solution: Solution) -> dict[str, tuple[float, float]]:
    """Returns, by kind of deal, how often the solution opens the betting before the draw.

    Each value is two shares: when it is first to act, and when it is the dealer and the other has checked.
    """
    first, dealer = (survey(played(2, line), solution).rows[::-1] for line in ("", "k"))
    return {one.kind.name: (one.mix[_BET], two.mix[_BET]) for one, two in zip(first, dealer, strict=True)}


def bluff_shares(solution: Solution) -> dict[int, tuple[float, float]]:
    """Returns, by the number of cards it drew, how often the solution bets and bluffs after the draw.

    Each value is the share of its chances to open that it takes, and the share of those bets made with no
    pair. Draws that hardly ever lead to a bet are left out.
    """
    turns, bets = np.zeros(len(DRAWS)), np.zeros((len(DRAWS), len(hand_groups().category)))
    for seat, history in enumerate(("", "k")):
        theirs = solution.ranges[1 - seat]
        if history:
            theirs = theirs * solution.chances("after ")[_CHECK]
        # By (line, seat 0's draw, seat 1's draw, final group).
        weights = solution.ranges[seat] * theirs.sum(axis=-1, keepdims=True)
        line_and_their_draw = (0, 1 if seat else 2)
        turns += weights.sum(axis=(*line_and_their_draw, 3))
        bets += (weights * solution.chances(f"after {history}")[_BET]).sum(axis=line_and_their_draw)
    bluffs = bets[:, hand_groups().category == Category.HIGH_CARD].sum(axis=1)
    made = bets.sum(axis=1)
    return {
        count: (made[count] / turns[count], bluffs[count] / made[count])
        for count in DRAWS
        if made[count] > _SELDOM
    }
