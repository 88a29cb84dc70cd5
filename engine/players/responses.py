"""How a computer player would act at one turn with every hand. It plays by this, and the coach reads it."""

import math
from typing import NamedTuple

import numpy as np

from engine.odds.shapes import Flags, Floats
from engine.table.betting import Action
from engine.table.play import Play
from engine.table.sizes import sensible_bet, share_of_pot

# However large the bet, the table as a whole stays in this often, or all-ins with any cards would pay.
_LEAST_DEFENCE = 0.13
_NO_SUCH_HAND = 1e-12


class Responses(NamedTuple):
    """A player's chance of betting and of folding with each hand, weakest first. Otherwise they stay in."""

    bet: Floats
    fold: Floats
    action: Action
    """The bet that is made. It has one size whatever the cards, so that its size gives nothing away."""


def responding(play: Play, bets: Floats | Flags, stays: Floats | Flags, size: float) -> Responses:
    """Turns what a player would like to do with each hand into legal chances of betting and of folding.

    `bets` is each hand's chance of wanting to bet, and `stays` of calling if it doesn't. Nobody folds when a
    check is free, or bets when they may not. `size` is the bet, as a share of the pot.
    """
    options = play.betting.options()
    may_bet, may_fold = float(not options.why_no_bet), float(options.to_call > 0)
    fold = may_fold * (1.0 - bets) * (1.0 - stays)
    return Responses(may_bet * bets.astype(float), fold, sensible_bet(play, size))


def top_share(weights: Floats, share: float) -> Floats:
    """Returns what fraction of each hand's weight lies within the strongest `share` of all the weight.

    `weights` is the chance of holding each hand, weakest first.

    >>> top_share(np.array([0.5, 0.25, 0.25]), 0.375).tolist()
    [0.0, 0.5, 1.0]
    """
    stronger = 1 - weights.cumsum()
    return np.asarray(((share - stronger) / (weights + _NO_SUCH_HAND)).round(6).clip(0, 1))


def folds_needed(play: Play, bet: Action) -> float:
    """Returns how often a bet must take the pot at once, if it is to break even with any cards."""
    betting = play.betting
    to_call = betting.high - betting.bets[betting.waiting[0]]
    risked = to_call + share_of_pot(play, bet) * (play.pot + to_call)
    return risked / (risked + play.pot)


def least_defence(play: Play) -> float:
    """Returns the share of their hands with which the player must stay in, or any bluff would pay.

    All who face the bet share the task. It is 0 if there is no bet, or if somebody has called it.
    """
    betting, bets = play.betting, play.bets_this_round
    if not bets or betting.bets.count(betting.high) > 1:
        return 0.0
    then, _, bet = bets[-1]
    everyone_folds = min(folds_needed(then, bet), 1 - _LEAST_DEFENCE)
    return 1 - math.pow(everyone_folds, 1 / (len(then.live) - 1))


def price_of_calling(play: Play) -> float:
    """Returns how often a call must win to break even. Bets beyond the caller's stack can't be won."""
    betting, cost = play.betting, play.betting.options().to_call
    return cost / (pot_to_win(play) + cost) if betting.high else 0.0


def pot_to_win(play: Play) -> int:
    """Returns the part of the pot that the player to act could win by calling."""
    betting = play.betting
    place = betting.waiting[0]
    own = play.paid[place] + betting.bets[place] + betting.options().to_call
    return play.carried + sum(min(own, paid + bet) for paid, bet in zip(play.paid, betting.bets, strict=True))
