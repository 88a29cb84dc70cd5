"""One grader for every mode: how much a keep gives up against the best one, under a named goal."""

from dataclasses import dataclass
from functools import lru_cache

from engine.cards import Cards
from engine.goals import Goal, par
from engine.odds import KeepOdds, odds
from engine.rules import Rules
from lessons.grading.grades import Grade, grade_loss


@lru_cache(maxsize=256)
def ranked_keeps(deal: Cards, rules: Rules, goal: Goal) -> tuple[KeepOdds, ...]:
    """What hints show and what the grader measures against, so the two can't disagree."""
    return tuple(odds(deal, rules, goal))


@dataclass(frozen=True)
class Verdict:
    deal: Cards
    rules: Rules
    goal: Goal
    chosen: KeepOdds
    best: KeepOdds
    grade: Grade

    @property
    def loss(self) -> float:
        return self.best.value - self.chosen.value


def grade_keep(deal: Cards, keep: Cards, rules: Rules, goal: Goal) -> Verdict:
    rules.check_keep(deal, keep)
    keeps = ranked_keeps(deal, rules, goal)
    chosen = next(each for each in keeps if set(each.keep) == set(keep))
    best = chosen if chosen.value == keeps[0].value else keeps[0]
    return Verdict(deal, rules, goal, chosen, best, grade_loss(best.value - chosen.value, par(rules, goal)))
