"""Reading a range by Bayes' rule: each draw and bet reweighs what a player might hold."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.cards import Cards
from engine.odds import final_chances
from engine.players import easy
from engine.players.judging import one_card_draw, winning_keep
from engine.players.normal import BLUFF_RATE, MISSED
from engine.players.outlook import outlook
from engine.players.textbook import bars
from engine.rules import Rules
from engine.shapes import Floats
from engine.table.betting import BET_VERBS, Options, Verb
from engine.table.hand import View
from engine.table.play import Phase, Play


class Level(StrEnum):
    """How an opponent is taken to play."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class _Style(NamedTuple):
    """How a level strays from the textbook."""

    blur: float
    """How wide its bars are, as a share of the room above them."""
    bluffs_before: float
    bluffs_after: float
    """How often it opens with a hand below the bar, before and after the draw."""


_STYLES = {
    Level.NORMAL: _Style(blur=0.03, bluffs_before=0.002, bluffs_after=0.002),
    Level.HARD: _Style(blur=0.13, bluffs_before=0.32, bluffs_after=0.12),
}
_OPENS_PER_RAISE = 4  # A bluff is so many times likelier to be an open than a raise.
_UNCROWDED = 3  # With more seats than this, a bluff raise soon gets rarer. Fitted to Hard's play.
_LEAST_BLUR = 1e-4  # For a bar with no room above it.
_EASY_BLUR = easy.MISJUDGES_BY / 1.7  # At this width, the curve of `_above` fits Easy's normal error.
_SURPRISE = 1e-4  # Anyone may do anything this often, so that no range is ever empty.
_FEW_OPPONENTS, _MANY_OPPONENTS = 1, 3  # A player weighs the keep that wins most against each number.


class Responses(NamedTuple):
    """Chances, by each worth that a player might hold. The rest of the time they check or call."""

    bet: Floats
    fold: Floats


def _above(worths: Floats, bar: float, blur: float) -> Floats:
    """The chance that each worth is felt to clear the bar: a logistic curve, at one half on the bar."""
    return np.asarray(0.5 + 0.5 * np.tanh((worths - bar) / (2 * blur)))


def responses(play: Play, rules: Rules, level: Level) -> Responses:
    """For the player to act."""
    options = play.betting.options()
    worths = outlook(rules).worths if play.phase == Phase.BEFORE else outlook(rules).standings
    if level == Level.EASY:
        bet = _above(worths, easy.RAISES if options.to_call else easy.OPENS, _EASY_BLUR)
        stay = _above(worths, easy.CALLS, _EASY_BLUR)
    else:
        style, bar = _STYLES[level], bars(play)
        bet = _above(worths, bar.bet, style.blur * (1 - bar.bet) + _LEAST_BLUR)
        stay = _above(worths, bar.call, style.blur * (1 - bar.call) + _LEAST_BLUR)
        drew_one = play.drawn[play.betting.waiting[0]] == 1
        if drew_one and len(play.live) == 2 and not options.to_call:
            bet = bet + (1 - bet) * BLUFF_RATE * (worths < MISSED)
        bet = bet + (1 - bet) * _bluff_rate(style, play, options)
    if options.why_no_bet:
        bet = np.zeros(len(worths))
    fold = (1 - bet) * (1 - stay) if options.to_call else np.zeros(len(worths))
    return Responses(bet, fold)


def _bluff_rate(style: _Style, play: Play, options: Options) -> float:
    before = play.phase == Phase.BEFORE
    if before and play.stakes.openers:
        return 0.0
    rate = style.bluffs_before if before else style.bluffs_after
    if not options.to_call:
        return rate
    if play.betting.raisers:
        return 0.0
    crowd = max(len(play.paid) - _UNCROWDED + 1, 1)
    return rate / _OPENS_PER_RAISE / crowd**2


def reweighed(weights: Floats, chances: Floats, phase: Phase) -> Floats:
    """Weights by (worth before the draw, final group), times chances by whichever counts in this phase."""
    return weights * chances[:, None] if phase == Phase.BEFORE else weights * chances


# One piece of advice asks for the same ranges and endings several times.
@lru_cache(maxsize=32)
def holdings(play: Play, position: int, rules: Rules, level: Level) -> Floats:
    """The chance of each (worth before the draw, final group), given all that the player has done."""
    prior = outlook(rules).beginner if level == Level.EASY else outlook(rules).sound
    drew = play.drawn[position]
    weights = prior.sum(axis=0) if drew is None else prior[drew]
    for turn in play.turns:
        if turn.position == position and turn.action.verb != Verb.DRAW:
            bet, fold = responses(turn.before, rules, level)
            likely = bet if turn.action.verb in BET_VERBS else 1 - bet - fold
            weights = reweighed(weights, likely + _SURPRISE, turn.before.phase)
    return np.asarray(weights / weights.sum())


def beaten(finals: Floats) -> Floats:
    """For each group, the weight of `finals` that it beats. Its own group counts half.

    >>> beaten(np.array([0.5, 0.25, 0.25])).tolist()
    [0.25, 0.625, 0.875]
    """
    return np.asarray(finals.cumsum(axis=-1) - finals / 2)


def rivals(view: View) -> list[int]:
    """Those who have matched the bet, and so are sure to be there if you call."""
    betting = view.play.betting
    return [place for place in view.opponents if betting.bets[place] == betting.high]


def own_endings(view: View) -> Floats:
    """A row for each keep worth weighing: the chance of ending in each group."""
    return _endings(view.cards, view.rules, view.play.drawn[view.position] is not None)


@lru_cache(maxsize=256)
def _endings(cards: Cards, rules: Rules, drawn: bool) -> Floats:
    keeps = {cards}
    if not drawn:
        keeps = {
            winning_keep(cards, rules, _FEW_OPPONENTS),
            winning_keep(cards, rules, _MANY_OPPONENTS),
            one_card_draw(cards, rules.wild).keep,
        }
    return np.array([endings_of(cards, keep, rules) for keep in keeps])


def endings_of(cards: Cards, keep: Cards, rules: Rules) -> Floats:
    """One keep's chance of ending in each group."""
    return np.bincount(outlook(rules).groups, final_chances(cards, keep, rules.wild)).astype(float)
