"""Each player's responses, and the range that their moves show by Bayes' rule.

The players act by these same responses, so a range that is read here is the one that they really hold.
"""

from functools import lru_cache

import numpy as np

from engine.cards.rules import Rules
from engine.odds.shapes import Floats
from engine.players.drawing import Manner, manner_of
from engine.players.habits import HABITS, by_habit
from engine.players.hard import by_reading
from engine.players.level import Level
from engine.players.outlook import outlook
from engine.players.responses import Responses
from engine.players.textbook import by_the_book
from engine.table.betting import BET_VERBS, Verb
from engine.table.play import Play, Turn

_SURPRISE = 1e-5  # Anyone may do anything this often, so that no range is ever empty.
# Hard takes others for textbook players, but with each of their bets loses this share of that belief.
_DOUBT_PER_BET = 0.15


@lru_cache(maxsize=1024)
def responses(play: Play, rules: Rules, level: Level) -> Responses:
    """Returns how likely the player to act is to bet and to fold, with each hand."""
    prior, place = outlook(rules), play.betting.waiting[0]
    if level in HABITS:
        found = by_habit(HABITS[level], play, prior.scale(play.phase))
    elif level == Level.HARD:
        others = {other: _as_hard_sees(play, other, rules) for other in play.live if other != place}
        found = by_reading(play, prior, hand_range(play, place, rules, level), others)
    else:
        found = by_the_book(play, prior.scale(play.phase), hand_range(play, place, rules, level))
    return found._replace(bet=found.bet * prior.openers) if play.needs_openers else found


def hand_range(play: Play, position: int, rules: Rules, level: Level) -> Floats:
    """Returns the chance that this player holds each strength of hand, judging by their moves so far.

    The strengths are those of `Outlook.scale`, weakest first: of deals until they draw, then of final hands.
    """
    turn = _last_turn(play, position)
    return _range_after(turn, rules, level) if turn else outlook(rules).dealt


def final_range(play: Play, position: int, rules: Rules, level: Level) -> Floats:
    """Returns the chance that this player ends with each strength of hand, even if they have yet to draw."""
    held = hand_range(play, position, rules, level)
    return held if play.drawn[position] is not None else held @ outlook(rules).endings[manner_of(level)]


def _last_turn(play: Play, position: int) -> Turn | None:
    turn = play.last
    while turn and turn.position != position:
        turn = turn.before.last
    return turn


@lru_cache(maxsize=1024)
def _range_after(turn: Turn, rules: Rules, level: Level) -> Floats:
    then, position, action = turn
    held = hand_range(then, position, rules, level)
    if action.verb == Verb.DRAW:
        weights = held @ outlook(rules).draws[manner_of(level)][action.amount]
    else:
        bet, fold, _ = responses(then, rules, level)
        weights = held * ((bet if action.verb in BET_VERBS else 1 - bet - fold) + _SURPRISE)
    return np.asarray(weights / weights.sum())


def _as_hard_sees(play: Play, position: int, rules: Rules) -> Floats:
    turn = _last_turn(play, position)
    return _doubted_after(turn, rules) if turn else outlook(rules).dealt


@lru_cache(maxsize=1024)
def _doubted_after(turn: Turn, rules: Rules) -> Floats:
    """Returns the chance of each strength of hand that Hard gives the player who took this turn.

    It reads them as a Normal player, but with each of their bets gives more weight to their having any cards.
    """
    prior, turns = outlook(rules), [*turn.before.turns, turn]
    own = [each.action for each in turns if each.position == turn.position]
    any_cards = prior.dealt
    for action in own:
        if action.verb == Verb.DRAW:
            any_cards = prior.dealt @ prior.draws[Manner.SOUND][action.amount]
    belief = (1 - _DOUBT_PER_BET) ** sum(action.verb in BET_VERBS for action in own)
    return np.asarray(
        belief * _range_after(turn, rules, Level.NORMAL) + (1 - belief) * any_cards / any_cards.sum()
    )
