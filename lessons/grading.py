"""One grader for every mode: how much a keep gives up against the best one, under a named goal."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from engine.cards import Cards
from engine.goals import Goal, par
from engine.odds import KeepOdds, odds
from engine.rules import Rules


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    DISGUISE = "disguise"
    """At a betting table: a worse keep that misleads the others, and so is no miss."""
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def right(self) -> bool:
        return self in (Grade.BEST, Grade.GOOD, Grade.DISGUISE)

    @property
    def label(self) -> str:
        return "Just as good" if self == Grade.GOOD else self.capitalize()


# As shares of par, so that one scale serves every scoring and any number of opponents.
NEGLIGIBLE = 0.01
BETTING_SCALE = 10.0
"""Stands in for par when points at the table are lost: the antes of two players."""
_LIMITS = ((NEGLIGIBLE, Grade.GOOD), (0.05, Grade.INACCURACY), (0.20, Grade.MISTAKE))


def grade_loss(loss: float, scale: float) -> Grade:
    if loss <= 0:
        return Grade.BEST
    return next((grade for limit, grade in _LIMITS if loss <= limit * scale), Grade.BLUNDER)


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
