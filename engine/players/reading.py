"""Reading a range by Bayes' rule: each draw and bet reweighs what a player might hold."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache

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
from engine.table.betting import Verb
from engine.table.hand import View
from engine.table.play import Phase, Play


class Level(StrEnum):
    """How an opponent is taken to play."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


# How blurred the textbook's bars are, and how often a hand below them bets anyway (before, after the draw).
_BLUR = {Level.NORMAL: 0.03, Level.HARD: 0.13}
_BLUFFS = {Level.NORMAL: (0.002, 0.002), Level.HARD: (0.32, 0.12)}


def _above(worths: Floats, bar: float, blur: float) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh((worths - bar) / (2 * blur)))


def responses(play: Play, rules: Rules, level: Level) -> tuple[Floats, Floats]:
    """For the player to act, by each worth that they might hold: the chance of a bet, and of a fold."""
    before, options = play.phase == Phase.BEFORE, play.betting.options()
    worths = outlook(rules).worths if before else outlook(rules).standings
    if level == Level.EASY:
        blur = easy.MISJUDGES_BY / 1.7
        bet, stay = (
            _above(worths, easy.RAISES if options.to_call else easy.OPENS, blur),
            _above(worths, easy.CALLS, blur),
        )
    else:
        bar = bars(play)
        bet, stay = (_above(worths, each, _BLUR[level] * (1 - each) + 1e-4) for each in (bar.bet, bar.call))
        bluffs = (
            _BLUFFS[level][not before]
            / (4 if options.to_call else 1)
            * (not (before and play.stakes.openers))
        )
        if play.drawn[play.betting.waiting[0]] == 1 and len(play.live) == 2 and not options.to_call:
            bet = bet + (1 - bet) * BLUFF_RATE * (worths < MISSED)
        bet = bet + (1 - bet) * bluffs
    bet = bet * (not options.why_no_bet)
    return bet, (1 - bet) * (1 - stay) * bool(options.to_call)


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
            likely = (bet if turn.action.verb in (Verb.OPEN, Verb.RAISE) else 1 - bet - fold) + 1e-4
            weights = weights * (likely[:, None] if turn.before.phase == Phase.BEFORE else likely)
    return np.asarray(weights / weights.sum())


def beaten(finals: Floats) -> Floats:
    """For each group, the weight of `finals` that it beats. Its own group counts half."""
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
            winning_keep(cards, rules, 1),
            winning_keep(cards, rules, 3),
            one_card_draw(cards, rules.wild)[0],
        }
    return np.array(
        [np.bincount(outlook(rules).groups, final_chances(cards, keep, rules.wild)) for keep in keeps]
    )


def win_chance(view: View, levels: Sequence[Level]) -> float:
    """Against the `rivals`, if the hand goes to a showdown. `levels` is by position."""
    ahead = np.prod(
        [beaten(holdings(view.play, place, view.rules, levels[place]).sum(axis=0)) for place in rivals(view)],
        axis=0,
    )
    return float((own_endings(view) @ ahead).max())
