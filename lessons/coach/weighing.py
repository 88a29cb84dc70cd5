"""The facts that decide a bet: from the solution against Hard heads-up, and from an estimate elsewhere."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards.card import Cards
from engine.players.judging import best_keep, goal_at_the_draw
from engine.players.lookahead import futures
from engine.players.reading import Level, endings_of
from engine.solver.spots import Spot
from engine.table.betting import Verb
from engine.table.hand import View
from engine.table.play import Phase

REALLY_MIXED = 0.05
"""A move that the solution makes this often is right, whatever its value."""
SOLUTION_ERROR = 0.04
"""As a share of the pot. With a real deck, the solution gives away up to so much of the antes."""
_SELDOM_CALLED = 1e-6


class Weighing(NamedTuple):
    worths: dict[Verb, float]
    """In points, with the best play after each move."""
    plain: dict[Verb, float]
    """The same for a player who sets no traps."""
    chance: float
    """To win the pot by checking and calling."""
    when_called: float
    """To win it with a bet that somebody stays in against."""
    unopposed: float
    """That everyone folds to a bet."""
    bet_into: float
    """That someone bets or raises after a check or a call."""
    mix: dict[Verb, float] | None = None
    """How often the solution makes each move, if these figures are its own."""
    may_have_to_fold: bool = False
    """After a check or a call, some bet to come would be best met by a fold."""


def planned_keep(view: View) -> Cards:
    """What the hint would keep if the player stayed in, and no one else bet or folded."""
    if view.play.phase == Phase.AFTER:
        return view.cards
    return best_keep(view.cards, view.rules, goal_at_the_draw(view.play))


def weigh(view: View, levels: Sequence[Level], spot: Spot | None) -> Weighing:
    """`levels` is by position. The solution fits only an opponent who plays it."""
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
    is_played = solved.mix is not None and solved.mix[verb] >= REALLY_MIXED
    return is_played or max(solved.worths.values()) - solved.worths[verb] <= SOLUTION_ERROR * pot
