"""Estimates what each move gains, by playing the round out against the opponents' own responses.

That needs only what is public. It prices every final hand at once, so one result serves any cards.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.cards.rules import Rules
from engine.odds.shapes import Floats
from engine.players.drawing import manner_of
from engine.players.level import Level
from engine.players.outlook import beaten, outlook
from engine.players.reading import hand_range, responses
from engine.table.betting import BET_VERBS, Action, Verb
from engine.table.play import Phase, Play
from engine.table.sizes import THE_POT, sensible_bet

# A reply is not followed on its own if the line to it is rarer than this. Each opponent more makes the tree
# wider, and so multiplies the bound: most after the draw, when fewer of them fold.
_RAREST_LINE = 0.007
_RAREST_GROWS = {Phase.BEFORE: 1.42, Phase.AFTER: 1.75}
_ALWAYS_FOLLOWED = 0.1
# In the last round, a final hand of this percentile puts in about one bet. So a strong hand wins a bet from
# each such hand that it beats, and loses one when it is beaten. Fitted to simulated play against Normal.
_PAYS_OFF = 0.7
_NEVER = 1e-9  # A chance so small is a rounding error.


@dataclass
class Future:
    """All that can follow one move, weighted by its chance. Arrays go by the strength of the final hand."""

    gain: Floats
    """The points gained in the outcomes in which the player has no further choice in this round."""
    wins: Floats
    """The chance of taking the pot, if the player calls whatever comes."""
    unopposed: float = 0.0
    """The chance that everyone else folds."""
    bet_into: float = 0.0
    """The chance that someone bets or raises next."""
    choices: list[dict[Verb, "Future"]] = field(default_factory=list)
    """The futures of the player's replies, for each such bet or raise."""

    def worth(self, endings: Floats, *, may_raise: bool = True) -> Floats:
        """Returns the points that the move is expected to gain, if the player's later choices are the best.

        `endings` is the player's chance of ending with each strength of hand, or a row of those for each of
        several hands. With `may_raise` false, the player's next choice is only to call or fold.
        """
        total = endings @ self.gain
        for moves in self.choices:
            worths = [each.worth(endings) for verb, each in moves.items() if may_raise or verb != Verb.RAISE]
            total = total + np.maximum.reduce(worths)
        return np.asarray(total)


class _Range(NamedTuple):
    """The chance that an opponent holds each strength of deal or, after the draw, of final hand."""

    weights: Floats
    endings: Floats | None
    """The chance that each strength of deal ends as each strength of hand; None after the draw."""

    @property
    def finals(self) -> Floats:
        return self.weights if self.endings is None else self.weights @ self.endings


class _Branch(NamedTuple):
    """One way that the round can go, as far as it has been followed."""

    play: Play
    chance: float
    ranges: dict[int, _Range]
    past_strays: Floats | float = 1.0
    """The chance of beating all "strays": players counted as folded here, who may in fact have stayed."""
    stray_points: float = 0.0
    """The points that the strays add to the pot, on average."""
    unbet: float = 1.0
    """The share of this branch in which nobody has made a bet that was too rare to follow."""

    def after(self, action: Action, share: float, weights: Floats) -> "_Branch":
        """Returns the branch after an opponent's move, made with chance `share` by the hands in `weights`."""
        place = self.play.betting.waiting[0]
        narrowed = self.ranges | {place: _Range(weights / weights.sum(), self.ranges[place].endings)}
        return self._replace(play=self.play.apply(action), chance=self.chance * share, ranges=narrowed)


