"""The chip ledger, for a phone that lies on the table."""

from collections.abc import Iterator

from engine.table.betting import Action, Options, Verb
from engine.table.ledger import Ledger
from engine.table.match import MAX_SEATS, STARTING_POINTS
from engine.table.play import OPENERS_RULE, Phase, Play
from lessons.modes.ledger import FORCED_BETS, OPENING, LedgerGame
from lessons.stored.events import Start
from lessons.stored.ledger import Act, Award, Deal, Join, Sit, TopUp, Undo
from lessons.stored.values import MAX_NAME
from lessons.wording.ledger_log import hand_log, play_log, pot_name, result_lines
from lessons.wording.numbers import signed
from lessons.wording.table_talk import deed, does, drew
from trainer.felt.nodes import (
    BLANK_LINE,
    Child,
    Node,
    Scene,
    button,
    by_marks,
    chips,
    details,
    el,
    entry,
    markable,
    primary,
    table,
    when,
)
from trainer.parts.controls import dealer_mark, leave_button

_LOGS_SHOWN = 30


def _number(name: str, label: str, value: object = "", **more: object) -> Node:
    return entry(name, label, value, inputmode="numeric", maxlength=15, **more)


def invitation(last: LedgerGame | None) -> Scene:
    known = [seat.name for seat in last.ledger.seats] if last else []
    names = dict(enumerate(known))
    rows = [
        el(
            ".fields",
            entry(f"names.{seat}", f"Player {seat + 1}", names.get(seat, ""), maxlength=MAX_NAME),
            _number(f"stacks.{seat}", "Stack", STARTING_POINTS, aria_label=f"Stack {seat + 1}"),
        )
        for seat in range(MAX_SEATS)
    ]
    shown = max(4, len(known))
    form = el(
        ".stack.form",
        rows[:shown],
        details("More players", el(".stack", rows[shown:])) if rows[shown:] else None,
        chips("forced", "Forced bets", FORCED_BETS, "ante"),
        el(".fields.for-ante", _number("ante", "Ante", 5)),
        el(".fields.for-blinds", _number("small", "Small blind", 5), _number("big", "Big blind", 10)),
        chips("opening", "Opening", OPENING, "any"),
    )
    words = (
        "Deal real cards, and let this keep the stacks, bets and pots. List the players clockwise; the "
        "last one deals first."
    )
    felt = el(
        ".felt",
        el("h1", "Chip ledger"),
        el("p", words),
        form,
        el(".actions", primary("Start the ledger", Start())),
    )
    return Scene(felt, "invitation")


def scene(game: LedgerGame) -> Scene:
    ledger, play = game.ledger, game.ledger.play
    if play is None:
        title, controls = _between_hands(ledger)
    else:
        names = [ledger.seats[seat].name for seat in ledger.order]
        title, controls = (
            _showdown(ledger, play, names) if play.actor is None else _turn(play, names[play.actor])
        )
    number = len(ledger.hands) + 1
    pot = el("span.pot", "Pot ", el("b", f"{play.pot if play else ledger.carried:,}"))
    felt = el(
        ".felt.table.ledger",
        el(
            ".status",
            el("span", f"Hand {number}"),
            pot,
            el("span", play.phase.capitalize() if play else "Between hands"),
        ),
        el("h2", title),
        controls,
        el(".seats", (_seat(ledger, seat) for seat in range(len(ledger.seats)))),
        _side_pots(ledger, play) if play else None,
        el(".actions", button("↶ Undo", Undo(), "U")) if game.can_undo else None,
    )
    panels = [None if play else _changes(ledger), _nets(ledger), _logs(ledger)]
    closing = leave_button(
        "Close this ledger", "A new one takes its place, so export the CSV first if you want it."
    )
    return Scene(el(".stack", felt, panels, closing), str(game.turns) if play else f"after {number}", title)


def _seat(ledger: Ledger, number: int) -> Node:
    seat, play = ledger.seats[number], ledger.play
    if play and number in ledger.order:
        place = ledger.order.index(number)
        stack, notes = play.betting.stacks[place], ", ".join(_in_the_hand(play, place))
        style = when(play.actor == place, "acting") + when(place not in play.live, "folded")
    else:
        stack, notes = seat.stack, "sitting out" if seat.sitting_out else ""
        style = when(number not in ledger.ready, "folded")
    return el(
        f".seat{style}",
        el("p.plate", el("b", seat.name), dealer_mark() if number == _dealer(ledger) else None),
        el("b.stack-size", f"{stack:,}"),
        el("p.note", notes or BLANK_LINE),
    )


def _in_the_hand(play: Play, place: int) -> Iterator[str]:
    if bet := play.betting.bets[place]:
        yield f"bet {bet:,}"
    if not play.betting.stacks[place]:
        yield "all-in"
    if place not in play.live:
        yield "folded"
    if (count := play.drawn[place]) is not None:
        yield drew(count)


def _dealer(ledger: Ledger) -> int | None:
    """Of this hand, or else of the next."""
    if ledger.play:
        return ledger.dealer
    return ledger.next_dealer if ledger.ready else None


