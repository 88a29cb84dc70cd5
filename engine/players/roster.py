"""The computer players. Each picks a move by the chances for its hand; Hard uses the solution if it can."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from engine.cards.names import a_hand
from engine.players.choice import Choice
from engine.players.drawing import draw_as, manner_of
from engine.players.judging import percentile
from engine.players.level import Level
from engine.players.outlook import place_on_the_scale
from engine.players.reading import responses
from engine.players.textbook import MISSED
from engine.players.voices import said_of
from engine.solver.solution import Solution
from engine.solver.spots import Spot, find_spot
from engine.table.betting import BET_VERBS, Action
from engine.table.hand import View, draw
from engine.table.play import Phase

_WEAK = 2 * MISSED  # The solution's last bet is called a bluff when it is made below this percentile.
_ALWAYS = 0.995  # A move made more often than this would read as 100%.


@dataclass(frozen=True)
class ComputerPlayer:
    level: Level
    solution: Callable[[], Solution]
    gives_reasons: bool = True
    """If false, a reason may be empty. Working them out would slow a simulated match, which shows none."""

    def __call__(self, view: View, rng: Random) -> Choice:
        if self.level == Level.HARD and (spot := find_spot(view, self.solution())):
            action, rate = _from_solution(view, spot, rng)
            return Choice(action, _solutions_reason(view, spot, action, rate) if self.gives_reasons else "")
        if view.play.phase == Phase.DRAW:
            return draw_as(manner_of(self.level), view, rng)
        action = _from_responses(view, self.level, rng)
        return Choice(action, said_of(action.verb, self.level, view) if self.gives_reasons else "")


def _from_responses(view: View, level: Level, rng: Random) -> Action:
    options, place, roll = view.options(), place_on_the_scale(view), rng.random()
    bet, fold, action = responses(view.play, view.rules, level)
    if roll < bet[place] and not options.why_no_bet:
        return action
    return options.give_up if roll >= 1 - fold[place] else options.stay


def _percent(chance: float) -> str:
    """Writes a chance as a percentage from 1% to 99%, since an estimate is never sure."""
    return f"{min(max(chance, 0.01), 0.99):.0%}"


def _from_solution(view: View, spot: Spot, rng: Random) -> tuple[Action, float]:
    """Picks one of the solution's moves at random, and returns it with how often the solution makes it."""
    mix = spot.mix().tolist()
    move = rng.choices(range(len(mix)), mix)[0]
    if spot.phase == Phase.DRAW:
        return draw(spot.solution.keep(view.cards, move)), mix[move]
    options = view.options()
    return options.bet if options.verbs[move] in BET_VERBS else Action(options.verbs[move]), mix[move]


def _solutions_reason(view: View, spot: Spot, action: Action, rate: float) -> str:
    often = "always does this" if rate > _ALWAYS else f"does this {_percent(rate)} of the time"
    reason = (
        f"With {a_hand(view.cards, view.rules)} I am ahead about {_percent(spot.ahead())} of the time. "
        f"With these cards here, the solution {often}."
    )
    if action.verb in BET_VERBS and spot.phase == Phase.AFTER and percentile(view.cards, view.rules) < _WEAK:
        return f"A bluff. {reason}"
    return reason
