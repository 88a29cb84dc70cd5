"""The slips of betting. Each follows from the move that was made and the move that was right."""

from engine.table.betting import Verb
from lessons.grading.slips import Slip

MISSED_BET = Slip("missed-bet", "Checking a hand that should bet")
LOOSE_BET = Slip("loose-bet", "Betting a hand that should check")
LOOSE_CALL = Slip("loose-call", "Calling when the price is too high")
TIMID_FOLD = Slip("timid-fold", "Folding a hand that should stay in")
MISSED_RAISE = Slip("missed-raise", "Only calling with a hand that should raise")
LOOSE_RAISE = Slip("loose-raise", "Raising with too little")

BET_SLIPS = (MISSED_BET, LOOSE_BET, LOOSE_CALL, TIMID_FOLD, MISSED_RAISE, LOOSE_RAISE)

_BY_MOVE_MADE = {Verb.CHECK: MISSED_BET, Verb.OPEN: LOOSE_BET, Verb.FOLD: TIMID_FOLD, Verb.RAISE: LOOSE_RAISE}
AVOIDED_BY = {
    Verb.OPEN: (MISSED_BET,),
    Verb.CHECK: (LOOSE_BET,),
    Verb.FOLD: (LOOSE_CALL,),
    Verb.CALL: (TIMID_FOLD, LOOSE_RAISE),
    Verb.RAISE: (MISSED_RAISE,),
}
"""By the right move: the slips that lay nearest to it."""


def verb_in(label: str) -> Verb | None:
    """Of a stored choice, such as `raise to 20`. An imported one can say anything."""
    return next((verb for verb in AVOIDED_BY if label.partition(" ")[0] == verb), None)


def bet_slip(choice: str, answer: str) -> Slip | None:
    """For a move that is a miss."""
    made, right = verb_in(choice), verb_in(answer)
    if made == Verb.CALL:
        return MISSED_RAISE if right == Verb.RAISE else LOOSE_CALL
    return _BY_MOVE_MADE[made] if made else None
