"""The one move that the hint names. It bets good hands, and leaves bluffs and traps to the learner."""

from typing import NamedTuple

from engine.cards.ranking import Category, made
from engine.players.charts import CLEAR_VALUE, NEARLY_SURE
from engine.players.responses import pot_to_win
from engine.table.betting import BET_VERBS, Verb
from engine.table.hand import View
from engine.table.play import Phase
from engine.table.sizes import most_at_stake
from lessons.coach.book import ChartLine, chart_line, opening_line
from lessons.coach.weighing import FAVOURITE, SOLUTION_ERROR, Weighing


class Margins(NamedTuple):
    call: float
    """The margin between calling and folding, as a share of the pot with the call in it."""
    bet: float
    """The margin between betting and not betting, as a share of the bet."""


_THIN_VALUE = 0.35  # A bet that wins less often than this when it is called is a bluff.
_STRONG_RAISE = 0.75  # A raise can be raised again, so it takes more than `CLEAR_VALUE` to force one.
_TOSS_UP = Margins(call=0.03, bet=0.05)
_ESTIMATE_ERROR = Margins(call=0.05, bet=0.1)
_CHART_LEEWAY = Margins(call=0.05, bet=0.25)
"""The most that the hint gives up in order to agree with the chart."""
# A hand that is nearly sure to win risks nothing by a bet, and a bluff gets no benefit of the doubt.
_PLAIN_BET_ERROR = 0.015
# The error is at least this many big blinds, since the guess at the betting to come outweighs a small pot.
_LEAST_ERROR_BEFORE = 0.2


class Counsel(NamedTuple):
    move: Verb
    as_good: Verb | None
    """Another move that is so close in worth as to make a toss-up, if there is one."""
    chart: ChartLine | None
    is_the_charts_call: bool = False
    """Whether the move was taken from the chart, though the figures slightly favour another."""


def is_bluff(view: View, facts: Weighing) -> bool:
    """Says whether a bet here would be a bluff: the hand is too weak to gain from being called."""
    if is_sure(view, facts):
        return False
    is_before, is_raise = view.play.phase == Phase.BEFORE, bool(view.play.bets_this_round)
    if is_before and made(view.cards, view.rules.wild).category == Category.HIGH_CARD:
        return True
    if is_before and not is_raise:
        return False
    if facts.chance < 1 / len(view.play.live):  # Less than an even share.
        return True
    if is_raise:
        have_matched = view.play.betting.bets.count(view.play.betting.high)
        return facts.chance < FAVOURITE and facts.when_called < 1 / (1 + have_matched)
    return facts.when_called < _THIN_VALUE


def is_sure(view: View, facts: Weighing) -> bool:
    """Says whether the hand is nearly sure to win. One pair or less must also be ahead when it is called."""
    is_big = made(view.cards, view.rules.wild).category > Category.ONE_PAIR
    return facts.chance >= NEARLY_SURE and (is_big or facts.is_paid_by_worse)


def _margin(view: View, facts: Weighing, margins: Margins, *verbs: Verb) -> float:
    """Turns a margin into points: `margins.call` if one of the moves is a fold, or else `margins.bet`."""
    if Verb.FOLD in verbs:
        return margins.call * (pot_to_win(view.play) + view.options().to_call)
    return margins.bet * (min(facts.bet.amount, most_at_stake(view.play)) - view.play.betting.high)


def error_between(view: View, facts: Weighing, first: Verb, second: Verb) -> float:
    """Returns how many points apart two moves must be for the coach to be sure which is better."""
    if facts.mix:
        return SOLUTION_ERROR * view.play.pot
    is_plain = is_sure(view, facts) or is_bluff(view, facts)
    margins = _ESTIMATE_ERROR._replace(bet=_PLAIN_BET_ERROR) if is_plain else _ESTIMATE_ERROR
    error, stakes = _margin(view, facts, margins, first, second), view.play.stakes
    if view.play.phase == Phase.BEFORE and not stakes.is_house_limit:
        return max(error, _LEAST_ERROR_BEFORE * stakes.small_bet)
    return error


def counsel(view: View, facts: Weighing) -> Counsel:
    """Chooses the move that the hint names, from the figures and the betting chart."""
    if opening := opening_line(view):
        return Counsel(opening.verb, None, opening)
    options, chart = view.options(), chart_line(view)
    worths = _plain_moves(view, facts)
    best = max(worths, key=worths.__getitem__)

    def is_near_the_best(verb: Verb) -> bool:
        return worths[best] - facts.plain[verb] <= error_between(view, facts, verb, best)

    by_chart = None
    if chart and chart.fits and chart.verb in facts.plain:
        leeway = 0.0 if facts.mix else _margin(view, facts, _CHART_LEEWAY, chart.verb, best)
        if is_near_the_best(chart.verb) or worths[best] - facts.plain[chart.verb] <= leeway:
            by_chart = chart.verb
    bet = options.bet.verb
    if not options.why_no_bet and bet in worths:
        # An estimate that prefers a trap leans on the opponents' habits, and is overruled.
        is_first_bet = not view.play.bets_this_round
        is_trap = is_first_bet or facts.when_called >= _STRONG_RAISE
        may_bet = is_near_the_best(bet) or (is_trap and not facts.mix)
        is_paid = facts.when_called >= CLEAR_VALUE and by_chart in (None, bet)
        if may_bet and (is_paid or (is_first_bet and is_sure(view, facts))):
            return Counsel(bet, None, chart)
    move = by_chart or best
    toss_ups = (
        verb
        for verb, worth in worths.items()
        if verb != move and abs(worth - facts.plain[move]) <= _margin(view, facts, _TOSS_UP, verb, move)
    )
    return Counsel(move, next(toss_ups, None), chart, is_the_charts_call=move != best)


def _plain_moves(view: View, facts: Weighing) -> dict[Verb, float]:
    """Returns the worth of each move that the hint may name, with no traps set later.

    A bluff is left out, unless the solution finds it better than all else by more than its margin of error.
    """
    honest = {verb: worth for verb, worth in facts.plain.items() if verb not in BET_VERBS}
    if facts.mix and max(facts.plain.values()) - max(honest.values()) > SOLUTION_ERROR * view.play.pot:
        return facts.plain
    return honest if is_bluff(view, facts) else facts.plain
