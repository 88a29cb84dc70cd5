"""The textbook's bars: how good a hand must be to bet or to call, from what is public.

Normal plays by them. Reading a range assumes that opponents roughly do.
"""

import math
from typing import NamedTuple

from engine.table.betting import BET_VERBS, Verb
from engine.table.play import Phase, Play

# Bars are worths, on the scale of `engine.players.judging`. What a bet "shows" is the least worth that it
# is taken to stand for. The "room" above a worth is what is left of the scale: 1 minus it.

# Before the draw.
_JACKS = 0.64  # The worth of the least hand that opens at jacks or better.
_OPEN_EARLY = 0.70  # The bar to open, with very many still to act.
_LAST_SEAT_DISCOUNT = 0.2  # The last to act opens with so much less,
_DISCOUNT_KEPT = 0.7  # and each player still to act leaves this share of that discount.
_OPEN_SHOWS = (0.45, 0.52, 0.56)  # By the players after the opener: a late open may be a steal.
_RAISE_LEAVES_BEFORE = 0.55  # The share of the room that each raise leaves.
_EVEN_PRICE_BEFORE = 0.31  # At this price, a call takes just what the bet shows.
_PRICE_WEIGHT_BEFORE = 0.7  # How far the bar to call moves with the price.
_CAUTION = 0.02  # Added to the bar to call for each player still to act.

# After the draw. The tables are by the number of cards that the other player drew.
_TO_BET_INTO = (0.992, 0.86, 0.83, 0.70, 0.58, 0.56)
_BET_SHOWS = (0.975, 0.80, 0.80, 0.72, 0.64, 0.62)
_CROWD_POWER = 0.4  # The room is divided by the number of opponents, to this power.
_RAISE_LEAVES_AFTER = 0.35
_EVEN_PRICE_AFTER = 0.33
_PRICE_WEIGHT_AFTER = 3  # In rooms, since the bars crowd together near the top.
# A player who has checked calls with the best of those hands, or any bet after a check would take the pot.
_DEFENDS_WITH = 1.8  # Times the room above the bar to bet.

# In either round. This share of a lone opponent's bets is taken to be made with any cards at all, so that
# a large pot is not given up to someone who always raises. Against more, it is divided among them.
_EMPTY_BETS = 0.27


class Bars(NamedTuple):
    call: float
    bet: float
    """The least worth of hand that opens or raises, as `call` is the least that calls."""
    price: float
    """The share of the final pot that a call pays."""
    behind: int
    """The number of players still to act after this one."""


def bars(play: Play) -> Bars:
    """Returns how good a hand the player to act needs in order to call, and to bet."""
    betting = play.betting
    behind = len(betting.waiting) - 1
    cost = betting.high - betting.bets[betting.waiting[0]]
    before = play.phase == Phase.BEFORE
    if not cost:
        bet = _to_open_before(play, behind) if before else _to_open_after(play)
        return Bars(call=0, bet=bet, price=0, behind=behind)
    price = cost / (play.pot + cost)
    believing = _facing_bet_before(play, price, behind) if before else _facing_bet_after(play, price, behind)
    catches_bluffs = price * (len(play.live) - 1) / _EMPTY_BETS
    return believing._replace(call=min(believing.call, catches_bluffs))


def _to_open_before(play: Play, behind: int) -> float:
    bar = _OPEN_EARLY - _LAST_SEAT_DISCOUNT * _DISCOUNT_KEPT**behind
    return max(bar, _JACKS) if play.stakes.openers else bar


def _facing_bet_before(play: Play, price: float, behind: int) -> Bars:
    opener = next(turn.position for turn in play.turns if turn.action.verb == Verb.OPEN)
    after_opener = min(len(play.paid) - 1 - opener, len(_OPEN_SHOWS) - 1)
    open_shows = _JACKS if play.stakes.openers else _OPEN_SHOWS[after_opener]
    shown = 1 - (1 - open_shows) * _RAISE_LEAVES_BEFORE ** len(play.betting.raisers)
    call = shown + _PRICE_WEIGHT_BEFORE * (price - _EVEN_PRICE_BEFORE) + _CAUTION * behind
    halfway_to_the_top = (1 + shown) / 2
    return Bars(call, halfway_to_the_top, price, behind)


def _to_open_after(play: Play) -> float:
    others = [place for place in play.live if place != play.actor]
    feared = max(_TO_BET_INTO[play.drawn[place] or 0] for place in others)
    return 1 - (1 - feared) / _crowding(play)


def _facing_bet_after(play: Play, price: float, behind: int) -> Bars:
    bet_shows = _BET_SHOWS[play.drawn[last_bettor(play)] or 0]
    shown = 1 - (1 - bet_shows) * _RAISE_LEAVES_AFTER ** len(play.betting.raisers) / _crowding(play)
    room = 1 - shown
    call = shown + _PRICE_WEIGHT_AFTER * room * (price - _EVEN_PRICE_AFTER)
    if _is_last_defence(play):
        call = min(call, 1 - _DEFENDS_WITH * (1 - _TO_BET_INTO[play.drawn[last_bettor(play)] or 0]))
    what_a_raise_shows = 1 - _RAISE_LEAVES_AFTER * room
    return Bars(call, what_a_raise_shows, price, behind)


def _is_last_defence(play: Play) -> bool:
    """Says whether the player has checked, and a fold would now give the pot to the opener."""
    has_checked = play.betting.waiting[0] < last_bettor(play)
    return has_checked and len(play.live) == 2 and not play.betting.raisers


def _crowding(play: Play) -> float:
    opponents = len(play.live) - 1
    return math.pow(opponents, _CROWD_POWER)


def last_bettor(play: Play) -> int:
    return next(turn.position for turn in reversed(play.turns) if turn.action.verb in BET_VERBS)
