"""Draws an open chip ledger, laid out for a phone that lies on the table."""

from collections.abc import Iterator

from engine.table.betting import Action, Options, Verb
from engine.table.ledger import Ledger, Seat
from engine.table.play import Phase, Play
from engine.table.pots import Pot
from engine.table.stakes import OPENERS_RULE
from lessons.modes.ledger import LedgerGame
from lessons.stored.ledger import Act, Award, Deal, Undo
from lessons.wording.ledger_log import closing_notes, names_in_the_hand, pot_name, result_lines, stakes_text
from lessons.wording.table_talk import deed, drew
from trainer.felt.cards import markable
from trainer.felt.inputs import button, by_marks, primary
from trainer.felt.nodes import BLANK_LINE, Child, Node, Scene, actions, el, note, when
from trainer.pages.ledger.books import log, nets
from trainer.pages.ledger.forms import between_hands, number_field
from trainer.parts.controls import dealer_mark, leave_button

_CLOSING = "You will see how to settle up. No more hands can be played."
_BLINDS = ("small blind", "big blind")


def scene(game: LedgerGame, closed_ones: Node | None = None) -> Scene:
    ledger, play = game.ledger, game.ledger.play
    heading: Child = None
    if play is None:
        title, controls = _between_hands(ledger)
    elif play.actor is None:
        title, controls = _showdown(ledger, play, names_in_the_hand(ledger))
    else:
        name, (asked, controls) = names_in_the_hand(ledger)[play.actor], _turn(play)
        # A long name is cut to keep to one line, so that the buttons stay where they are.
        title, heading = name + asked, el("span.one-line", el("bdi", name), el("span", asked))
    number = len(ledger.hands) + 1
    pot = el("span.pot", "Pot ", el("b", f"{play.pot if play else ledger.carried:,}"))
    felt = el(
        ".felt.table.ledger",
        el(
            ".status",
            el("span", f"Hand {number}" if play or not ledger.hands else f"After hand {number - 1}"),
            pot,
            el("span", play.phase.capitalize() if play else "Between hands"),
        ),
        el("h2", heading or title),
        controls,
        el(".seats", (_seat(ledger, seat) for seat in ledger.present)),
        _side_pots(ledger, play) if play else None,
        note(f"The stakes: {stakes_text(ledger.stakes)}."),
        el("p.undone", f"Undone: {game.undone}.", role="status") if game.undone else None,
        actions(button(f"↶ Undo: {game.last_step}", Undo(), "U")) if game.can_undo else None,
    )
    standings = nets(ledger, "Before this hand" if play else "Standings")
    warning = " ".join([_CLOSING, *closing_notes(ledger)])
    closing = el(".panel", leave_button("Close this ledger and settle up", warning, "Yes, close it"))
    panels = [None if play else between_hands(ledger), standings, closing, log(game), closed_ones]
    return Scene(
        el(".stack", felt, panels),
        str(game.turns) if play else f"after {number}:{ledger.ring}:{ledger.present}:{ledger.stakes}",
        title,
    )


def _seat(ledger: Ledger, number: int) -> Node:
    seat, play = ledger.seats[number], ledger.play
    blind = dict(zip(ledger.blinds, _BLINDS, strict=False)).get(number, "")
    if play and number in ledger.order:
        place = ledger.order.index(number)
        stack, notes = play.betting.stacks[place], ", ".join(_in_the_hand(play, place, blind))
        style = when(play.actor == place, "acting") + when(place not in play.live, "folded")
    else:
        stack, notes = seat.stack, _why_not_playing(seat) or blind
        style = when(number not in ledger.ready, "folded")
    return el(
        f".seat{style}",
        el("p.plate", el("b", seat.name), dealer_mark() if number == _dealer(ledger) else None),
        el("b.stack-size", f"{stack:,}"),
        note(notes or BLANK_LINE),
    )


def _why_not_playing(seat: Seat) -> str:
    if seat.sitting_out:
        return "sitting out"
    return "" if seat.stack else "out of chips"


