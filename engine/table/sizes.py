"""Bets measured against the pot, as players size them."""

from engine.table.betting import Action
from engine.table.play import Play

HALF_THE_POT, THE_POT = 0.5, 1.0
# A bet that would leave less than this share of the stack behind is made all-in instead, where it may be.
_TOO_LITTLE_LEFT = 0.25


def _pot_after_calling(play: Play) -> int:
    betting = play.betting
    return play.pot + betting.high - betting.bets[betting.waiting[0]]


def bet_of(play: Play, share: float) -> Action:
    """Returns the legal bet that is nearest to calling and then adding `share` of the pot.

    If the player may not bet, it returns a check or a call.

    >>> from engine.table.stakes import BetLimit, Stakes
    >>> bet_of(Play.start((100,) * 3, Stakes.of(BetLimit.NONE, blinds=(1, 2))), THE_POT).amount
    7
    """
    options = play.betting.options()
    if options.why_no_bet:
        return options.stay
    wanted = min(play.betting.high + share * _pot_after_calling(play) + 0.5, options.most)
    return Action(options.verbs[-1], max(int(wanted), options.least))


def sensible_bet(play: Play, share: float) -> Action:
    """Returns a bet of about `share` of the pot, or a check or call if the player may not bet.

    A bet that would leave a quarter or less of what can be matched becomes all of it, if the limit allows.
    """
    bet, options = bet_of(play, share), play.betting.options()
    everything = max(options.least, most_at_stake(play))
    is_nearly_all = (1 - _TOO_LITTLE_LEFT) * everything <= bet.amount and everything <= options.most
    return bet._replace(amount=everything) if is_nearly_all and not options.why_no_bet else bet


def most_at_stake(play: Play) -> int:
    """Returns the most that the player to act could put into this round and have matched."""
    betting = play.betting
    has = {place: betting.stacks[place] + betting.bets[place] for place in play.live}
    return min(has.pop(betting.waiting[0]), max(has.values()))


def share_of_pot(play: Play, bet: Action) -> float:
    """Returns what a bet adds beyond a call, as a share of the pot. What nobody could call is left out."""
    return (min(bet.amount, most_at_stake(play)) - play.betting.high) / _pot_after_calling(play)


def is_all_in(play: Play, bet: Action) -> bool:
    place = play.betting.waiting[0]
    return bet.amount == play.betting.stacks[place] + play.betting.bets[place]
