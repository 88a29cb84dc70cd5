"""Who sits at a table for friends. A player who leaves keeps their place in the list, and their points."""

from engine.errors import Illegal
from engine.table.match import MAX_SEATS
from engine.table.stakes import NO_BETTING
from lessons.modes.match_setup import GAMES
from lessons.stored.friends import LONGEST_TABLE_NAME, Player, TableState, Terms
from lessons.stored.names import clean_name, name_that_looks_like
from lessons.wording.table_talk import COMPUTER_NAMES, YOU

MOST_PLAYERS = 40
"""One match can have this many players, counting those who have left."""
_FULL = f"The table is full: it has {MAX_SEATS} seats."


def seated(state: TableState) -> list[int]:
    return [seat for seat, player in enumerate(state.players) if not player.has_left]


def seat_of(state: TableState, learner_id: int) -> int | None:
    return next((seat for seat, player in enumerate(state.players) if player.learner == learner_id), None)


def host_of(state: TableState) -> int | None:
    """Returns the host's seat, or None if every person has left.

    The host is the person who joined first, passing over any who are away unless they all are.
    """
    people = [seat for seat in seated(state) if state.players[seat].is_person]
    return min(people, key=lambda seat: state.players[seat].is_away, default=None)


def newcomer(name: str, learner_id: int | None, terms: Terms) -> Player:
    stack = 0 if GAMES[terms.kind].stakes == NO_BETTING else terms.stack
    return Player(name, learner_id, score=stack, given=stack)


def seat_person(state: TableState, learner_id: int, typed_name: str) -> Player:
    """Seats a person and returns their player, who has their old points if they have sat here before.

    At a full table a computer player gives up its seat. Raises `Illegal` if there is still no room, or if the
    name can't be used.
    """
    seat = seat_of(state, learner_id)
    if seat is not None and not state.players[seat].has_left:
        return state.players[seat]
    name = _free_name(state, typed_name, seat)
    if len(seated(state)) == MAX_SEATS:
        computers = [each for each in seated(state) if not state.players[each].is_person]
        if not computers:
            raise Illegal(_FULL)
        state.players[computers[-1]].has_left = True
    if seat is None:
        return _add(state, name, learner_id)
    player = state.players[seat]
    player.name = name
    player.has_left = player.is_silent = player.timed_out = False
    return player


def seat_computer(state: TableState) -> None:
    if len(seated(state)) == MAX_SEATS:
        raise Illegal(_FULL)
    if earlier := next((each for each in state.players if each.has_left and not each.is_person), None):
        earlier.has_left = False
        return
    taken = [each.name for each in state.players]
    name = next((name for name in COMPUTER_NAMES if not name_that_looks_like(name, taken)), None)
    if name is None:
        raise Illegal("There are no more computer players to add.")
    _add(state, name, None)


def _add(state: TableState, name: str, learner_id: int | None) -> Player:
    if len(state.players) == MOST_PLAYERS:
        raise Illegal(f"{MOST_PLAYERS} players have sat in this match, which is the limit.")
    state.players.append(newcomer(name, learner_id, state.terms))
    return state.players[-1]


def _free_name(state: TableState, typed: str, own_seat: int | None) -> str:
    name = clean_name(typed)
    if len(name) > LONGEST_TABLE_NAME:
        raise Illegal(f"That name is too long for a seat: the limit is {LONGEST_TABLE_NAME} characters.")
    if name_that_looks_like(name, [YOU]):
        raise Illegal(f"The table calls everyone “{YOU}” on their own screen. Give another name.")
    if name_that_looks_like(name, (each.name for seat, each in enumerate(state.players) if seat != own_seat)):
        raise Illegal("Someone at this table has that name. Add an initial.")
    return name
