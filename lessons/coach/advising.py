"""The way in to the coach: its advice on a bet or a draw, and a player who always takes it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from engine.cards.names import listed
from engine.errors import Illegal
from engine.players.choice import Choice, Player
from engine.players.level import Level
from engine.players.roster import ComputerPlayer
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
from lessons.coach.weighing import moves_with, planned_keep, sizes_to_weigh, weigh

_HINT = "hint"
PLAYER_NAMES = [*map(str, Level), _HINT]


def advise(view: View, company: Company, solution: Solution, chosen: Action | None = None) -> Advice | None:
    """Returns the coach's advice on the player's bet or draw, with a grade for `chosen` if it is given.

    Returns None for a draw that is to be graded by its cards alone.
    """
    spot = find_spot(view, solution)
    if view.play.phase == Phase.DRAW:
        return draw_advice(view, company, spot, chosen)
    return bet_advice(view, company, spot, chosen)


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
            return _making(opening.verb, moves_with(view, sizes_to_weigh(view)[0]))
        levels = [self.round_the_table[place - view.position] for place in range(len(view.play.paid))]
        facts = weigh(view, levels, find_spot(view, self.solution))
        return _making(counsel(view, facts).move, moves_with(view, facts.bet))


def _making(verb: Verb, moves: list[Action]) -> Choice:
    return Choice(next(each for each in moves if each.verb == verb), "The hint's move.")


def seated(names: Sequence[str], solution: Callable[[], Solution]) -> list[Player]:
    """Builds a player for each of `names`, clockwise, for a simulated match that shows no reasons.

    A "hint" player always takes the coach's advice, and is told the levels of the others. A name that is not
    in `PLAYER_NAMES` raises `Illegal`.
    """
    for name in names:
        if name not in PLAYER_NAMES:
            raise Illegal(f"{name[:30]!r} is not a player. The players are {listed(PLAYER_NAMES)}.")
    levels = [Level.NORMAL if name == _HINT else Level(name) for name in names]
    return [
        HintPlayer(solution(), (*levels[seat:], *levels[:seat]))
        if name == _HINT
        else ComputerPlayer(Level(name), solution, gives_reasons=False)
        for seat, name in enumerate(names)
    ]
