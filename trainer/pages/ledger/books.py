from collections.abc import Mapping
from datetime import datetime

from engine.table.ledger import Ledger, Seat
from lessons.modes.ledger import LedgerGame
from lessons.wording.ledger_log import (
    LEFT_IN_THE_POT,
    closing_notes,
    hand_log,
    names_in_the_hand,
    play_log,
    settlement_lines,
)
from lessons.wording.numbers import plural, signed
from trainer.felt.inputs import link
from trainer.felt.nodes import Child, Node, details, el, note, panel, table

CLOSED = "closed"
"""The query key that holds the id of a closed ledger to look at again."""
_LOGS_SHOWN = 30


def nets(ledger: Ledger, title: str) -> Node:
    """Draws a table of the chips that each player bought, left with and holds, and their gain or loss."""
    anyone_left = any(seat.taken_away for seat in ledger.seats)

    def row(label: Child, seat: Seat) -> list[Child]:
        taken = [f"{seat.taken_away:,}" if seat.taken_away else ""] if anyone_left else []
        bought = f"{seat.bought:,}" if seat.bought else ""
        return [label, bought, *taken, f"{seat.stack:,}", signed(seat.net, 0)]

    seats = list(ledger.seats)
    if waiting := ledger.play.carried if ledger.play else ledger.carried:
        seats.append(Seat(LEFT_IN_THE_POT, waiting, 0))
    total = Seat(
        "Total",
        sum(seat.stack for seat in seats),
        sum(seat.bought for seat in seats),
        taken_away=sum(seat.taken_away for seat in seats),
    )
    rows = [
        row([el("bdi", seat.name), el("span.note", " (left)") if seat.has_left else None], seat)
        for seat in seats
    ]
    headings = ["Player", "Bought", *(["Left with"] if anyone_left else []), "Stack", "Net"]
    return panel(title, table(headings, [*rows, row(el("b", total.name), total)]), style=".nets")


def log(game: LedgerGame) -> Node | None:
    """Draws the log of recent hands and the changes between them, if there are any, the latest first."""
    ledger, changes, played = game.ledger, game.changes, len(game.ledger.hands)
    entries = []
    for number in range(max(0, played - _LOGS_SHOWN), played + 1):
        entries += [note(f"{each.words}.") for each in changes if each.after_hands == number]
        if number < played:
            entries.append(details(f"Hand {number + 1}", map(note, hand_log(ledger.hands[number]))))
    if ledger.play:
        lines = play_log(ledger.play, names_in_the_hand(ledger))
        entries.append(details("The unfinished hand" if game.left else "This hand", map(note, lines)))
    older = note("Earlier hands are in the CSV.") if played > _LOGS_SHOWN else None
    return panel("The log", reversed(entries), older) if entries else None


def settled(game: LedgerGame, began: datetime | None, onward: Child = None) -> Node:
    """Draws a closed ledger: who owes whom, the standings and the log."""
    ledger = game.ledger.called_off()
    lines = settlement_lines(ledger)
    felt = el(
        ".felt",
        el("h1", "Settling up"),
        note(f"{_day(began)}, " if began else None, plural(len(ledger.hands), "hand")),
        el("ul.owed.form", (el("li", line) for line in lines)) if lines else el("p", "Everyone is even."),
        map(note, closing_notes(game.ledger)),
    )
    return el(".stack", felt, nets(ledger, "Standings"), onward, log(game))


def earlier(began: Mapping[int, datetime]) -> Node | None:
    """Draws a link to each closed ledger, if there are any. `began` holds when each began, by its id."""
    links = [
        el("li", link(f"{_day(at)}, {at:%H:%M}", "ledger", query={CLOSED: str(game)}))
        for game, at in began.items()
    ]
    return panel("Closed ledgers", el("ol.lines", links)) if links else None


def _day(at: datetime) -> str:
    return f"{at:%A} {at.day} {at:%B %Y}"
