"""Estimates what an action gains, from how the opponents are likely to reply."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from engine.odds.shapes import Floats
from engine.players.reading import Level, any_cards, beaten, hand_range, own_endings, responses, reweighed
from engine.table.betting import BET_VERBS, Action
from engine.table.hand import View
from engine.table.play import Play

Guess = Mapping[Level, float]
"""The chance that an opponent plays at each level."""
# With each bet that a player makes in a hand, this share of the belief in their bets is lost: they may be
# betting with any cards. With 0.15, someone who bets after every draw beats Hard.
_DOUBT_PER_BET = 0.2
_FOLDS_BELOW = 0.5  # For those who reply later, a player who stays less often than this has folded.


class Prospect(NamedTuple):
    gain: float
    """The expected points from now on, if the betting ended with the opponents' replies."""
    chance: float


class _Reply(NamedTuple):
    staying: Floats
    """The chance that an opponent stays in and ends in each final group."""
    cost: int


class _Range(NamedTuple):
    """One opponent's range, in parts whose weights add up to one."""

    believed: dict[Level, Floats]
    blind: Floats
    """The part that bets with any cards, and never folds."""


def _range(view: View, place: int, guess: Guess) -> _Range:
    play, rules = view.play, view.rules
    bets = sum(turn.position == place and turn.action.verb in BET_VERBS for turn in play.turns)
    belief = (1 - _DOUBT_PER_BET) ** bets
    return _Range(
        {level: belief * share * hand_range(play, place, rules, level) for level, share in guess.items()},
        (1 - belief) * any_cards(play, place, rules, Level.NORMAL),
    )


class Prospects:
    def __init__(self, view: View, guesses: Sequence[Guess]) -> None:
        self._view, self._endings = view, own_endings(view)
        self._ranges = {place: _range(view, place, guesses[place]) for place in view.opponents}

    def after(self, action: Action) -> Prospect:
        """Estimates the player's gain and chance to win after taking this action."""
        play = self._view.play
        after = play.apply(action)
        # By own final group: the chance to get past every opponent so far, and what their calls then add.
        wins, paid_off = np.ones(self._endings.shape[1]), np.zeros(self._endings.shape[1])
        for staying, cost in self._replies(after):
            stays_and_loses = beaten(staying)
            past = stays_and_loses + 1 - staying.sum()  # They lose, or they fold.
            paid_off = paid_off * past + wins * stays_and_loses * cost
            wins = wins * past
        taken = float((self._endings @ (wins * after.pot + paid_off)).max())
        put_in = after.pot - play.pot
        return Prospect(taken - put_in, float((self._endings @ wins).max()))

    def _replies(self, play: Play) -> Iterator[_Reply]:
        """Yields each opponent's reply, first for those still to act. It assumes that nobody raises."""
        waiting = play.betting.waiting if play.phase == self._view.play.phase else ()
        done = [place for place in self._ranges if place not in waiting]
        for place in (*waiting, *done):
            believed, blind = self._ranges[place]
            ranges, cost = [*believed.values(), blind], 0
            if place in waiting and play.actor == place:
                options = play.betting.options()
                ranges, cost = [*self._staying(play, believed), blind], options.to_call
                folds = sum(each.sum() for each in ranges) < _FOLDS_BELOW and len(play.live) > 2
                play = play.apply(options.give_up if folds else options.stay)
            yield _Reply(np.sum(ranges, axis=(0, 1)), cost)

    def _staying(self, play: Play, believed: dict[Level, Floats]) -> list[Floats]:
        """Returns, for each level, the part of the acting player's range that does not fold."""
        return [
            reweighed(weights, 1 - responses(play, self._view.rules, level).fold, play.phase)
            for level, weights in believed.items()
        ]
