"""Hard plays the solution heads-up. Elsewhere it reads ranges, and claims no equilibrium."""

from dataclasses import dataclass
from random import Random

from engine.cards.names import a_hand
from engine.players.choice import Choice
from engine.players.judging import judged, percentile
from engine.players.normal import MISSED, sound_draw
from engine.players.reading import Level
from engine.players.textbook import bars
from engine.players.worth import Prospects
from engine.solver.solution import Solution
from engine.solver.spots import Spot, find_spot
from engine.table.betting import BET_VERBS, Action, Options
from engine.table.hand import View, draw
from engine.table.play import Phase

# An unknown opponent is taken to be mostly textbook, and sometimes trickier.
_OPPONENT = {Level.NORMAL: 0.75, Level.HARD: 0.25}
_BLUFF_BELOW = 0.25  # With a smaller chance to win, a bet is a bluff.
_BLUFF_RATE = 0.5  # How often it makes a bluff that should pay.
_STRONG_DRAW = 2  # A draw of so many cards or fewer looks strong enough to bluff on.
_KEPT_SHARE = 0.88  # A hand that only checks or calls is sometimes bet off its share of the pot.
_RAISE_MARGIN = 0.15  # A raise may be raised again, so it must gain this share of its size besides.
_WEAK = 2 * MISSED  # The solution's last bet is called a bluff when it is made below this percentile.
_ALWAYS = 0.995  # A move made more often than this would read as 100%.
_LEAST_SAID, _MOST_SAID = 0.01, 0.99


@dataclass(frozen=True)
class Hard:
    solution: Solution

    def __call__(self, view: View, rng: Random) -> Choice:
        if spot := find_spot(view, self.solution):
            return _from_solution(view, spot, rng)
        return sound_draw(view) if view.play.phase == Phase.DRAW else _from_ranges(view, rng)


def _percent(chance: float) -> str:
    """Writes a chance as a percentage from 1% to 99%, since an estimate is never sure."""
    return f"{min(max(chance, _LEAST_SAID), _MOST_SAID):.0%}"


def _from_solution(view: View, spot: Spot, rng: Random) -> Choice:
    mix = spot.mix().tolist()
    move = rng.choices(range(len(mix)), mix)[0]
    often = "always does this" if mix[move] > _ALWAYS else f"does this {_percent(mix[move])} of the time"
    reason = (
        f"With {a_hand(view.cards, view.rules)} I am ahead about {_percent(spot.ahead())} of the time. "
        f"With these cards here, the solution {often}."
    )
    if spot.phase == Phase.DRAW:
        return Choice(draw(spot.solution.keep(view.cards, move)), reason)
    options = view.options()
    if options.verbs[move] not in BET_VERBS:
        return Choice(Action(options.verbs[move]), reason)
    if spot.phase == Phase.AFTER and percentile(view.cards, view.rules) < _WEAK:
        return Choice(options.bet, f"A bluff. {reason}")
    return Choice(options.bet, reason)


def _from_ranges(view: View, rng: Random) -> Choice:
    play, options = view.play, view.options()
    prospects = Prospects(view, [_OPPONENT] * len(play.paid))
    stay_gain, chance = prospects.after(options.stay)
    more_bets_may_come = play.phase == Phase.BEFORE or not options.to_call
    if more_bets_may_come:
        share_of_pot = stay_gain + options.to_call
        stay_gain = share_of_pot * _KEPT_SHARE - options.to_call
    read = f"From their draws and bets I win about {_percent(chance)} of the time"
    if _may_bet(view) and _bet_gain(prospects, options) > max(stay_gain, 0):
        if chance >= _BLUFF_BELOW:
            return Choice(options.bet, f"{read}, and a bet earns more than waiting.")
        drew = play.drawn[view.position]
        if (drew is None or drew <= _STRONG_DRAW) and rng.random() < _BLUFF_RATE:
            story = "nobody has shown much" if drew is None else "my draw looks strong"
            return Choice(options.bet, f"A bluff: {story}, and they should fold often enough.")
    if not options.to_call:
        return Choice(options.stay, options.why_no_bet or f"{read}, so I take the free turn.")
    if stay_gain > 0:
        return Choice(options.stay, f"{read}, enough to call.")
    return Choice(options.give_up, f"{read}, too little to call.")


def _may_bet(view: View) -> bool:
    """Says whether Hard may bet. A re-raise takes a textbook calling hand, or two bluffers never stop."""
    if view.options().why_no_bet:
        return False
    return not view.play.betting.raisers or judged(view).worth >= bars(view.play).call


def _bet_gain(prospects: Prospects, options: Options) -> float:
    gain = prospects.after(options.bet).gain
    return gain - _RAISE_MARGIN * options.least if options.to_call else gain
