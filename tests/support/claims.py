"""What the coach's phrases claim, checked against the spot."""

from data.shipped.solution import shipped_solution
from engine.players.responses import price_of_calling
from engine.solver.spots import find_spot
from engine.table.betting import BET_VERBS, Verb
from engine.table.play import Phase
from engine.table.sizes import is_all_in, most_at_stake, share_of_pot
from lessons.coach.book import chart_line
from lessons.coach.weighing import weigh


def claims_made(view, advice, company):
    """Each telling phrase of the reason and its figure, and whether it is true."""
    facts = weigh(view, company.levels, find_spot(view, shipped_solution()))
    move, price, chart = advice.best.verb, price_of_calling(view.play), chart_line(view)
    behind, opponents = len(view.play.betting.waiting) - 1, len(view.opponents)
    size = facts.bet.verb in BET_VERBS and share_of_pot(view.play, facts.bet)
    claims = {
        "to act after you": behind > 0,
        "last to act": behind == 0,
        "do the betting": behind > 0 and move == Verb.CHECK and not facts.may_have_to_fold,
        "wait and see": behind > 0 and move == Verb.CHECK and facts.may_have_to_fold,
        "free showdown": behind == 0 and view.play.phase == Phase.AFTER,
        "someone after you": behind > 0,
        "nearly always win": facts.chance >= 0.9,
        "probably win": 0.6 <= facts.chance < 0.9,
        "slight favourite": 0.5 <= facts.chance < 0.6,
        "probably lose": 0.1 <= facts.chance < 0.4,
        "surely lose": facts.chance < 0.1,
        "against so many": opponents > 1 and facts.chance >= 1 / (opponents + 1),
        "called by better hands": facts.when_called < 0.5 and move in (Verb.CHECK, Verb.CALL),
        "worse hand may pay": facts.when_called >= 0.5 and move in BET_VERBS,
        "pot at once": facts.unopposed >= 0.1 and move in BET_VERBS,
        "often enough for the price": facts.chance >= price - 0.01 and move == Verb.CALL,
        "too seldom for": facts.chance < price and move == Verb.FOLD,
        "a call gains about": move == Verb.CALL,
        "a call loses": move == Verb.FOLD,
        "Here the chart": chart and chart.verb == move,
        "does better": chart and facts.plain[move] > facts.plain.get(chart.verb, 0),
        "nobody has raised": not view.play.bets_this_round,
        "your blind has paid": view.play.stakes.blinds and not view.options().to_call,
        ", half the pot": size and 0.4 < size < 0.7,
        ", the size of the pot": size and 0.9 < size < 1.1,
        "all that you have": is_all_in(view.play, facts.bet),
        "all that they have": facts.bet.amount >= most_at_stake(view.play),
    }
    said = f"{advice.question.reason} {advice.question.figure}"
    named = {"the move": said.startswith(move.capitalize())}
    return named | {words: bool(holds) for words, holds in claims.items() if words in said}
