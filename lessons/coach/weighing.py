"""The facts that decide a bet: from the solution against Hard heads-up, and from an estimate elsewhere."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards.card import Cards
from engine.players.judging import goal_at_the_draw
from engine.players.lookahead import futures
from engine.players.reading import Level, endings_of
from engine.solver.spots import Spot
from engine.table.betting import Verb
from engine.table.hand import View
from engine.table.play import Phase
from lessons.grading.verdicts import plain_best_keep

REALLY_MIXED = 0.05
"""The rate from which a move that the solution makes counts as right, whatever its value."""
SOLUTION_ERROR = 0.04
"""The solution's margin of error, as a share of the pot. A real deck costs it at most this share of antes."""
_SELDOM_CALLED = 1e-6


class Weighing(NamedTuple):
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


def planned_keep(view: View) -> Cards:
    """Returns what the hint would keep if the player stayed in, and no one else bet or folded."""
    if view.play.phase == Phase.AFTER:
        return view.cards
    return plain_best_keep(view.cards, view.rules, goal_at_the_draw(view.play))


def weigh(view: View, levels: Sequence[Level], spot: Spot | None) -> Weighing:
    """Returns the solution's figures against Hard in a solved spot, or estimates. `levels` go by position."""
    if spot and levels[1 - view.position] == Level.HARD:
        return by_solution(view, spot)
    return _by_estimate(view, tuple(levels))


def _by_estimate(view: View, levels: tuple[Level, ...]) -> Weighing:
    options, ahead = view.options(), futures(view.play, view.rules, levels)
    endings = endings_of(view.cards, planned_keep(view), view.rules)
    staying, betting = ahead[options.stay.verb], ahead[options.bet.verb]
    called = max(1 - betting.unopposed, _SELDOM_CALLED)
    return Weighing(
        worths={verb: float(ahead[verb].worth(endings)) for verb in options.verbs},
        plain={verb: float(ahead[verb].worth(endings, may_raise=False)) for verb in options.verbs},
        chance=float(endings @ staying.wins),
        when_called=(float(endings @ betting.wins) - betting.unopposed) / called,
        unopposed=betting.unopposed,
        bet_into=staying.bet_into,
        may_have_to_fold=any(
            reply[Verb.FOLD].worth(endings) > reply[Verb.CALL].worth(endings) for reply in staying.choices
        ),
    )


def by_solution(view: View, spot: Spot) -> Weighing:
    options = view.options()
    worths = dict(zip(options.verbs, spot.values().tolist(), strict=True))
    is_paying_to_draw = options.to_call and spot.phase == Phase.BEFORE
    return Weighing(
        worths=worths,
        plain=worths,
        chance=spot.chance_after_calling(planned_keep(view)) if is_paying_to_draw else spot.ahead(),
        when_called=0.0 if options.why_no_bet else spot.ahead_when_called(),
        unopposed=spot.reply_share("bf"),
        bet_into=spot.reply_share("kb"),
        mix=dict(zip(options.verbs, spot.mix().tolist(), strict=True)),
    )


def solution_allows(solved: Weighing, verb: Verb, pot: int) -> bool:
    """Says whether the solution really plays this move, or values it within its error of the best."""
    is_played = solved.mix is not None and solved.mix[verb] >= REALLY_MIXED
    return is_played or max(solved.worths.values()) - solved.worths[verb] <= SOLUTION_ERROR * pot
