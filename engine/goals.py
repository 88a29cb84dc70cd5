"""A goal is a value for every final hand. A keep's worth is the mean of it over the keep's draws."""

from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from engine.deals import all_deals
from engine.errors import Illegal
from engine.rules import STANDARD, Rules, Wild
from engine.scoring import DEFAULT_SCORING, Scoring
from engine.shapes import Floats, shapes
from engine.win import MAX_OPPONENTS, win_totals, win_values


@dataclass(frozen=True)
class PointsGoal:
    """Score the most points on average. Exact."""

    scoring: Scoring = DEFAULT_SCORING
    name: ClassVar[str] = "points"

    def final_values(self, rules: Rules) -> Floats:
        return self.scoring.final_points(rules.wild)


@dataclass(frozen=True)
class WinGoal:
    """Win the showdown most often. An estimate: see `engine.win`."""

    opponents: int = 1
    name: ClassVar[str] = "win"

    def __post_init__(self) -> None:
        if not 1 <= self.opponents <= MAX_OPPONENTS:
            raise Illegal(f"There can be 1 to {MAX_OPPONENTS} opponents, not {self.opponents}.")

    def final_values(self, rules: Rules) -> Floats:
        return win_values(rules.without_suits, self.opponents)


Goal = PointsGoal | WinGoal
POINTS = PointsGoal()


def goal_totals(rules: Rules, goal: Goal) -> Floats:
    if isinstance(goal, WinGoal):
        return win_totals(rules.without_suits, goal.opponents)
    return _points_totals(goal.scoring, rules.wild)


# There is no end of scorings, so only the latest are kept.
@lru_cache(maxsize=64)
def _points_totals(scoring: Scoring, wild: Wild) -> Floats:
    return shapes(wild).totals(scoring.final_points(wild))


@lru_cache(maxsize=1024)
def par(rules: Rules = STANDARD, goal: Goal = POINTS) -> float:
    """The mean worth of a hand under perfect play, over every deal."""
    if isinstance(goal, WinGoal):
        return 1 / (goal.opponents + 1)  # Everyone at the table plays alike.
    deals = all_deals(rules.wild)
    total = 0.0
    for block, values in zip(deals.blocks(), deals.keep_values(goal_totals(rules, goal), rules), strict=True):
        total += float(values.max(axis=0) @ deals.chances[block])
    return total
