"""The textbook's bars: how good a hand must be to bet or to call, from what is public.

Normal plays by them. Reading a range assumes that opponents roughly do.
"""

from typing import NamedTuple

from engine.table.betting import Verb
from engine.table.play import Phase, Play

# After the draw: what it takes to bet into a player, and what that player's own bet shows, by cards drawn.
_TO_BET_INTO = (0.992, 0.86, 0.83, 0.70, 0.58, 0.56)
_BET_SHOWS = (0.975, 0.80, 0.80, 0.72, 0.64, 0.62)
_OPEN_SHOWS = 0.56
_JACKS = 0.64


class Bars(NamedTuple):
    call: float
    bet: float
    """To open, or to raise."""
    price: float
    """The share of the final pot that a call pays."""
    behind: int


def bars(play: Play) -> Bars:
    betting = play.betting
    place, behind = betting.waiting[0], len(betting.waiting) - 1
    cost = betting.high - betting.bets[place]
    price, raises = cost / (play.pot + cost), len(betting.raisers)
    if play.phase == Phase.BEFORE:
        if not cost:
            return Bars(0, max(0.70 - 0.2 * 0.7**behind, _JACKS * play.stakes.openers), 0, behind)
        shown = 1 - (1 - max(_OPEN_SHOWS, _JACKS * play.stakes.openers)) * 0.55**raises
        return Bars(shown + 0.7 * (price - 0.31) + 0.02 * behind, (1 + shown) / 2, price, behind)
    others = [other for other in play.live if other != place]
    if not cost:
        feared = max(_TO_BET_INTO[play.drawn[other] or 0] for other in others)
        return Bars(0, 1 - (1 - feared) / len(others) ** 0.4, 0, behind)
    shown = 1 - (1 - _BET_SHOWS[play.drawn[last_bettor(play)] or 0]) * 0.35**raises / len(others) ** 0.4
    return Bars(shown - 3 * (1 - shown) * (0.33 - price), 1 - 0.35 * (1 - shown), price, behind)


def last_bettor(play: Play) -> int:
    return next(turn.position for turn in reversed(play.turns) if turn.action.verb in (Verb.OPEN, Verb.RAISE))
