"""One grader for every mode: how much a keep gives up against the best one, under a named goal."""

from dataclasses import dataclass
from functools import lru_cache

from engine.cards import Cards
from engine.goals import Goal, par
from engine.odds import KeepOdds, odds
from engine.rules import Rules
from lessons.grading.card.shelf import follows_a_card
from lessons.grading.grades import Grade, grade_loss


@lru_cache(maxsize=256)
def ranked_keeps(deal: Cards, rules: Rules, goal: Goal) -> tuple[KeepOdds, ...]:
    """What hints show and what the grader measures against, so the two can't disagree."""
    return tuple(odds(deal, rules, goal))


@dataclass(frozen=True)
class Verdict:
    """`grade`, `loss` and `worth` are what was found at the time. The keeps' odds are always today's."""

    deal: Cards
    rules: Rules
    goal: Goal
    chosen: KeepOdds
    best: KeepOdds
    grade: Grade
    loss: float
    worth: float
    """Of the chosen keep."""


def odds_of(keep: Cards, deal: Cards, rules: Rules, goal: Goal) -> KeepOdds:
    rules.check_keep(deal, keep)
    return next(each for each in ranked_keeps(deal, rules, goal) if set(each.keep) == set(keep))


def grade_keep(deal: Cards, keep: Cards, rules: Rules, goal: Goal) -> Verdict:
    chosen, first = odds_of(keep, deal, rules, goal), ranked_keeps(deal, rules, goal)[0]
    loss = first.value - chosen.value
    best = first if loss else chosen
    grade = grade_loss(loss, par(rules, goal))
    if not grade.right and follows_a_card(deal, keep, rules, goal):
        grade = Grade.CARD
    return Verdict(deal, rules, goal, chosen, best, grade, loss, chosen.value)
