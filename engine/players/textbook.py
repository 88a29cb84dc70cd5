"""Normal's betting: the hands a textbook asks for by position and price, and enough calls to stop bluffs."""

import math
from typing import NamedTuple

import numpy as np

from engine.odds.shapes import Floats
from engine.players.responses import Responses, least_defence, price_of_calling, responding, top_share
from engine.table.betting import Verb
from engine.table.play import Phase, Play
from engine.table.sizes import HALF_THE_POT, THE_POT

# Bars are worths, on the scale of `engine.players.judging`. What a bet "shows" is the least worth that it
# is taken to stand for. The "room" above a worth is what is left of the scale: 1 minus it.

_TWO_POTS, _WORST_PRICE = 0.4, 0.5  # The prices of a bet of twice the pot, and of one that dwarfs it.

# Before the draw.
_JACKS = 0.64  # The worth of the least hand that opens at jacks or better.
_OPEN_EARLY = 0.66  # The bar to open, with very many still to act.
_LAST_SEAT_DISCOUNT = 0.2  # The last to act opens with so much less,
_DISCOUNT_KEPT = 0.7  # and each player still to act leaves this share of that discount.
_OPEN_HEADS_UP = 0.35  # About king high.
_OPEN_SHOWS = (0.35, 0.4, 0.45)  # By the players after the opener: a late open may be a steal.
_RAISE_LEAVES_BEFORE = 0.55  # The share of the room that each raise leaves.
_EVEN_PRICE_BEFORE = 0.31  # At this price, a call takes just what the bet shows.
_PRICE_WEIGHT_BEFORE = 0.7  # How far the bar to call moves with the price.
_CAUTION = 0.02  # Added to the bar to call for each player still to act.

# With blinds, which offer less than antes do for what an open risks.
_OPEN_BLINDS = (0.6, 0.39, 0.58, 0.64, 0.68, 0.73)  # By the players still to act.
_PER_LIMPER = 0.04  # Added to the bar to raise for each limper after the first.
_LIMPS_BEHIND, _COMPLETES = 0.5, 0.33  # The bars to call the big blind after a limper, and as the small one.
_STEALS_BY = 0.04  # A raise of the blinds shows this much less than its bar.

# After the draw. The tables are by the number of cards that the other player drew.
_TO_BET_INTO = (0.992, 0.86, 0.83, 0.70, 0.58, 0.56)
_BET_SHOWS = (0.975, 0.80, 0.80, 0.72, 0.64, 0.62)
_CROWD_POWER = 0.4  # The room is divided by the number of opponents, to this power.
_RAISE_LEAVES_AFTER = 0.35
_EVEN_PRICE_AFTER = 0.33
_PRICE_WEIGHT_AFTER = 3  # In rooms, since the bars crowd together near the top.
_BLUFF_RATE = 0.25  # The chance of betting a one-card draw that missed, against one opponent.
MISSED = 0.25
"""The percentile below which a hand wins only by a bluff."""

# The multiples of `least_defence` that are made: more against a raise, less against a strong draw, and less
# at a full table, where a bluffer has had to get past everyone first.
_DEFENCE_BEFORE, _DEFENCE_OF_A_LARGE_POT, _DEFENCE_OF_AN_OVERBET = 1.1, 1.3, 1.15
_DEFENCE_BY_DRAW = (0.6, 0.8, 0.8, 1.0, 1.0, 1.0)
_DEFENCE_BY_SEATS = {2: 1.0, 3: 0.9}
_DEFENCE_AT_A_FULL_TABLE = 0.8


class Bars(NamedTuple):
    """How strong a hand must be, from 0 to 1, to call, and to open or raise."""

    call: float
    bet: float


def by_the_book(play: Play, worths: Floats, own: Floats) -> Responses:
    """Returns how often the Normal player bets and folds with each hand, at this turn.

    `worths` is each hand's strength from 0 to 1, and `own` the chance that it holds each, given its play.
    """
    bar, is_before = bars(play), play.phase == Phase.BEFORE
    bets, stays = (worths >= bar.bet).astype(float), (worths >= bar.call).astype(float)
    if play.bets_this_round:
        stays = np.maximum(stays, top_share(own, least_defence(play) * _wariness(play)))
    elif len(play.live) == 2 and play.drawn[play.betting.waiting[0]] == 1:
        bets += _BLUFF_RATE * (worths < MISSED)
    return responding(play, bets, stays, THE_POT if is_before else HALF_THE_POT)


