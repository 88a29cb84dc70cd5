"""What an action should gain, from how the opponents are likely to reply. An estimate."""

from collections.abc import Mapping, Sequence

import numpy as np

from engine.players.reading import Level, beaten, holdings, own_endings, responses
from engine.table.betting import Action
from engine.table.hand import View
from engine.table.play import Phase

Guess = Mapping[Level, float]
"""How likely an opponent is to play at each level."""


class Prospects:
    def __init__(self, view: View, guesses: Sequence[Guess]) -> None:
        """`guesses` is by position."""
        self._view, self._endings = view, own_endings(view)
        self._ranges = {
            place: {
                level: share * holdings(view.play, place, view.rules, level)
                for level, share in guesses[place].items()
            }
            for place in view.opponents
        }

    def after(self, action: Action) -> tuple[float, float]:
        """Points gained from here, if the betting ended with the replies; and the chance to take the pot."""
        play = self._view.play
        state = after = play.apply(action)
        wins, paid_off = np.ones(self._endings.shape[1]), np.zeros(self._endings.shape[1])
        waiting = after.betting.waiting if after.phase == play.phase else ()
        for place in (*waiting, *(place for place in self._ranges if place not in waiting)):
            ranges, cost = self._ranges[place], 0
            if place in waiting and state.actor == place:
                options = state.betting.options()
                stays = {level: 1 - responses(state, self._view.rules, level)[1] for level in ranges}
                before = state.phase == Phase.BEFORE
                ranges = {
                    level: each * (stays[level][:, None] if before else stays[level])
                    for level, each in ranges.items()
                }
                folds = sum(each.sum() for each in ranges.values()) < 0.5 and len(state.live) > 2
                state, cost = state.apply(options.give_up if folds else options.stay), options.to_call
            staying = np.sum(list(ranges.values()), axis=(0, 1))
            past = beaten(staying) + 1 - staying.sum()
            wins, paid_off = wins * past, paid_off * past + wins * beaten(staying) * cost
        gain = float((self._endings @ (wins * after.pot + paid_off)).max()) - (after.pot - play.pot)
        return gain, float((self._endings @ wins).max())
