"""The computer players, by name."""

from collections.abc import Callable

from engine.errors import Illegal
from engine.players.baselines import caller, raiser
from engine.players.choice import Player
from engine.players.easy import easy
from engine.players.hard import Hard
from engine.players.normal import normal
from engine.solver.solution import Solution

_SIMPLE: dict[str, Player] = {"easy": easy, "normal": normal, "caller": caller, "raiser": raiser}


def player_named(name: str, solution: Callable[[], Solution]) -> Player:
    if name == "hard":
        return Hard(solution())
    if name not in _SIMPLE:
        raise Illegal(
            f"{name[:30]!r} is not a player. The players are easy, normal, hard, hint, caller and raiser."
        )
    return _SIMPLE[name]
