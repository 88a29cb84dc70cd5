"""The players who look only at their own cards, and bet them the same way whoever else is in."""

import math
from typing import NamedTuple

import numpy as np

from engine.odds.shapes import Floats
from engine.players.level import Level
from engine.players.responses import Responses, responding
from engine.table.play import Play

_ANY_CARDS, _NEVER = -9.0, 9.0


class Habit(NamedTuple):
    """A fixed way to bet: how strong a hand must be, from 0 to 1, to call, to open and to raise."""

    calls: float
    opens: float
    raises: float
    size: float
    """The size of every bet, as a share of the pot."""
    blur: float = 0.01
    """How unsure the player is of a hand's worth."""
    bluffs: float = 0.0
    """The chance of opening with a hand that is weaker than `opens` asks for."""


HABITS = {
    Level.EASY: Habit(calls=0.38, opens=0.68, raises=0.92, size=0.35, blur=0.06),
    Level.STATION: Habit(calls=_ANY_CARDS, opens=0.88, raises=0.98, size=0.35),
    Level.ROCK: Habit(calls=0.66, opens=0.77, raises=0.95, size=1),
    Level.BLUFFER: Habit(calls=0.55, opens=0.6, raises=0.88, size=1, bluffs=0.75),
    Level.CALLER: Habit(calls=_ANY_CARDS, opens=_NEVER, raises=_NEVER, size=0),
    Level.RAISER: Habit(calls=_ANY_CARDS, opens=_ANY_CARDS, raises=_ANY_CARDS, size=0),
    Level.SHOVER: Habit(calls=_ANY_CARDS, opens=_ANY_CARDS, raises=_ANY_CARDS, size=math.inf),
    Level.STEALER: Habit(calls=_NEVER, opens=_ANY_CARDS, raises=_NEVER, size=1),
}


def by_habit(habit: Habit, play: Play, worths: Floats) -> Responses:
    def clearing(bar: float) -> Floats:
        return np.asarray(0.5 + 0.5 * np.tanh((worths - bar) / (2 * habit.blur)))

    if play.bets_this_round:
        bets = clearing(habit.raises)
    else:
        bets = habit.bluffs + (1 - habit.bluffs) * clearing(habit.opens)
    return responding(play, bets, clearing(habit.calls), habit.size)
