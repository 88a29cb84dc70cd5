"""The hand that teaches itself to a newcomer."""

from enum import Enum, auto
from random import Random

from engine.cards import JACK, RANKS, Cards
from engine.goals import Goal, WinGoal
from engine.ranking import core
from engine.rules import Rules
from lessons.grading.dilemmas import KICKER, dilemma_of
from lessons.grading.verdicts import grade_keep
from lessons.questions.hands import with_ranks

_TRIES = 20


class GuideStep(Enum):
    MATCH = auto()
    MARK = auto()
    MADE = auto()


def first_deal(rules: Rules, goal: Goal, rng: Random) -> Cards | None:
    """A high pair with nothing else to tempt. None under a scoring where that is not the keep."""
    for _ in range(_TRIES):
        paired = rng.choice([rank for rank in RANKS if rank >= JACK])
        others = rng.sample([rank for rank in RANKS if rank < JACK], 3)
        deal = with_ranks((paired, paired, *others), rng)
        if dilemma_of(deal, rules.wild) == KICKER and _is_the_keep(deal, rules, goal):
            return deal
    return None


def _is_the_keep(deal: Cards, rules: Rules, goal: Goal) -> bool:
    """For winning it always is, so the first deal need not wait for that table to be built."""
    return isinstance(goal, WinGoal) or not grade_keep(deal, core(deal), rules, goal).loss
