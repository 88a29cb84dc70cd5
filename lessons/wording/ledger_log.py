"""A ledger's hands in words, and as rows of a sheet."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.cards.names import listed
from engine.table.ledger import Ledger, Seat, Settled
from engine.table.play import Phase, Play
from engine.table.settlement import transfers
from engine.table.stakes import Stakes
from lessons.wording.names import isolated
from lessons.wording.table_talk import does, story

LEFT_IN_THE_POT = "Left in the pot"
_POT_PLACE = -1


class Change(NamedTuple):
    """Something that happened between hands."""

    after_hands: int
    words: str


def stakes_text(stakes: Stakes) -> str:
    if stakes.blinds:
        return f"blinds of {stakes.blinds[0]:,} and {stakes.blinds[1]:,}"
    return f"an ante of {stakes.ante:,}{', jacks or better' if stakes.openers else ''}"


def pot_name(number: int, pots: int) -> str:
    if pots == 1:
        return "the pot"
    return f"side pot {number}" if number else "the main pot"


def names_in_the_hand(hand: Ledger | Settled) -> list[str]:
    """Lists the players' names by position, ready to stand in a sentence."""
    return [isolated(hand.seats[number].name) for number in hand.order]


def result_lines(hand: Settled) -> list[str]:
    if hand.play.phase == Phase.DEAD:
        return [f"Dead deal: the pot of {hand.play.pot:,} stays."]
    lines, pots, names = [], hand.play.pots, names_in_the_hand(hand)
    for number, (pot, winners) in enumerate(zip(pots, hand.winners, strict=True)):
        shares = [f"{share:,} to {names[place]}" for place, share in pot.shares(winners).items()]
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
    return [*play_log(hand.play, names_in_the_hand(hand)), *result_lines(hand)]


def settlement_lines(ledger: Ledger) -> list[str]:
    """Returns a line for each payment that settles the evening, such as "Ann gives Bob 20".

    The ledger must have been `called_off`, so that no chips are left in the pot.
    """
    names = [isolated(seat.name) for seat in ledger.seats]
    owed = transfers([seat.net for seat in ledger.seats])
    return [f"{does(names[giver], 'give')} {names[taker]} {chips:,}" for giver, taker, chips in owed]


class SheetRow(NamedTuple):
    """A row of the ledger's sheet. The fields' names are the sheet's headings."""

    hand: int | None = None
    player: str = ""
    change: int | None = None
    stack: int | None = None
    bought: int | None = None
    net: int | None = None
    log: str = ""
    taken_away: int | None = None


def sheet_rows(
    ledger: Ledger, changes: Sequence[Change] = (), *, is_closed: bool = False
) -> Iterator[SheetRow]:
    """Yields the ledger's sheet: a row for each player after each hand, and one for chips left in the pot.

    Then come rows for chips that have changed since the last hand, or one with only the notes on that time.
    If `is_closed`, any unfinished hand is called off, and the last rows say who pays whom.
    """

    def changed_after(hands: int) -> list[str]:
        return [f"{change.words}." for change in changes if change.after_hands == hands]

    last: dict[int, Seat] = {}

    def rows(number: int, seats: Sequence[Seat], log: str, *, only_changed: bool) -> Iterator[SheetRow]:
        # The pot has a row too while it holds anything, so that every hand's nets add up to 0.
        pot = Seat(LEFT_IN_THE_POT, -sum(seat.net for seat in seats), 0)
        for place, seat in (*enumerate(seats), (_POT_PLACE, pot)):
            before = last.get(place, Seat(seat.name, 0, 0))
            is_the_same = (before.held, before.bought) == (seat.held, seat.bought)
            if not (is_the_same and (only_changed or not seat.held + seat.bought)):
                yield SheetRow(
                    number,
                    seat.name,
                    seat.net - before.net,
                    seat.stack,
                    seat.bought,
                    seat.net,
                    log,
                    seat.taken_away,
                )
            last[place] = seat

    for number, hand in enumerate(ledger.hands, 1):
        log = " ".join(changed_after(number - 1) + hand_log(hand))
        yield from rows(number, hand.seats, log, only_changed=False)
    played, ended = len(ledger.hands), ledger.called_off() if is_closed else ledger
    log = " ".join(changed_after(played) + (closing_notes(ledger) if is_closed else []))
    since = list(rows(played, ended.seats, log, only_changed=True))
    yield from since
    if log and not since:
        yield SheetRow(played, log=log)
    if is_closed:
        yield from (SheetRow(log=f"{line}.") for line in settlement_lines(ended))


def closing_notes(ledger: Ledger) -> list[str]:
    notes = [f"Hand {len(ledger.hands) + 1} is unfinished, and is called off."] if ledger.play else []
    if waiting := -sum(seat.net for seat in ledger.seats):
        notes.append(f"The {waiting:,} left in the pot goes back to those who put it in.")
    return notes


def stack_history(ledger: Ledger) -> dict[str, dict[int, int]]:
    """Returns each player's stack by name, and then by the number of hands that the table had played.

    It starts from the chips that they bought, and leaves out the hands after they left.
    """
    history: dict[str, dict[int, int]] = {}
    for number, hand in enumerate(ledger.hands, 1):
        for seat in hand.seats:
            if not seat.has_left:
                history.setdefault(seat.name, {number - 1: seat.bought})[number] = seat.stack
    return history
