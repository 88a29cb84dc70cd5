"""Reading a range by Bayes' rule: each draw and bet reweighs what a player might hold."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.cards.card import Cards
from engine.cards.rules import Rules
from engine.odds.keep_odds import final_chances
from engine.odds.shapes import Floats
from engine.players import easy
from engine.players.judging import one_card_draw, winning_keep
from engine.players.normal import BLUFF_RATE, MISSED
from engine.players.outlook import outlook
from engine.players.textbook import bars
from engine.table.betting import BET_VERBS, Options, Verb
from engine.table.hand import View
from engine.table.play import Phase, Play


class Level(StrEnum):
    """The kind of player that an opponent is assumed to be."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class _Style(NamedTuple):
    blur: float
    """The fuzziness of each of the textbook's bars, as a share of the scale above that bar."""
    loose_opens: tuple[float, ...]
    loose_raises: tuple[float, ...]
    """The rate of raises below the bar before the draw, for 2 seats, 3 and on. The last covers the rest."""
    bluffs_after: float
    """The rate of opens with a hand below the bar, after the draw."""


# Fitted to each level's play. The fewer the seats, the more often Hard goes for the antes.
_STYLES = {
    Level.NORMAL: _Style(blur=0.03, loose_opens=(0.002,), loose_raises=(0.0005,), bluffs_after=0.002),
    Level.HARD: _Style(
        blur=0.13,
        loose_opens=(0.98, 0.72, 0.54, 0.47, 0.4),
        loose_raises=(0.7, 0.22, 0.05, 0.01, 0.005),
        bluffs_after=0.12,
    ),
}
_EARLY_BEHIND, _EARLY_SHARE = 4, 0.2  # With so many still to act, only this share of the loose bets is made.
_OPENS_PER_RAISE = 4  # After the draw, a bluff is so many times likelier to be an open than a raise.
_UNCROWDED = 3  # With more seats than this, such a raise soon gets rarer.
_LEAST_BLUR = 1e-4  # Prevents a division by zero when a bar is at the top of the scale.
_EASY_BLUR = easy.MISJUDGES_BY / 1.7  # At this width, the curve of `_above` fits Easy's normal error.
_SURPRISE = 1e-4  # Anyone may do anything this often, so that no range is ever empty.
_FEW_OPPONENTS, _MANY_OPPONENTS = 1, 3  # A player weighs the keep that wins most against each number.


class Responses(NamedTuple):
    """The chances of a bet and of a fold, for each worth of hand. Otherwise the player checks or calls."""

    bet: Floats
    fold: Floats


def _above(worths: Floats, bar: float, blur: float) -> Floats:
    """Returns the chance that each worth is felt to clear the bar: a logistic curve, one half at the bar."""
    return np.asarray(0.5 + 0.5 * np.tanh((worths - bar) / (2 * blur)))


def responses(play: Play, rules: Rules, level: Level) -> Responses:
    """Returns how likely the player to act is to bet and to fold, with each worth of hand."""
    options = play.betting.options()
    worths = outlook(rules).worths if play.phase == Phase.BEFORE else outlook(rules).percentiles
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
    seats, before = len(play.paid), play.phase == Phase.BEFORE
    if play.betting.raisers or (before and play.stakes.openers):
        return 0.0
    if before:
        by_seats = style.loose_raises if options.to_call else style.loose_opens
        rate = by_seats[min(seats - 2, len(by_seats) - 1)]
        is_early = len(play.betting.waiting) - 1 >= _EARLY_BEHIND
        return rate * _EARLY_SHARE if is_early else rate
    if not options.to_call:
        return style.bluffs_after
    crowd = max(seats - _UNCROWDED + 1, 1)
    return style.bluffs_after / _OPENS_PER_RAISE / crowd**2


def reweighed(weights: Floats, chances: Floats, phase: Phase) -> Floats:
    """Multiplies (worth, final group) weights by `chances`: by worth before the draw, and by group after."""
    return weights * chances[:, None] if phase == Phase.BEFORE else weights * chances


def any_cards(play: Play, position: int, rules: Rules, level: Level) -> Floats:
    """Returns the chance of each (worth before the draw, final group), given only the player's draw."""
    prior = outlook(rules).beginner if level == Level.EASY else outlook(rules).sound
    drew = play.drawn[position]
    weights = prior.sum(axis=0) if drew is None else prior[drew]
    return np.asarray(weights / weights.sum())


# One piece of advice asks for the same ranges and endings several times.
@lru_cache(maxsize=32)
def hand_range(play: Play, position: int, rules: Rules, level: Level) -> Floats:
    """Returns the chance of each (worth before the draw, final group), given all the player's moves."""
    weights = any_cards(play, position, rules, level)
    for turn in play.turns:
        if turn.position == position and turn.action.verb != Verb.DRAW:
            bet, fold = responses(turn.before, rules, level)
            likely = bet if turn.action.verb in BET_VERBS else 1 - bet - fold
            weights = reweighed(weights, likely + _SURPRISE, turn.before.phase)
    return np.asarray(weights / weights.sum())


def beaten(finals: Floats) -> Floats:
    """Returns, for each group, the weight of `finals` that it beats. Its own group counts half.

    >>> beaten(np.array([0.5, 0.25, 0.25])).tolist()
    [0.25, 0.625, 0.875]
    """
    return np.asarray(finals.cumsum(axis=-1) - finals / 2)


def rivals(view: View) -> list[int]:
    """Lists the opponents who have matched the bet, and so are sure to be there if the player calls."""
    betting = view.play.betting
    return [place for place in view.opponents if betting.bets[place] == betting.high]


def own_endings(view: View) -> Floats:
    """Returns the player's chance of each final group, with a row for each keep that is worth weighing."""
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
    """Returns the chance that a draw to this keep ends in each final group."""
    return np.bincount(outlook(rules).groups, final_chances(cards, keep, rules.wild)).astype(float)
