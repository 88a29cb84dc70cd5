"""What moves a table for friends on: its players' events, and the passing of time."""

from collections.abc import Mapping
from random import Random

from engine.errors import Illegal
from lessons.modes.friends import seating
from lessons.modes.friends.table import FriendsTable
from lessons.modes.own_moves import action_asked_for
from lessons.stored.events import GameEvent, Hint, Leave, Next, Swap
from lessons.stored.friends import (
    AddComputer,
    ComeBack,
    EndMatch,
    PlayAgain,
    PlayOn,
    RemovePlayer,
    TableState,
    Terms,
)
from lessons.stored.match import Bet

TableEvent = (
    Bet | Swap | Hint | Next | Leave | ComeBack | PlayOn | AddComputer | RemovePlayer | EndMatch | PlayAgain
)

PAUSE_SECONDS = 0.9
"""The wait before a move is made for a computer player or an absent person, so that others can follow it."""
SILENT_SECONDS = 45
"""A device that has not been heard from for this long is taken to be asleep or offline."""
GRACE_SECONDS = 20
"""Without a clock, a silent player's turn waits this long, so that a friend can nudge them."""
PATIENCE_SECONDS = 60
"""Without a clock, anyone can have the table play on past a turn that has taken this long."""
NEXT_HAND_SECONDS = 20
"""The next hand is dealt this long after the first person has asked for it, or once they all have."""
IDLE_SECONDS = 3600


def new_table(terms: Terms, now: float, rng: Random) -> TableState:
    return TableState(f"friends-{rng.getrandbits(128):032x}", terms, [], since=now, touched_at=now)


def respond(table: FriendsTable, seat: int, event: GameEvent, rng: Random) -> None:
    """Applies an event from the person in a seat, and then makes any move or deal that has come due.

    Raises `Illegal`, with the reason, if the event comes too late or is not allowed.
    """
    state, player, moment = table.state, table.players[seat], table.token
    state.touched_at, player.is_silent = event.now, False
    if isinstance(event, Bet | Swap | Hint) and (table.actor != seat or event.token != moment):
        raise Illegal("That came too late: the hand had moved on.")
    match event:
        case Bet() | Swap():
            table.play_own(action_asked_for(event, table.seen_from(seat).hand), event.thinking_time)
        case Hint():
            if not state.terms.hints:
                raise Illegal("This table plays without hints.")
            player.hint_shown = not player.hint_shown
            player.hinted |= table.coach_can_help
        case Next() if state.deal and table.actor is None and event.token == moment:
            if not any(each.is_ready and each.is_here for each in table.players):
                state.since = event.now
            player.is_ready = True
        case Leave():
            player.has_left = True
            if seating.host_of(state) is None and not state.is_over:
                table.end()
        case Next() if state.deal:
            pass  # The hand that they asked for has been dealt already.
        case PlayOn():
            if table.actor is not None and event.token == moment and is_held_up(table, event.now):
                table.players[table.actor].timed_out = True
        case ComeBack():
            if table.actor == seat:
                state.since = event.now
        case _:
            _respond_to_the_host(table, seat, event, rng)
    player.timed_out = False
    if table.token != moment:
        state.since = event.now
    tick(table, event.now, rng)


def _respond_to_the_host(table: FriendsTable, seat: int, event: GameEvent, rng: Random) -> None:
    state = table.state
    if seating.host_of(state) != seat:
        raise Illegal("Only the host can do that.")
    if not (event.token or "").startswith(state.uid):  # A new match numbers the seats afresh.
        raise Illegal("That came too late: a new match had begun.")
    match event:
        case Next() if not state.is_over:
            table.deal(rng)
        case AddComputer():
            seating.seat_computer(state)
        case RemovePlayer(other) if other in seating.seated(state) and other != seat:
            table.players[other].has_left = True
        case EndMatch() if table.actor is not None:
            state.is_last_hand = True
        case EndMatch() if not state.is_over:
            table.end()
        case PlayAgain() if state.is_over:
            table.state = new_table(state.terms, event.now, rng)
            for player in (state.players[each] for each in seating.seated(state)):
                table.players.append(seating.newcomer(player.name, player.learner, state.terms))
                table.players[-1].utc_offset = player.utc_offset


def due_at(table: FriendsTable) -> float | None:
    """Returns the time at which the table will move on by itself, or None if it waits for a person."""
    state = table.state
    if state.is_over or state.deal is None:
        return None
    if table.actor is None:
        are_ready = [each.is_ready for each in table.players if each.is_person and each.is_here]
        if not (table.can_deal and any(are_ready)):
            return None
        return state.since + (0 if all(are_ready) else NEXT_HAND_SECONDS)
    player = table.players[table.actor]
    if not player.is_person or player.has_left or player.timed_out:
        return state.since + PAUSE_SECONDS
    seconds = state.terms.clock or (GRACE_SECONDS if player.is_silent else 0)
    return state.since + seconds if seconds else None


def is_held_up(table: FriendsTable, now: float) -> bool:
    """Says whether a person has taken `PATIENCE_SECONDS` or more over a turn that has no time limit."""
    return table.actor is not None and due_at(table) is None and now >= table.state.since + PATIENCE_SECONDS


def tick(table: FriendsTable, now: float, rng: Random) -> bool:
    """Makes the move or the deal that is due, or ends an idle table. Returns whether anything happened."""
    state, due = table.state, due_at(table)
    if not state.is_over and now > state.touched_at + IDLE_SECONDS:
        table.end()
        return True
    if due is None or now < due:
        return False
    if table.actor is None:
        table.deal(rng)
    else:
        player = table.players[table.actor]
        player.timed_out |= player.is_person and not player.is_silent
        table.play_unattended(rng)
    state.since = now
    return True


def note_who_is_heard(table: FriendsTable, heard: Mapping[int, float], started_at: float, now: float) -> bool:
    """Marks whose devices have gone silent or come back, and returns whether anything changed.

    `heard` holds when each learner was last heard from, by id; anyone missing from it leaves the table. Time
    before `started_at`, when the server started, counts against nobody.
    """
    state, has_changed = table.state, table.state.since < started_at
    state.since = max(state.since, started_at)
    for seat, player in enumerate(table.players):
        if player.learner is None or player.has_left:
            continue
        if (last_heard := heard.get(player.learner)) is None:  # Their record has been deleted.
            player.has_left = has_changed = True
            continue
        # A server that has just started wakes nobody whom another process knows to be silent.
        is_silent = now - max(last_heard, 0 if player.is_silent else started_at) > SILENT_SECONDS
        if is_silent != player.is_silent:
            player.is_silent, has_changed = is_silent, True
            if seat == table.actor and not state.terms.clock:
                state.since = now
    return has_changed