def _in_the_hand(play: Play, place: int, blind: str) -> Iterator[str]:
    if bet := play.betting.bets[place]:
        has_acted = any(turn.position == place for turn in play.turns)
        yield f"{'bet' if has_acted else blind} {bet:,}"
    if not play.betting.stacks[place]:
        yield "all-in"
    if place not in play.live:
        yield "folded"
    if (count := play.drawn[place]) is not None:
        yield drew(count)


def _dealer(ledger: Ledger) -> int | None:
    """Returns the seat that deals this hand or, between hands, the next, if anyone is ready to play."""
    if ledger.play:
        return ledger.dealer
    return ledger.next_dealer if ledger.ready else None


def _side_pots(ledger: Ledger, play: Play) -> Child:
    pots, names = play.pots, names_in_the_hand(ledger)

    def line(number: int, pot: Pot) -> Node:
        players = ", ".join(names[place] for place in pot.players)
        return note(f"{pot_name(number, len(pots)).capitalize()}, {pot.amount:,}: ", players)

    return [line(number, pot) for number, pot in enumerate(pots)] if len(pots) > 1 else None


def _between_hands(ledger: Ledger) -> tuple[str, Child]:
    title, *side_pots = result_lines(ledger.hands[-1]) if ledger.hands else ["Ready for the first hand"]
    deal = primary("Deal the next hand" if ledger.hands else "Deal", Deal())
    return title, [(el("p", line) for line in side_pots), actions(deal)]


def _act(label: str, verb: Verb, key: str = "", chips: int = 0) -> Node:
    return button(label, Act(verb, chips), key, ".bet")


def _turn(play: Play) -> tuple[str, Child]:
    """Returns the words that follow the name of the player to act, and that player's buttons."""
    if play.phase == Phase.DRAW:
        counts = (
            _act(str(count) if count else "Stands pat", Verb.DRAW, str(count), count)
            for count in (1, 2, 3, 4, 5, 0)
        )
        return " draws: how many?", el(".actions.counts", counts)
    options = play.betting.options()
    stay = deed(Action(options.stay.verb, options.to_call), third_person=False).capitalize()
    if options.to_call == play.betting.stacks[play.betting.waiting[0]]:
        stay += " (all-in)"
    controls = [
        actions(_act("Fold", Verb.FOLD, "F"), _act(stay, options.stay.verb, "C")),
        _bet_controls(options),
    ]
    if play.needs_openers:
        controls.append(note(OPENERS_RULE))
    if options.to_call:
        return f": {options.to_call:,} to call", controls
    return f": check or {'raise' if any(play.betting.bets) else 'bet'}", controls


def _bet_controls(options: Options) -> Node:
    if options.why_no_bet:
        return note(options.why_no_bet)
    verb = options.bet.verb
    all_in = _act(f"All-in ({options.most:,})", verb, chips=options.most)
    if options.least == options.most:
        return actions(all_in)
    label, short_label = ("Raise to", "Raise") if verb == Verb.RAISE else ("Bet", "Bet")
    amount = number_field("amount", f"{label} ({options.least:,} to {options.most:,})", data_key="b")
    return el(".actions.amount", amount, button(short_label, Act(verb), "Enter", ".bet"), all_in)


def _showdown(ledger: Ledger, play: Play, names: list[str]) -> tuple[str, Child]:
    pots, number = play.pots, len(ledger.winners)
    pot = pots[number]

    def pick(place: int) -> Node:
        key = el("kbd", str(place + 1), aria_hidden="true")
        return markable(el("button.action.winner-pick", names[place], key), place)

    masks = range(1 << len(names))
    labels = [{0: "Pick the winner", 1: "Award it"}.get(mask.bit_count(), "Split it") for mask in masks]
    award = by_marks(primary("", Award()), labels, masks[1:])
    controls = [actions(map(pick, pot.players)), note("Pick more than one for a tie."), actions(award)]
    return f"Who wins {pot_name(number, len(pots))} of {pot.amount:,}?", controls
