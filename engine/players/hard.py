"""Hard plays the solution heads-up. Elsewhere it reads ranges, and claims no equilibrium."""

from dataclasses import dataclass
from random import Random

from engine.names import a_hand
from engine.players.choice import Choice
from engine.players.judging import standing
from engine.players.normal import MISSED, sound_draw
from engine.players.reading import Level
from engine.players.worth import Prospects
from engine.solver.solution import Solution
from engine.solver.spots import Spot, find_spot
from engine.table.betting import Action, Verb
from engine.table.hand import View, draw
from engine.table.play import Phase

# An unknown opponent is taken to be mostly textbook, and sometimes trickier.
_OPPONENT = {Level.NORMAL: 0.75, Level.HARD: 0.25}
_BLUFF_BELOW = 0.25
_BLUFF_RATE = 0.5
# A hand that only checks or calls is sometimes bet off its share, and a raise may be raised again.
_KEPT_SHARE = 0.88
_RAISE_MARGIN = 0.15


@dataclass(frozen=True)
class Hard:
    solution: Solution

    def __call__(self, view: View, rng: Random) -> Choice:
        if spot := find_spot(view, self.solution):
            return _from_solution(view, spot, rng)
        return sound_draw(view) if view.play.phase == Phase.DRAW else _from_ranges(view, rng)


def _from_solution(view: View, spot: Spot, rng: Random) -> Choice:
    mix = spot.mix().tolist()
    move = rng.choices(range(len(mix)), mix)[0]
    often = "always does this" if mix[move] > 0.995 else f"does this {max(mix[move], 0.01):.0%} of the time"
    ahead = min(max(spot.ahead(), 0.01), 0.99)
    reason = (
        f"With {a_hand(view.cards, view.rules)} I am ahead about {ahead:.0%} of the time. With these cards "
        f"here, the solution {often}."
    )
    if spot.phase == Phase.DRAW:
        return Choice(draw(spot.solution.keep(view.cards, move)), reason)
    options = view.options()
    if options.verbs[move] not in (Verb.OPEN, Verb.RAISE):
        return Choice(Action(options.verbs[move]), reason)
    bluff = spot.phase == Phase.AFTER and standing(view.cards, view.rules) < 2 * MISSED
    return Choice(options.bet, "A bluff. " * bluff + reason)


def _from_ranges(view: View, rng: Random) -> Choice:
    play, options = view.play, view.options()
    prospects = Prospects(view, [_OPPONENT] * len(play.paid))
    stay, chance = prospects.after(options.stay)
    if play.phase == Phase.BEFORE or not options.to_call:
        stay = (stay + options.to_call) * _KEPT_SHARE - options.to_call
    read = f"From their draws and bets I win about {min(max(chance, 0.01), 0.99):.0%} of the time"
    if not options.why_no_bet:
        bet = prospects.after(options.bet)[0] - _RAISE_MARGIN * options.least * bool(options.to_call)
        if bet > max(stay, 0) and chance >= _BLUFF_BELOW:
            return Choice(options.bet, f"{read}, and a bet earns more than waiting.")
        drew = play.drawn[view.position]
        if bet > max(stay, 0) and (drew is None or drew <= 2) and rng.random() < _BLUFF_RATE:
            story = "nobody has shown much" if drew is None else "my draw looks strong"
            return Choice(options.bet, f"A bluff: {story}, and they should fold often enough.")
    if not options.to_call:
        return Choice(options.stay, options.why_no_bet or f"{read}, so I take the free turn.")
    return (
        Choice(options.stay, f"{read}, enough to call.")
        if stay > 0
        else Choice(options.give_up, f"{read}, too little to call.")
    )
