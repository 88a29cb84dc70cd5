"""Draws the parts of the felt that any table has: the talk and the controls of a turn, and a hand's end."""

from collections.abc import Sequence
from functools import cache

from engine.cards.card import symbols
from engine.cards.ranking import Category, categories, made
from engine.cards.rules import Wild
from engine.table.betting import BET_VERBS, Action, Verb
from engine.table.hand import View
from engine.table.match_view import MatchView
from engine.table.play import Phase
from engine.table.sizes import HALF_THE_POT, THE_POT, bet_of, is_all_in
from lessons.stored.match import Bet, LookBack
from lessons.wording.table_talk import deed, does, outcome, story, told
from trainer.felt.inputs import button, sizer, sort_button
from trainer.felt.nodes import Child, Node, cheer, details, el, note, panel
from trainer.pages.table.hints import TableHint, what_the_moves_mean
from trainer.parts.controls import swap_button
from trainer.parts.hands import is_big

_KEYS = {Verb.CHECK: "C", Verb.CALL: "C", Verb.OPEN: "B", Verb.RAISE: "B", Verb.FOLD: "F"}


def just_now(view: View, names: Sequence[str]) -> str:
    if view.play.last:
        return f"{told(view.play.last, names, view.position)}."
    deals = does(names[-1], "deal", is_you=view.position == len(names) - 1)
    blinds = view.play.stakes.blinds
    return f"{deals}. The blinds are {blinds[0]:,} and {blinds[1]:,}." if blinds else f"{deals}."


def what_is_asked(view: View, hint: TableHint) -> str:
    if view.play.phase == Phase.DRAW:
        framed = " The hint keeps those in green frames." if hint.keep else ""
        return f"Your draw: pick the cards to swap.{framed}"
    options = view.options()
    ask = f"Your turn: {options.to_call} to call." if options.to_call else "Your turn."
    return f"{ask} {options.why_no_bet}" if view.play.stakes.fixed else ask


def turn_controls(view: View, hint: TableHint, hint_button: Node | None) -> list[Child]:
    if view.play.phase == Phase.DRAW:
        moves = el(".actions.moves", swap_button(view.cards, view.rules), hint_button, sort_button())
        return [moves, hint.words]
    moves = el(".actions.moves", _bet_buttons(view), hint_button)
    return [_bet_sizer(view), moves, hint.words or what_the_moves_mean(view)]


def hand_so_far(view: View, names: Sequence[str]) -> Node | None:
    lines = story(view.play, names, view.position)
    return el(".panel", details("This hand so far", map(note, lines))) if lines else None


def result_of(seen: MatchView, names: Sequence[str], more: Child) -> tuple[Node, str]:
    """Returns a node that says who won a hand and why, with `more` below, and the same as plain text."""
    headline, why = outcome(seen, names)
    if seen.openers:
        opener, cards = seen.openers
        shows = does(names[opener], "show", is_you=opener == seen.hand.position)
        why += f" {shows} the openers: {symbols(cards)}."
    is_a_big_win = seen.hand.position in seen.winners and is_big(seen.hand.cards, seen.hand.rules.wild)
    title = cheer(headline, ".outcome") if is_a_big_win else el("h2.outcome", headline)
    return el(".talk", title, el("p", why), more), f"{headline}. {why}"


def replay_button(*, is_replaying: bool) -> Node:
    return button("The result" if is_replaying else "Replay", LookBack(), "R", soft=True)


def rankings(view: View) -> Node:
    """Draws the list of what beats what, and lights the place of the viewer's hand in it."""
    return _rankings_lit_at(made(view.cards, view.rules.wild).category, view.rules.wild)


@cache
def _rankings_lit_at(lit: Category, wild: Wild) -> Node:
    items = (
        el("li", f"{place}. {category.label}", aria_current="true" if category == lit else None)
        for place, category in enumerate(reversed(categories(wild)), 1)
    )
    return panel("What beats what", el("ol.ladder", items), style=".side")


def _bet_buttons(view: View) -> list[Node]:
    """Draws a button for each move, except a bet whose size the player chooses."""
    play, options = view.play, view.options()

    def label(action: Action) -> str:
        is_last_chip = action.verb == Verb.CALL and action.amount == play.betting.stacks[view.position]
        is_last_chip |= action.verb in BET_VERBS and is_all_in(play, action)
        return deed(action, third_person=False).capitalize() + (", all in" if is_last_chip else "")

    fixed = (each for each in options.offered if each.verb not in BET_VERBS or options.least == options.most)
    return [button(label(each), Bet(each.verb), _KEYS[each.verb], ".bet") for each in fixed]


def _bet_sizer(view: View) -> Node | None:
    """Draws the choice of a size and the button that bets it, or returns None if there is no choice."""
    play, options = view.play, view.options()
    if options.why_no_bet or options.least == options.most:
        return None
    half, pot, most = (bet_of(play, share) for share in (HALF_THE_POT, THE_POT, float("inf")))
    by_amount = {half.amount: ("Half pot", "H"), pot.amount: ("Pot", "P")}
    if is_all_in(play, most):
        by_amount[most.amount] = ("All in", "A")
    presets = [(label, key, amount) for amount, (label, key) in by_amount.items()]
    start = pot if play.phase == Phase.BEFORE else half
    words = "Open for " if start.verb == Verb.OPEN else "Raise to "
    bet = button([words, el("span.amount", str(start.amount))], Bet(start.verb), _KEYS[start.verb], ".bet")
    return sizer(options.least, options.most, start.amount, presets, bet)
