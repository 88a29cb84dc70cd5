"""The facts that decide a bet: from the solution against Hard heads-up, and from an estimate elsewhere."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from engine.cards.card import Cards
from engine.players.judging import goal_at_the_draw
from engine.players.level import Level
from engine.players.lookahead import future_of
from engine.players.outlook import endings_of
from engine.solver.spots import Spot
from engine.table.betting import Action, Verb
from engine.table.hand import View
from engine.table.play import Phase
from engine.table.sizes import HALF_THE_POT, THE_POT, sensible_bet, share_of_pot
from lessons.grading.verdicts import plain_best_keep

REALLY_MIXED = 0.05
"""A move that the solution makes at least this often counts as right, whatever its value."""
SOLUTION_ERROR = 0.04
"""The solution's margin of error, as a share of the pot.

Dealing from a real deck costs the solution at most this share of the antes.
"""
FAVOURITE = 0.5
LARGEST_USUAL_BET = 2.0
"""The hint goes all-in only for this many times the pot, or less."""
_TO_BET_OVER_THE_POT = 0.8  # A bet of more than the pot needs this chance to win when it is called.
_SELDOM_CALLED = 1e-6


class Weighing(NamedTuple):
    """The figures that the coach chooses a betting move by."""

    bet: Action
    """The open or raise that these figures are for; or the check or call, if the player may not bet."""
    worths: dict[Verb, float]
    """Each move's worth in points, with the best play after it."""
    plain: dict[Verb, float]
    """Each move's worth for a player who sets no traps. An estimate then allows no later raise."""
    chance: float
    """The chance of winning the pot by checking and calling."""
    when_called: float
    """The chance of winning the pot with a bet, given that somebody stays in against it."""
    unopposed: float
    """The chance that everyone folds to a bet."""
    bet_into: float
    """The chance that someone bets or raises after a check or a call."""
    mix: dict[Verb, float] | None = None
    """The rate at which the solution makes each move; None if these figures are an estimate."""
    may_have_to_fold: bool = False
    """Whether some bet that may follow a check or a call would be best met by a fold."""

    @property
    def is_paid_by_worse(self) -> bool:
        return self.when_called >= FAVOURITE


def planned_keep(view: View) -> Cards:
    """Returns what the hint would keep if the player stayed in, and no one else bet or folded."""
    if view.play.phase == Phase.AFTER:
        return view.cards
    return plain_best_keep(view.cards, view.rules, goal_at_the_draw(view.play))


def weigh(view: View, levels: Sequence[Level], spot: Spot | None) -> Weighing:
    """Returns each move's worth and the chances to win. `levels` says how each position plays.

    They are the solution's against Hard in a solved spot, and otherwise estimates for the best size of bet.
    """
    if spot and levels[1 - view.position] == Level.HARD:
        return _by_solution(view, spot)
    by_size = (by_estimate(view, levels, bet) for bet in sizes_to_weigh(view))
    # A size that worse hands call comes before one that gains more only by making better hands fold.
    return max(by_size, key=lambda facts: (_is_paid(view, facts), facts.plain[facts.bet.verb]))


def _is_paid(view: View, facts: Weighing) -> bool:
    """Says whether a bet of this size wins often enough when it is called."""
    is_over_the_pot = facts.bet.amount > sensible_bet(view.play, THE_POT).amount
    return facts.when_called >= (_TO_BET_OVER_THE_POT if is_over_the_pot else FAVOURITE)


def sizes_to_weigh(view: View) -> list[Action]:
    """Lists the bets that the hint chooses among, the smallest first; or the check or call, if it can't bet.

    Before the draw it bets the pot. Afterwards it may also bet half, or go all-in for up to twice the pot.
    """
    play, options = view.play, view.options()
    if options.why_no_bet:
        return [options.stay]
    if play.phase == Phase.BEFORE:
        return [sensible_bet(play, THE_POT)]
    bets = {sensible_bet(play, share) for share in (HALF_THE_POT, THE_POT, math.inf)}
    return [bet for bet in sorted(bets) if bet == min(bets) or share_of_pot(play, bet) <= LARGEST_USUAL_BET]


def moves_with(view: View, bet: Action) -> list[Action]:
    """Lists the moves on offer, one for each verb, with `bet` as the open or raise."""
    return [bet if each.verb == bet.verb and bet.amount else each for each in view.options().offered]


def by_estimate(view: View, levels: Sequence[Level], bet: Action) -> Weighing:
    ahead = {
        move.verb: future_of(view.play, view.rules, tuple(levels), move) for move in moves_with(view, bet)
    }
    endings = endings_of(view.cards, planned_keep(view), view.rules)
    staying, betting = ahead[view.options().stay.verb], ahead[bet.verb]
    called = max(1 - betting.unopposed, _SELDOM_CALLED)
    return Weighing(
        bet=bet,
        worths={verb: float(future.worth(endings)) for verb, future in ahead.items()},
        plain={verb: float(future.worth(endings, may_raise=False)) for verb, future in ahead.items()},
        chance=float(endings @ staying.wins),
        when_called=(float(endings @ betting.wins) - betting.unopposed) / called,
        unopposed=betting.unopposed,
        bet_into=staying.bet_into,
        may_have_to_fold=any(
            reply[Verb.FOLD].worth(endings) > reply[Verb.CALL].worth(endings) for reply in staying.choices
        ),
    )


def _by_solution(view: View, spot: Spot) -> Weighing:
    options = view.options()
    worths = dict(zip(options.verbs, spot.values().tolist(), strict=True))
    chance, when_called = _chances(view, spot)
    return Weighing(
        bet=options.bet,
        worths=worths,
        plain=worths,
        chance=chance,
        when_called=when_called,
        unopposed=spot.reply_share("bf"),
        bet_into=spot.reply_share("kb"),
        mix=dict(zip(options.verbs, spot.mix().tolist(), strict=True)),
    )


def _chances(view: View, spot: Spot) -> tuple[float, float]:
    """Returns two chances to beat the solution: after checking or calling, and after a bet that is called."""
    may_bet = not view.options().why_no_bet
    if spot.phase == Phase.AFTER:
        return spot.ahead(), spot.ahead_when_called() if may_bet else 0.0
    keep, so_far = planned_keep(view), spot.before
    staying = spot.chance_after([so_far + way for way in ("c", "k", "kk", "kbc")], keep)
    return staying, spot.chance_after([so_far + way for way in ("bc", "bbc")], keep) if may_bet else 0.0
