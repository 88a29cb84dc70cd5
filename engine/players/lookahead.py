"""What each move should gain, by playing the round out against a model of the opponents. An estimate.

The walk needs only what is public. It prices every final hand at once, so one walk serves any cards.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.players.outlook import outlook
from engine.players.reading import Level, beaten, holdings, responses
from engine.rules import Rules
from engine.shapes import Floats
from engine.table.betting import Action, Verb
from engine.table.play import Phase, Play

# A line rarer than this is not followed, unless it is the likeliest reply. Each opponent more makes
# the tree wider, and so multiplies the bound.
_RAREST_LINE, _RAREST_GROWS = 0.003, 1.47
# In the last round, a final hand of this standing puts in about one bet. So a strong hand wins a bet from
# each such hand that it beats, and loses one when it is beaten. Fitted to simulated play against Normal.
_PAYS_OFF = 0.7
_NEVER_ZERO = 1e-12


@dataclass
class Future:
    """All that can follow one move. Each part is weighted by its chance. Arrays are by own final group."""

    gain: Floats
    """Points, from the lines in which the player has no further choice in this round."""
    wins: Floats
    """The chance of taking the pot, if the player calls whatever comes."""
    unopposed: float = 0.0
    """The chance that everyone else folds."""
    bet_into: float = 0.0
    """The chance that someone bets or raises next."""
    choices: list[dict[Verb, "Future"]] = field(default_factory=list)
    """One for each such bet."""

    def worth(self, endings: Floats, *, may_raise: bool = True) -> Floats:
        """For each row of `endings`, with the best of the choices to come."""
        total = endings @ self.gain
        for moves in self.choices:
            allowed = (each for verb, each in moves.items() if may_raise or verb != Verb.RAISE)
            total = total + np.max([each.worth(endings) for each in allowed], axis=0)
        return np.asarray(total)


class _Range(NamedTuple):
    """One opponent's, by whatever counts in this round."""

    weights: Floats
    endings: Floats | None
    """Before the draw: from each step of worth to the final groups."""

    @property
    def finals(self) -> Floats:
        return self.weights if self.endings is None else self.weights @ self.endings


class _Walk:
    def __init__(self, play: Play, rules: Rules, levels: Sequence[Level]) -> None:
        assert play.actor is not None
        self._start, self._rules, self._levels, self._own = play, rules, levels, play.actor
        self._groups = len(outlook(rules).standings)
        self._rarest = _RAREST_LINE * _RAREST_GROWS ** (len(play.live) - 2)

    def futures(self) -> dict[Verb, Future]:
        others = (place for place in self._start.live if place != self._own)
        return self._choice(self._start, {place: self._range(place) for place in others}, 1.0)

    def _range(self, place: int) -> _Range:
        held = holdings(self._start, place, self._rules, self._levels[place])
        if self._start.phase == Phase.AFTER:
            return _Range(held.sum(axis=0), None)
        steps = held.sum(axis=1, keepdims=True)
        return _Range(steps[:, 0], np.divide(held, steps, out=np.zeros_like(held), where=steps > 0))

    def _choice(self, play: Play, ranges: dict[int, _Range], chance: float) -> dict[Verb, Future]:
        found = {}
        for action in play.betting.options().offered:
            future = found[action.verb] = Future(np.zeros(self._groups), np.zeros(self._groups))
            self._follow(play.apply(action), ranges, chance, future)
        return found

    def _follow(self, play: Play, ranges: dict[int, _Range], chance: float, future: Future) -> None:
        if self._own not in play.live or play.phase != self._start.phase:
            self._settle(play, ranges, chance, future)
        elif play.actor == self._own:
            future.choices.append(moves := self._choice(play, ranges, chance))
            future.wins += moves[Verb.CALL].wins
            future.bet_into += chance
        else:
            place = play.betting.waiting[0]
            for action, share, weights in self._replies(play, ranges[place].weights, chance):
                narrowed = ranges | {place: ranges[place]._replace(weights=weights)}
                self._follow(play.apply(action), narrowed, chance * share, future)

    def _replies(self, play: Play, weights: Floats, chance: float) -> list[tuple[Action, float, Floats]]:
        """Those worth following, each with its share of them and the range that makes it."""
        options = play.betting.options()
        bet, fold = responses(play, self._rules, self._levels[play.betting.waiting[0]])
        parts = (options.bet, weights * bet), (options.give_up, weights * fold)
        replies = [(action, float(part.sum()), part) for action, part in parts]
        staying = weights - replies[0][2] - replies[1][2]
        replies.append((options.stay, 1 - replies[0][1] - replies[1][1], staying))
        least = min(self._rarest / chance, max(share for _, share, _ in replies))
        followed = [reply for reply in replies if reply[1] >= least]
        total = sum(share for _, share, _ in followed)
        return [(action, share / total, part / share) for action, share, part in followed]

    def _settle(self, play: Play, ranges: dict[int, _Range], chance: float, future: Future) -> None:
        put_in = self._start.betting.stacks[self._own] - play.betting.stacks[self._own]
        future.gain -= chance * put_in
        if play.phase == Phase.DEAD:  # The pot stays, and anyone may win it.
            future.gain += chance * play.pot / len(play.live)
        elif self._own in play.live:
            finals = np.array([ranges[place].finals for place in play.live if place != self._own])
            worth, wins = pot_worth(play, self._rules, finals.reshape(-1, self._groups))
            future.gain += chance * worth
            future.wins += chance * wins
            future.unopposed += chance * (play.phase == Phase.UNCONTESTED)


class PotWorth(NamedTuple):
    """By own final group."""

    points: Floats
    wins: Floats


def pot_worth(play: Play, rules: Rules, finals: Floats) -> PotWorth:
    """Between the rounds, or at the end. `finals` has a row of chances for each opponent who is still in."""
    ahead = beaten(finals)
    wins = ahead.prod(axis=0)
    if play.phase != Phase.DRAW:
        return PotWorth(wins * play.pot, wins)
    paying = beaten(finals * (outlook(rules).standings >= _PAYS_OFF))
    bets_won = wins * (paying / (ahead + _NEVER_ZERO)).sum(axis=0)
    bet = min(play.stakes.bet_after or 0, *(play.betting.stacks[place] for place in play.live))
    return PotWorth(wins * play.pot + bet * np.maximum(bets_won - (1 - wins), 0), wins)


# A hint, the grade that follows it and the chart all ask for the same walk.
@lru_cache(maxsize=256)
def futures(play: Play, rules: Rules, levels: tuple[Level, ...]) -> dict[Verb, Future]:
    """For each move of the player to act, gains counted from here. `levels` is by position."""
    return _Walk(play, rules, levels).futures()
