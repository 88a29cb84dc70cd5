"""A hand as one short string: k check, b open or raise, c call, f fold, and a digit for a draw.

Where the player chooses the size, a bet is followed by its total in brackets, as in `b(7)`.
"""

import re

from engine.errors import Illegal
from engine.odds.keeps import DRAWS
from engine.table.betting import BET_VERBS, Action, Verb
from engine.table.match import STARTING_POINTS
from engine.table.play import Phase, Play, Turn
from engine.table.stakes import POINT_ROUNDS, Stakes

LETTERS = {Verb.CHECK: "k", Verb.OPEN: "b", Verb.RAISE: "b", Verb.CALL: "c", Verb.FOLD: "f"}
_STEP = re.compile(r"b\((?P<total>[0-9]{1,12})\)|.", re.DOTALL)


def line_of(play: Play) -> str:
    """Writes the moves so far as a string, such as `bc31`: a bet, a call, and draws of three and one."""
    return "".join(map(_written, play.turns))


def _written(turn: Turn) -> str:
    verb, amount, _ = turn.action
    is_sized = verb in BET_VERBS and not turn.before.stakes.fixed
    return f"b({amount})" if is_sized else LETTERS.get(verb, str(amount))


def next_moves(play: Play) -> dict[str, Action]:
    """Returns the legal actions, each at its smallest amount; none if the hand is over.

    The keys are k for check, b for open or raise, c for call, f for fold, and a digit for a draw.
    """
    if play.actor is None:
        return {}
    if play.phase == Phase.DRAW:
        return {str(count): Action(Verb.DRAW, count) for count in DRAWS}
    options = play.betting.options()
    return {LETTERS[verb]: Action(verb) for verb in options.verbs} | {
        LETTERS[action.verb]: action for action in options.offered
    }


def continued(play: Play, line: str) -> Play:
    """Returns the hand after the moves written in `line`, such as `bc31` (bet, call, draw 3, draw 1).

    Raises `Illegal` at a move that can't be made.
    """
    for number, step in enumerate(_STEP.finditer(line), 1):
        if (action := next_moves(play).get(step[0][0])) is None:
            raise Illegal(f"Step {number} of that line, {step[0]!r}, is no move that could be made there.")
        play = play.apply(action._replace(amount=int(step["total"])) if step["total"] else action)
    return play


def played(seats: int, line: str, stakes: Stakes = POINT_ROUNDS) -> Play:
    """Starts a hand from fresh stacks, makes the moves written in `line`, and returns where it stands.

    Raises `Illegal` at a move that can't be made.

    >>> play = played(2, "bc31")
    >>> play.phase.value, play.pot, line_of(play)
    ('after the draw', 30, 'bc31')
    """
    return continued(Play.start((STARTING_POINTS,) * seats, stakes), line)
