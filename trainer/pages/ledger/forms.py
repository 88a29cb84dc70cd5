from itertools import pairwise

from engine.table.ledger import Ledger
from engine.table.match import MAX_SEATS, STARTING_POINTS
from engine.table.stakes import Stakes
from lessons.modes.ledger import FORCED_BETS, OPENING
from lessons.stored.events import Start
from lessons.stored.ledger import ChangeStakes, GoHome, Join, Sit, TopUp
from lessons.stored.values import MAX_NAME
from lessons.wording.names import isolated
from trainer.felt.inputs import button, chips, dropdown, entry
from trainer.felt.nodes import Node, actions, details, el, note

_USUAL_ANTE, _USUAL_BLINDS = 5, (5, 10)
_ROWS_SHOWN = 4


def number_field(name: str, label: str, value: object = "", **more: object) -> Node:
    return entry(name, label, value, inputmode="numeric", maxlength=15, **more)


def _stakes_fields(stakes: Stakes) -> list[Node]:
    small, big = stakes.blinds or _USUAL_BLINDS
    return [
        chips("forced", "Forced bets", FORCED_BETS, "blinds" if stakes.blinds else "ante"),
        el(".fields.for-ante", number_field("ante", "Ante", stakes.ante or _USUAL_ANTE)),
        el(
            ".fields.for-blinds",
            number_field("small", "Small blind", small),
            number_field("big", "Big blind", big),
        ),
        chips("opening", "Opening", OPENING, "jacks" if stakes.openers else "any"),
    ]


def starting(last: Ledger | None, key: str = "Enter") -> Node:
    """Draws the form that starts a ledger, filled in with the last ledger's players and stakes."""
    names = dict(enumerate(last.seats[number].name for number in last.present)) if last else {}
    rows = [
        el(
            ".fields",
            entry(f"names.{seat}", f"Player {seat + 1}", names.get(seat, ""), maxlength=MAX_NAME),
            number_field(f"stacks.{seat}", "Stack", STARTING_POINTS, aria_label=f"Stack {seat + 1}"),
        )
        for seat in range(MAX_SEATS)
    ]
    shown = max(_ROWS_SHOWN, len(names))
    form = el(
        ".stack.form",
        rows[:shown],
        details("More players", el(".stack", rows[shown:])) if rows[shown:] else None,
        _stakes_fields(last.stakes if last else Stakes()),
    )
    words = (
        "You deal real cards, and this counts the chips. List the players clockwise, with the dealer last."
    )
    start = actions(button("Start the ledger", Start(), key, ".primary"))
    return el(".felt", el("h1", "Chip ledger"), el("p", words), form, start)


def between_hands(ledger: Ledger) -> Node:
    """Draws the forms to top up, sit out, leave, join or change the stakes."""

    def row(number: int) -> Node:
        seat = ledger.seats[number]
        return el(
            ".fields.player-row",
            number_field(f"more.{number}", f"Chips for {isolated(seat.name)} (has {seat.stack:,})"),
            button("Top up", TopUp(number)),
            button("Sit in" if seat.sitting_out else "Sit out", Sit(number, not seat.sitting_out)),
            button("Leave", GoHome(number)),
        )

    stakes = el(".stack.form", _stakes_fields(ledger.stakes), button("Change the stakes", ChangeStakes()))
    return el(
        ".panel",
        details("Top up, sit out or leave", el(".stack", map(row, ledger.present))),
        details("Someone joins", _joining(ledger)),
        details("New stakes", stakes),
    )


def _joining(ledger: Ledger) -> Node:
    if len(ledger.present) == MAX_SEATS:
        return note(f"All {MAX_SEATS} seats are taken. One is free once a player leaves.")
    neighbours = {number: ledger.seats[number].name for number in ledger.present}
    place = None
    if neighbours:
        place = dropdown("after", "They sit to the left of", neighbours, _before_a_free_chair(ledger))
    name = entry("name", "New player", maxlength=MAX_NAME)
    stack = number_field("buy", "Stack", STARTING_POINTS)
    return el(".stack", place, el(".fields", name, stack, button("Join", Join())))


def _before_a_free_chair(ledger: Ledger) -> int:
    """Returns the seat after which a newcomer sits by default: one before a vacated seat, or the last."""
    for number, following in pairwise(ledger.ring):
        if number in ledger.present and following not in ledger.present:
            return number
    return ledger.present[-1]
