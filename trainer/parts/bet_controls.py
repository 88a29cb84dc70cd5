from engine.table.betting import BET_VERBS, Action, Verb
from engine.table.hand import View
from engine.table.play import Phase
from engine.table.sizes import HALF_THE_POT, THE_POT, bet_of, is_all_in
from lessons.stored.match import Bet
from lessons.wording.table_talk import deed
from trainer.felt.inputs import button, sizer
from trainer.felt.nodes import Node, el

_KEYS = {Verb.CHECK: "C", Verb.CALL: "C", Verb.OPEN: "B", Verb.RAISE: "B", Verb.FOLD: "F"}


def bet_buttons(view: View) -> list[Node]:
    """Draws a button for each move, except a bet whose size the player chooses."""
    play, options = view.play, view.options()

    def label(action: Action) -> str:
        is_last_chip = action.verb == Verb.CALL and action.amount == play.betting.stacks[view.position]
        is_last_chip |= action.verb in BET_VERBS and is_all_in(play, action)
        return deed(action, third_person=False).capitalize() + (", all in" if is_last_chip else "")

    fixed = (each for each in options.offered if each.verb not in BET_VERBS or options.least == options.most)
    return [button(label(each), Bet(each.verb), _KEYS[each.verb], ".bet") for each in fixed]


def bet_sizer(view: View) -> Node | None:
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