def _side_pots(ledger: Ledger, play: Play) -> Child:
    pots = play.pots
    return [
        el(
            "p.note",
            f"{pot_name(number, len(pots)).capitalize()}, {pot.amount:,}: ",
            ", ".join(ledger.seats[ledger.order[place]].name for place in pot.players),
        )
        for number, pot in enumerate(pots if len(pots) > 1 else ())
    ]


def _between_hands(ledger: Ledger) -> tuple[str, Child]:
    title, *side_pots = result_lines(ledger.hands[-1]) if ledger.hands else ["Ready for the first hand"]
    deal = primary("Deal the next hand" if ledger.hands else "Deal", Deal())
    return title, [(el("p", line) for line in side_pots), el(".actions", deal)]


def _act(label: str, verb: Verb, key: str = "", chips: int = 0) -> Node:
    return button(label, Act(verb, chips), key, ".bet")


def _turn(play: Play, name: str) -> tuple[str, Child]:
    if play.phase == Phase.DRAW:
        counts = (
            _act(str(count) if count else "Stands pat", Verb.DRAW, str(count), count)
            for count in (1, 2, 3, 4, 5, 0)
        )
        return f"{does(name, 'draw')}: how many?", el(".actions.counts", counts)
    options = play.betting.options()
    stay = deed(Action(options.stay.verb, options.to_call), third_person=False).capitalize()
    if options.to_call == play.betting.stacks[play.betting.waiting[0]]:
        stay += " (all-in)"
    controls = [
        el(".actions", _act("Fold", Verb.FOLD, "F"), _act(stay, options.stay.verb, "C")),
        _bet_controls(options),
    ]
    if play.needs_openers:
        controls.append(el("p.note", OPENERS_RULE))
    return f"{name}: {options.to_call:,} to call" if options.to_call else f"{name}: check or bet", controls


def _bet_controls(options: Options) -> Node:
    if options.why_no_bet:
        return el("p.note", options.why_no_bet)
    verb = options.bet.verb
    all_in = _act(f"All-in ({options.most:,})", verb, chips=options.most)
    if options.least == options.most:
        return el(".actions", all_in)
    label, short_label = ("Raise to", "Raise") if verb == Verb.RAISE else ("Bet", "Bet")
    amount = _number("amount", f"{label} ({options.least:,} to {options.most:,})", data_key="b")
    return el(
        ".actions.amount",
        amount,
        button(short_label, Act(verb), "Enter", ".bet"),
        all_in,
    )


def _showdown(ledger: Ledger, play: Play, names: list[str]) -> tuple[str, Child]:
    pots, number = play.pots, len(ledger.winners)
    pot = pots[number]
    players = (
        markable(
            el("button.action.winner-pick", names[place], el("kbd", str(place + 1), aria_hidden="true")),
            place,
        )
        for place in pot.players
    )
    masks = range(1 << len(names))
    labels = [{0: "Pick the winner", 1: "Award it"}.get(mask.bit_count(), "Split it") for mask in masks]
    award = by_marks(primary("", Award()), labels, masks[1:])
    controls = [el(".actions", players), el("p.note", "Pick more than one for a tie."), el(".actions", award)]
    return f"Who wins {pot_name(number, len(pots))} of {pot.amount:,}?", controls


def _changes(ledger: Ledger) -> Node:
    rows = [
        el(
            ".fields",
            _number(f"more.{number}", f"More chips for {seat.name}"),
            button("Top up", TopUp(number)),
            button(
                "Sit in" if seat.sitting_out else "Sit out",
                Sit(number, not seat.sitting_out),
            ),
        )
        for number, seat in enumerate(ledger.seats)
    ]
    if len(ledger.seats) < MAX_SEATS:
        fields = entry("name", "New player", maxlength=MAX_NAME), _number("buy", "Stack", STARTING_POINTS)
        rows.append(el(".fields", fields, button("Join", Join())))
    return el(".panel", details("Top up, sit out or join", el(".stack", rows)))


def _nets(ledger: Ledger) -> Node:
    rows: list[list[Child]] = [
        [seat.name, f"{seat.bought:,}", f"{seat.stack:,}", signed(seat.net, 0)] for seat in ledger.seats
    ]
    waiting = sum(seat.bought - seat.stack for seat in ledger.seats)
    if waiting:
        rows.append(["Left in the pot", "", f"{waiting:,}", signed(waiting, 0)])
    bought = sum(seat.bought for seat in ledger.seats)
    held = waiting + sum(seat.stack for seat in ledger.seats)
    rows.append([el("b", "Total"), f"{bought:,}", f"{held:,}", signed(held - bought, 0)])
    return el(
        ".panel.nets",
        el("h3", "As of this hand's deal" if ledger.play else "Standings"),
        table(("Player", "Bought", "Stack", "Net"), rows),
    )


def _logs(ledger: Ledger) -> Node | None:
    logs = [
        (f"Hand {number}", hand_log(hand)) for number, hand in list(enumerate(ledger.hands, 1))[-_LOGS_SHOWN:]
    ]
    if ledger.play:
        logs.append(("This hand", play_log(ledger.play, [ledger.seats[seat].name for seat in ledger.order])))
    entries = [details(title, (el("p.note", line) for line in lines)) for title, lines in reversed(logs)]
    older = el("p.note", "Earlier hands are in the CSV.") if len(ledger.hands) > _LOGS_SHOWN else None
    return el(".panel", el("h3", "The log"), entries, older) if entries else None
