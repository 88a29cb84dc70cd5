"""The slips of betting. Each follows from the move that was made and the move that was right."""

from engine.table.betting import Verb
from lessons.grading.slips import Slip

MISSED_BET = Slip("missed-bet", "Checking a hand that should bet")
LOOSE_BET = Slip("loose-bet", "Betting a hand that should check")
LOOSE_CALL = Slip("loose-call", "Calling when the price is too high")
TIMID_FOLD = Slip("timid-fold", "Folding a hand that should stay in")
MISSED_RAISE = Slip("missed-raise", "Only calling with a hand that should raise")
LOOSE_RAISE = Slip("loose-raise", "Raising with too weak a hand")

BET_SLIPS = (MISSED_BET, LOOSE_BET, LOOSE_CALL, TIMID_FOLD, MISSED_RAISE, LOOSE_RAISE)

_BY_MOVE_MADE = {Verb.CHECK: MISSED_BET, Verb.OPEN: LOOSE_BET, Verb.FOLD: TIMID_FOLD, Verb.RAISE: LOOSE_RAISE}
AVOIDED_BY = {
    Verb.OPEN: (MISSED_BET,),
    Verb.CHECK: (LOOSE_BET,),
    Verb.FOLD: (LOOSE_CALL,),
    Verb.CALL: (TIMID_FOLD, LOOSE_RAISE),
    Verb.RAISE: (MISSED_RAISE,),
}
"""For each right move, the slips that a learner avoids by making it."""


def bet_slip(made: Verb | None, right: Verb | None) -> Slip | None:
    """Names the slip in making the move `made` when `right` was the one to make.

    Returns None if they are the same, as when only a bet's size was wrong, or if `made` is unknown. If only
    `right` is unknown, it goes by `made` alone, and takes a call for a loose one.
    """
    if made == right:
        return None
    if made == Verb.CALL:
        return MISSED_RAISE if right == Verb.RAISE else LOOSE_CALL
    return _BY_MOVE_MADE[made] if made else None
