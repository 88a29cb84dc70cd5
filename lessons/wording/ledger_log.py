"""A ledger's hands in words, and as rows of a sheet."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.names import listed
from engine.table.ledger import Ledger, Seat, Settled
from engine.table.play import Phase, Play
from lessons.wording.table_talk import does, story


def pot_name(number: int, pots: int) -> str:
    if pots == 1:
        return "the pot"
    return f"side pot {number}" if number else "the main pot"


def result_lines(hand: Settled) -> list[str]:
    if hand.play.phase == Phase.DEAD:
        return [f"Dead deal: the pot of {hand.play.pot:,} stays."]
    lines, pots = [], hand.play.pots
    for number, (pot, winners) in enumerate(zip(pots, hand.winners, strict=True)):
        shares = [
            f"{share:,} to {hand.seats[hand.order[place]].name}"
            for place, share in pot.shares(winners).items()
        ]
        lines.append(f"{pot_name(number, len(pots)).capitalize()}: {listed(shares)}.")
    return lines


def play_log(play: Play, names: list[str]) -> list[str]:
    start = play.turns[0].before if play.turns else play
    forced = f"The ante is {play.stakes.ante:,}."
    if play.stakes.blinds:
        posts = [
            f"{does(name, 'post')} {bet + paid:,}"
            for name, bet, paid in zip(names, start.betting.bets, start.paid, strict=True)
            if bet + paid
        ]
        forced = f"Blinds: {listed(posts)}."
    carried = f" {play.carried:,} is left from before." if play.carried else ""
    return [f"{does(names[-1], 'deal')}. {forced}{carried}", *story(play, names)]


def hand_log(hand: Settled) -> list[str]:
    return [*play_log(hand.play, [hand.seats[seat].name for seat in hand.order]), *result_lines(hand)]


class SheetRow(NamedTuple):
    """The fields' names are the sheet's headings."""

    hand: int
    player: str
    change: int
    stack: int
    bought: int
    net: int
    log: str


def sheet_rows(ledger: Ledger) -> Iterator[SheetRow]:
    """A row for each player after each hand, and for chips that were bought after the last."""
    last: dict[str, Seat] = {}
    for number, hand in enumerate(ledger.hands, 1):
        log = " ".join(hand_log(hand))
        for seat in hand.seats:
            change = seat.net - last[seat.name].net if seat.name in last else seat.net
            yield SheetRow(number, seat.name, change, seat.stack, seat.bought, seat.net, log)
            last[seat.name] = seat
    for seat in ledger.seats:
        if seat.name not in last or seat.bought != last[seat.name].bought:
            log = "Bought chips after this hand."
            yield SheetRow(len(ledger.hands), seat.name, 0, seat.stack, seat.bought, seat.net, log)


def stack_history(ledger: Ledger) -> dict[str, dict[int, int]]:
    """For each player, the stack after each number of hands, from when they joined."""
    history: dict[str, dict[int, int]] = {}
    for number, hand in enumerate(ledger.hands, 1):
        for seat in hand.seats:
            history.setdefault(seat.name, {number - 1: seat.bought})[number] = seat.stack
    return history
