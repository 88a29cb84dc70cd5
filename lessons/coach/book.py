"""The move that the betting chart gives at a moment of a hand, if the chart covers that moment."""

from typing import NamedTuple

from engine.cards.card import JACK
from engine.cards.ranking import Category
from engine.players.charts import (
    LEAST_CALLERS,
    OWN_DRAW,
    THEIR_DRAWS,
    Replies,
    Rung,
    after_line,
    big_blinds_replies,
    dealers_replies,
    opening_bar,
    raising_bar,
    reaches,
    replies_to_an_open,
)
from engine.players.judging import GOOD_DRAW, one_card_draw
from engine.table.betting import Verb
from engine.table.hand import View
from engine.table.lines import line_of
from engine.table.play import Phase
from engine.table.sizes import THE_POT, bet_of
from engine.table.stakes import blind_positions
from lessons.wording.rungs import or_better, rung_name

FEWEST_SEATS = 3
"""With antes and fewer seats, only the opening chart applies: heads-up, far more hands are played."""
_OPENERS = Rung(Category.ONE_PAIR, JACK)
_ANY_OPENERS = "From this seat, open whenever the rules let you: with a pair of jacks or better."


class ChartLine(NamedTuple):
    """The move that the betting chart gives for a hand, and the chart's rule in words."""

    verb: Verb
    words: str
    fits: bool = True
    """Whether the situation is as the chart assumes. If not, the hint ignores the move, but it is no miss."""


def chart_line(view: View) -> ChartLine | None:
    """Returns the chart's move and its wording, or None if the chart does not cover this moment."""
    play = view.play
    if play.stakes.blinds:
        return (_first_in(view) or _defending_the_big_blind(view)) if play.phase == Phase.BEFORE else None
    if play.phase == Phase.BEFORE and not view.options().to_call:
        return opening_line(view)
    if len(play.paid) < FEWEST_SEATS or not play.stakes.is_house_limit:
        return None
    return _after_the_draw(view) if play.phase == Phase.AFTER else _facing_an_open(view)


def opening_line(view: View) -> ChartLine | None:
    """Returns the chart's move before the draw when nobody has come in yet, or None if it has none.

    The hint always follows this move, whoever the opponents are.
    """
    if view.play.phase != Phase.BEFORE:
        return None
    if view.play.stakes.blinds:
        line = _first_in(view)
        return line if line and line.fits else None
    if view.options().to_call or view.options().why_no_bet:
        return None
    bar = opening_bar(view.rules.wild, len(view.play.paid), view.position)
    if view.play.needs_openers and bar <= _OPENERS:
        return ChartLine(Verb.OPEN, _ANY_OPENERS)
    return _opening(view, bar)


def _first_in(view: View) -> ChartLine | None:
    """Returns the chart's raise or fold in a game with blinds, if everyone so far has folded; else None."""
    play, options, seats = view.play, view.options(), len(view.play.paid)
    has_anyone_come_in = any(turn.action.verb != Verb.FOLD for turn in play.turns)
    if has_anyone_come_in or options.why_no_bet or not options.to_call:
        return None
    bar = raising_bar(view.rules.wild, behind=len(play.live) - 1)
    words = f"Here the chart raises with {or_better(bar)}."
    if reaches(view.cards, view.rules.wild, bar):
        return ChartLine(Verb.RAISE, words)
    # The small blind has half paid already, so for it a call may be better.
    return ChartLine(Verb.FOLD, words, fits=view.position != blind_positions(seats)[0])


def _defending_the_big_blind(view: View) -> ChartLine | None:
    play, seats = view.play, len(view.play.paid)
    moves = [turn for turn in play.turns if turn.action.verb != Verb.FOLD]
    if view.position != blind_positions(seats)[1] or [turn.action.verb for turn in moves] != [Verb.RAISE]:
        return None
    then, _, raised = moves[0]
    if raised.amount > bet_of(then, THE_POT).amount:
        return None
    return _reply(view, big_blinds_replies(view.rules, seats, len(then.live) - 1), fits=False)


def _opening(view: View, bar: Rung, *, fits: bool = True) -> ChartLine | None:
    if view.options().why_no_bet:
        return None
    verb = Verb.OPEN if reaches(view.cards, view.rules.wild, bar) else Verb.CHECK
    return ChartLine(verb, f"Here the chart opens with {or_better(bar)}.", fits)


def _reply(view: View, replies: Replies, *, fits: bool) -> ChartLine:
    """Returns the chart's answer to a bet: a fold, a call or a raise, by how good the hand is."""
    verb = Verb.CALL if reaches(view.cards, view.rules.wild, replies.call) else Verb.FOLD
    if reaches(view.cards, view.rules.wild, replies.raise_):
        verb = view.options().bet.verb
    calls = "" if replies.call == replies.raise_ else f"calls with {rung_name(replies.call)}, and "
    return ChartLine(verb, f"Here the chart {calls}raises with {or_better(replies.raise_)}.", fits)


def _facing_an_open(view: View) -> ChartLine | None:
    line, seats = line_of(view.play), len(view.play.paid)
    if view.play.betting.raisers:
        return None
    callers, is_dealers_turn = line.count("c"), len(line) == seats - 1
    fits = _is_the_charts_game(view) and one_card_draw(view.cards, view.rules.wild).chance < GOOD_DRAW
    if not callers:
        return _reply(view, replies_to_an_open(view.rules, seats, line.index("b")), fits=fits)
    if is_dealers_turn and callers >= LEAST_CALLERS:
        return _reply(view, dealers_replies(view.rules, seats), fits=fits and callers == LEAST_CALLERS)
    return None


def _after_the_draw(view: View) -> ChartLine | None:
    play, seats = view.play, len(view.play.paid)
    their_draw = play.drawn[view.opponents[0]]
    is_charted = play.drawn[view.position] == OWN_DRAW and their_draw in THEIR_DRAWS
    if len(view.opponents) > 1 or not is_charted or play.betting.raisers:
        return None
    line = after_line(view.rules, seats, their_draw)
    opened_and_called = seats * play.stakes.ante + 2 * play.stakes.small_bet
    fits = play.carried + sum(play.paid) == opened_and_called and _is_the_charts_game(view)
    if view.options().to_call:
        return _reply(view, line.replies, fits=fits)
    return _opening(view, line.bet, fits=fits) if len(play.betting.waiting) > 1 else None


def _is_the_charts_game(view: View) -> bool:
    """Says whether the game is the one that the chart assumes: point rounds, with bets of the full size."""
    options = view.options()
    return not view.play.stakes.openers and (options.to_call or options.least) == view.play.betting.fixed