def _wariness(play: Play) -> float:
    """Returns how often Normal stays in against this bet, as a multiple of the least that stops bluffs."""
    if price_of_calling(play) > _TWO_POTS:
        return _DEFENCE_OF_AN_OVERBET
    by_seats = _DEFENCE_BY_SEATS.get(len(play.paid), _DEFENCE_AT_A_FULL_TABLE)
    if len(play.bets_this_round) > 1:
        return by_seats * _DEFENCE_OF_A_LARGE_POT
    if play.phase == Phase.BEFORE:
        return _DEFENCE_BEFORE
    return by_seats * _DEFENCE_BY_DRAW[_bettors_draw(play)]


def bars(play: Play) -> Bars:
    """Returns how strong a hand the player to act needs to call and to bet, if no bet so far is a bluff."""
    behind, bets = len(play.betting.waiting) - 1, play.bets_this_round
    if play.phase == Phase.AFTER:
        return _facing_bet_after(play, len(bets) - 1) if bets else Bars(0, _to_open_after(play))
    if bets:
        return _facing_bet_before(play, _open_shows(bets[0].before), len(bets) - 1, behind)
    return _facing_the_blinds(play, behind) if play.stakes.blinds else Bars(0, _to_open_before(play, behind))


def _to_open_before(play: Play, behind: int) -> float:
    by_position = _OPEN_EARLY - _LAST_SEAT_DISCOUNT * _DISCOUNT_KEPT**behind
    bar = _OPEN_HEADS_UP if len(play.paid) == 2 else by_position
    return max(bar, _JACKS) if play.stakes.openers else bar


def _facing_the_blinds(play: Play, behind: int) -> Bars:
    limpers = sum(turn.action.verb == Verb.CALL for turn in play.turns)
    bet = _OPEN_BLINDS[min(behind, len(_OPEN_BLINDS) - 1)]
    if limpers:
        bet = max(bet, _OPEN_BLINDS[0]) + _PER_LIMPER * (limpers - 1)
    if play.betting.bets[play.betting.waiting[0]]:
        return Bars(_COMPLETES, bet)
    return Bars(_LIMPS_BEHIND if limpers else bet, bet)


def _open_shows(unopened: Play) -> float:
    behind = len(unopened.betting.waiting) - 1
    if unopened.stakes.blinds:
        return _facing_the_blinds(unopened, behind).bet - _STEALS_BY
    return _JACKS if unopened.stakes.openers else _OPEN_SHOWS[min(behind, len(_OPEN_SHOWS) - 1)]


def _believed(room: float, price: float) -> float:
    """Returns `room`, the top slice of the strength scale that a bet stands for, shrunk for a huge bet.

    It starts to shrink when `price`, the share of wins that a call needs, is that of a bet of twice the pot.
    """
    return room * math.sqrt(min(1, max(0, _WORST_PRICE - price) / (_WORST_PRICE - _TWO_POTS)))


def _facing_bet_before(play: Play, open_shows: float, raises: int, behind: int) -> Bars:
    price = price_of_calling(play)
    shown = 1 - _believed((1 - open_shows) * _RAISE_LEAVES_BEFORE**raises, price)
    call = shown + _PRICE_WEIGHT_BEFORE * (price - _EVEN_PRICE_BEFORE) + _CAUTION * behind
    halfway_to_the_top = (1 + shown) / 2
    return Bars(call, halfway_to_the_top)


def _to_open_after(play: Play) -> float:
    others = [place for place in play.live if place != play.actor]
    feared = max(_TO_BET_INTO[play.drawn[place] or 0] for place in others)
    return 1 - (1 - feared) / _crowding(play)


def _facing_bet_after(play: Play, raises: int) -> Bars:
    price, bet_shows = price_of_calling(play), _BET_SHOWS[_bettors_draw(play)]
    room = _believed((1 - bet_shows) * _RAISE_LEAVES_AFTER**raises / _crowding(play), price)
    call = 1 - room + _PRICE_WEIGHT_AFTER * room * (price - _EVEN_PRICE_AFTER)
    what_a_raise_shows = 1 - _RAISE_LEAVES_AFTER * room
    return Bars(call, what_a_raise_shows)


def _crowding(play: Play) -> float:
    opponents = len(play.live) - 1
    return math.pow(opponents, _CROWD_POWER)


def _bettors_draw(play: Play) -> int:
    return play.drawn[play.bets_this_round[-1].position] or 0
