"""The way in to the coach: its advice on a moment, and a player who always takes it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from engine.players.choice import Choice, Player
from engine.players.reading import Level
from engine.players.roster import player_named
from engine.solver.solution import Solution
from engine.solver.spots import find_spot
from engine.table.betting import Action, Verb
from engine.table.hand import View, draw
from engine.table.play import Phase
from lessons.coach.advice import Advice, Company
from lessons.coach.bets import bet_advice
from lessons.coach.book import opening_line
from lessons.coach.choosing import counsel
from lessons.coach.draws import draw_advice
from lessons.coach.weighing import planned_keep, weigh

_HINT = "hint"
# How the hint reads players who never sit at the app's table.
_READ_AS = {"caller": Level.EASY, "raiser": Level.HARD, _HINT: Level.NORMAL}


def advise(view: View, company: Company, solution: Solution, chosen: Action | None = None) -> Advice | None:
    """Returns the coach's advice, or None for a draw that is to be graded by its cards alone."""
    spot = find_spot(view, solution)
    if view.play.phase == Phase.DRAW:
        return draw_advice(view, company, spot, chosen)
    return bet_advice(view, company, spot)


@dataclass(frozen=True)
class HintPlayer:
    """A computer player that always makes the hint's move, without building the hint's text."""

    solution: Solution
    round_the_table: tuple[Level, ...]
    """The level of each player, clockwise from this player's own seat."""

    def __call__(self, view: View, rng: Random) -> Choice:
        if view.play.phase == Phase.DRAW:
            return Choice(draw(planned_keep(view)), "The hint's keep.")
        if opening := opening_line(view):
            return _making(opening.verb, view)
        levels = [self.round_the_table[place - view.position] for place in range(len(view.play.paid))]
        return _making(counsel(view, weigh(view, levels, find_spot(view, self.solution))).move, view)


def _making(move: Verb, view: View) -> Choice:
    return Choice(next(each for each in view.options().offered if each.verb == move), "The hint's move.")


def seated(names: Sequence[str], solution: Callable[[], Solution]) -> list[Player]:
    """Returns the named players for the `match` command, clockwise. The hint knows the others' levels."""
    others = {name: player_named(name, solution) for name in names if name != _HINT}
    levels = [_READ_AS.get(name) or Level(name) for name in names]
    return [
        others.get(name) or HintPlayer(solution(), (*levels[seat:], *levels[:seat]))
        for seat, name in enumerate(names)
    ]
