"""Hard's betting outside the solved game. It reads the others' ranges, and claims no equilibrium."""

from collections.abc import Mapping

import numpy as np

from engine.odds.shapes import Flags, Floats
from engine.players.drawing import Manner
from engine.players.outlook import Outlook, beaten
from engine.players.responses import (
    Responses,
    folds_needed,
    least_defence,
    price_of_calling,
    responding,
    top_share,
)
from engine.table.play import Phase, Play
from engine.table.sizes import THE_POT, sensible_bet

# Each bar is a chance of being ahead of every opponent's range.
_OPENS_AGAINST_ONE, _OPENS_IN_A_CROWD = 0.3, 0.4  # As shares of the folds that the bet needs.
_RAISES_LIMPERS = 0.6
_RAISES = {Phase.BEFORE: 0.58, Phase.AFTER: 0.75}
_PER_RAISE = 0.06  # Added to the bar to raise for each raise so far.
_BEHIND_WHEN_CALLED = 0.45  # A bet is for value if no more than this share of its callers are ahead.
_BLUFFS_BELOW = 0.3

# A hand that calls before the draw is sometimes bet off its share of the pot, or raised by those behind it.
_SHARE_KEPT, _KEPT_PER_PLAYER_BEHIND, _KEPT_BY_A_LIMP = 0.9, 0.9, 0.75
_DEFENCE = {Phase.BEFORE: 0.9, Phase.AFTER: 0.7}  # The multiples of `least_defence` that are made.
# No textbook player bets more than twice the pot, so past this price a range can't be read.
_UNREADABLE_PRICE = 0.42


def by_reading(play: Play, prior: Outlook, own: Floats, others: Mapping[int, Floats]) -> Responses:
    """Returns how often the Hard player bets and folds with each hand, by how likely that hand is ahead.

    `own` is the chance that it holds each strength of hand, and `others` the same for each opponent.
    """
    ahead, price = np.prod([beaten(each) for each in others.values()], axis=0), price_of_calling(play)
    is_before = play.phase == Phase.BEFORE
    if price > _UNREADABLE_PRICE:
        stays = top_share(own, least_defence(play))
        return responding(play, stays * (ahead >= _RAISES[play.phase]), stays, THE_POT)
    wins = _wins_after_drawing(play, prior, others) if is_before else ahead
    stays = np.maximum(wins >= price, top_share(own, _DEFENCE[play.phase] * least_defence(play)))
    return responding(play, _bets(play, own, ahead), stays, THE_POT)


def _wins_after_drawing(play: Play, prior: Outlook, others: Mapping[int, Floats]) -> Floats:
    betting, endings = play.betting, prior.endings[Manner.SOUND]
    matched = [held for place, held in others.items() if betting.bets[place] == betting.high]
    wins = endings @ np.prod([beaten(held @ endings) for held in matched or others.values()], axis=0)
    kept = _SHARE_KEPT if play.bets_this_round else _KEPT_BY_A_LIMP
    return np.asarray(wins * kept * _KEPT_PER_PLAYER_BEHIND ** (len(others) - len(matched)))


def _bets(play: Play, own: Floats, ahead: Floats) -> Floats | Flags:
    options, bets = play.betting.options(), play.bets_this_round
    if bets or options.why_no_bet:
        return ahead >= _RAISES[play.phase] + _PER_RAISE * (len(bets) - 1)
    folds = folds_needed(play, sensible_bet(play, THE_POT))
    if play.phase == Phase.BEFORE:
        if play.betting.high and not options.to_call:
            return ahead >= _RAISES_LIMPERS
        return ahead >= folds * (_OPENS_AGAINST_ONE if len(play.live) == 2 else _OPENS_IN_A_CROWD)
    for_value = ahead >= 1 - (1 - folds) * _BEHIND_WHEN_CALLED
    if len(play.live) > 2:
        return for_value
    # The weakest hands bluff, in the proportion that leaves a caller nothing to gain.
    weakest = top_share(own[::-1], folds * float(own @ for_value))[::-1]
    return np.asarray(np.maximum(for_value, weakest * (ahead < _BLUFFS_BELOW)))
