"""A hand at fixed bets, as one short string: k check, b open or raise, c call, f fold, a digit for a draw."""

from engine.errors import Illegal
from engine.odds.keeps import DRAWS
from engine.table.betting import Action, Verb
from engine.table.match import STARTING_POINTS
from engine.table.play import POINT_ROUNDS, Phase, Play

LETTERS = {Verb.CHECK: "k", Verb.OPEN: "b", Verb.RAISE: "b", Verb.CALL: "c", Verb.FOLD: "f"}


def line_of(play: Play) -> str:
    """Writes the moves made so far as a line, such as `bc31`."""
    return "".join(LETTERS.get(action.verb, str(action.amount)) for _, _, action in play.turns)


def next_moves(play: Play) -> dict[str, Action]:
    """Returns the legal actions by their letters, or none if the hand is over."""
    if play.actor is None:
        return {}
    if play.phase == Phase.DRAW:
        return {str(count): Action(Verb.DRAW, count) for count in DRAWS}
    return {LETTERS[action.verb]: action for action in play.betting.options().offered}


def continued(play: Play, line: str) -> Play:
    """Returns the play after the moves of `line`, or raises `Illegal` at a move that can't be made."""
    for place, letter in enumerate(line):
        if (action := next_moves(play).get(letter)) is None:
            raise Illegal(f"Step {place + 1} of that line, {letter!r}, is no move that could be made there.")
        play = play.apply(action)
    return play


def played(seats: int, line: str) -> Play:
    """Returns the play after the moves of `line`, in a hand of point rounds from fresh stacks.

    >>> play = played(2, "bc31")
    >>> play.phase.value, play.pot, line_of(play)
    ('after the draw', 30, 'bc31')
    """
    return continued(Play.start((STARTING_POINTS,) * seats, POINT_ROUNDS), line)