class _Walk:
    def __init__(self, play: Play, rules: Rules, levels: Sequence[Level]) -> None:
        assert play.actor is not None
        self._start, self._rules, self._levels, self._own = play, rules, levels, play.actor
        self._groups = len(outlook(rules).percentiles)
        self._rarest = min(_RAREST_LINE * _RAREST_GROWS[play.phase] ** (len(play.live) - 2), _ALWAYS_FOLLOWED)

    def future_of(self, action: Action) -> Future:
        others = (place for place in self._start.live if place != self._own)
        return self._after(_Branch(self._start, 1.0, {place: self._range(place) for place in others}), action)

    def _range(self, place: int) -> _Range:
        level, is_before = self._levels[place], self._start.phase == Phase.BEFORE
        endings = outlook(self._rules).endings[manner_of(level)] if is_before else None
        return _Range(hand_range(self._start, place, self._rules, level), endings)

    def _after(self, line: _Branch, action: Action) -> Future:
        future = Future(np.zeros(self._groups), np.zeros(self._groups))
        if action.verb == Verb.FOLD:
            future.gain -= line.chance * self._put_in(line.play)
        else:
            self._follow(line._replace(play=line.play.apply(action)), future)
        return future

    def _follow(self, line: _Branch, future: Future) -> None:
        if line.play.phase != self._start.phase:
            self._settle(line, future)
        elif line.play.actor == self._own:
            moves = {action.verb: self._after(line, action) for action in usual_moves(line.play)}
            future.choices.append(moves)
            future.wins += moves[Verb.CALL].wins
            future.bet_into += line.chance * line.unbet
        else:
            for reply in self._replies(line, future):
                self._follow(reply, future)

    def _replies(self, line: _Branch, future: Future) -> Iterator[_Branch]:
        """Yields a branch for each likely move of the opponent who is to act.

        A rare bet is counted as a check or call, and may add to `future.bet_into`. A rare call is merged into
        the fold, and a rare fold into the call.
        """
        betting = line.play.betting
        place, options = betting.waiting[0], betting.options()
        held = line.ranges[place]
        replies = responses(line.play, self._rules, self._levels[place])
        bet, fold = held.weights * replies.bet, held.weights * replies.fold
        bets, folds, least = float(bet.sum()), float(fold.sum()), self._rarest / line.chance
        stay, stays = held.weights - fold, 1 - folds
        if bets >= least:
            yield line.after(replies.action, bets, bet)
            stay, stays = stay - bet, stays - bets
        elif betting.bets[self._own] == betting.high:
            future.bet_into += line.chance * line.unbet * bets
            line = line._replace(unbet=line.unbet * (1 - bets))
        # A first call of the player's own bet is always followed: it decides if there is a showdown.
        is_first_caller = betting.bets.count(betting.high) == 1 and betting.bets[self._own] == betting.high
        if min(stays, folds) >= (_NEVER if is_first_caller else least):
            yield line.after(options.stay, stays, stay)
            yield line.after(options.give_up, folds, fold)
        elif folds > max(stays, _NEVER):
            stray = _Range(stay / (stays + folds), held.endings).finals
            points = line.stray_points + options.to_call * stray.sum()
            folded = line.after(options.give_up, stays + folds, fold)
            past = line.past_strays * (beaten(stray) + 1 - stray.sum())
            yield folded._replace(past_strays=past, stray_points=points)
        elif stays > _NEVER:
            yield line.after(options.stay, stays + folds, stay + fold)

    def _put_in(self, play: Play) -> int:
        return self._start.betting.stacks[self._own] - play.betting.stacks[self._own]

    def _settle(self, line: _Branch, future: Future) -> None:
        play, chance = line.play, line.chance
        future.gain -= chance * self._put_in(play)
        if play.phase == Phase.DEAD:  # The pot stays, and anyone may win it.
            future.gain += chance * play.pot / len(play.live)
        elif play.live == (self._own,):
            future.gain += chance * play.pot
            future.wins += chance
            future.unopposed += chance
        else:
            finals = {place: line.ranges[place].finals for place in play.live if place != self._own}
            worth, wins = pot_worth(play, self._rules, self._own, finals)
            weight = chance * line.past_strays
            future.gain += weight * (worth + wins * line.stray_points)
            future.wins += weight * wins


class PotWorth(NamedTuple):
    """The expected points and the chance to win, for each strength of hand that the player may end with."""

    points: Floats
    wins: Floats


def pot_worth(play: Play, rules: Rules, own: int, finals: Mapping[int, Floats]) -> PotWorth:
    """Returns the expected winnings and chance to win of position `own`, for each strength of final hand.

    `finals` is each opponent's chance of ending with each strength. At the draw, the winnings include an
    estimate of what the last round of betting adds.
    """
    ahead = {place: beaten(each) for place, each in finals.items()}
    wins = math.prod(ahead.values(), start=np.ones(1))
    points = wins * play.pot
    if len({play.paid[place] for place in play.live}) > 1:
        points = np.zeros_like(wins)
        for pot in play.pots:
            if own in pot.players:
                points += pot.amount * math.prod(ahead[place] for place in pot.players if place != own)
    if play.phase == Phase.DRAW and (bet := _last_bet(play, own)):
        pays_off = outlook(rules).percentiles >= _PAYS_OFF
        able = (place for place in finals if play.betting.stacks[place])
        payers = sum(beaten(finals[place] * pays_off) / (ahead[place] + _NEVER) for place in able)
        points = points + bet * np.maximum(wins * payers - (1 - wins), 0)
    return PotWorth(points, wins)


def _last_bet(play: Play, own: int) -> float:
    """Returns the size of a usual bet after the draw, or as much of it as the stacks allow."""
    stakes, stacks = play.stakes, play.betting.stacks
    others = [stacks[place] for place in play.live if place != own]
    usual = stakes.fixed[1] if stakes.fixed else play.pot
    return min(usual, stacks[own], min(others) if stakes.is_house_limit else max(others))


def usual_moves(play: Play) -> list[Action]:
    """Lists the moves worth weighing for the player to act: one of each kind, with any bet about pot size."""
    bet = sensible_bet(play, THE_POT)
    return [bet if each.verb in BET_VERBS else each for each in play.betting.options().offered]


# A hint, the grade that follows it and the chart all ask for the same walk.
@lru_cache(maxsize=768)
def future_of(play: Play, rules: Rules, levels: tuple[Level, ...], action: Action) -> Future:
    """Estimates the points and the chance to win that follow from this move by the player to act.

    Points are counted from now on. `levels` says what kind of player sits in each position.
    """
    return _Walk(play, rules, levels).future_of(action)


def futures(play: Play, rules: Rules, levels: tuple[Level, ...]) -> dict[Verb, Future]:
    return {action.verb: future_of(play, rules, levels, action) for action in usual_moves(play)}
