"""A goal is a value for every final hand. A keep's worth is the mean of it over the keep's draws."""

from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from engine.cards.rules import STANDARD, Rules, Wild
from engine.errors import Illegal
from engine.odds.deals import all_deals
from engine.odds.opponents import MAX_OPPONENTS, Field, worths_against
from engine.odds.scoring import DEFAULT_SCORING, Scoring
from engine.odds.shapes import Floats, shapes
from engine.odds.worths import Worths

# `Field.staying` and `Field.last_bet` at a table, measured in the solved game and matches: see docs/odds.md.
PAYING_TO_DRAW, LAST_BET = 0.3, 0.25


@dataclass(frozen=True)
class PointsGoal:
    """The goal of scoring the most points on average. Its figures are exact."""

    scoring: Scoring = DEFAULT_SCORING
    name: ClassVar[str] = "points"

    def worths(self, rules: Rules) -> Worths:
        return _points(self.scoring, rules.wild)


@dataclass(frozen=True)
class AgainstOpponents:
    """The base of the goals with opponents. Their figures are estimates: see `engine.odds.opponents`."""

    opponents: int = 1
    name: ClassVar[str]

    def __post_init__(self) -> None:
        if not 1 <= self.opponents <= MAX_OPPONENTS:
            raise Illegal(f"There can be 1 to {MAX_OPPONENTS} opponents, not {self.opponents}.")

    def worths(self, rules: Rules) -> Worths:
        return worths_against(rules.for_shared_tables, self._field)

    @property
    def _field(self) -> Field:
        return Field(self.opponents)


@dataclass(frozen=True)
class WinGoal(AgainstOpponents):
    """The goal of winning the showdown most often, against players who stay with any five cards."""

    name: ClassVar[str] = "win"


@dataclass(frozen=True)
class TableGoal(AgainstOpponents):
    """The goal of winning the most, in pots, from players who have paid to draw and may pay a last bet.

    >>> from engine import odds, parse_hand, to_codes
    >>> to_codes(odds(parse_hand("9s 8d 7c 6h 2d"), goal=TableGoal())[0].keep)
    '9s 8d 7c 6h'
    """

    name: ClassVar[str] = "table"

    @property
    def _field(self) -> Field:
        return Field(self.opponents, PAYING_TO_DRAW, LAST_BET)


Goal = PointsGoal | AgainstOpponents
POINTS, TABLE = PointsGoal(), TableGoal()


def opponents_in(goal: Goal) -> int:
    return goal.opponents if isinstance(goal, AgainstOpponents) else 0


def final_values(rules: Rules, goal: Goal) -> Floats:
    """Returns the goal's value for each kind of five-card hand, in the order of `Shapes.finals`."""
    return goal.worths(rules).totals[shapes(rules.wild).first_final :]


# Users can write any number of scorings, so only the latest are cached.
@lru_cache(maxsize=64)
def _points(scoring: Scoring, wild: Wild) -> Worths:
    return Worths(wild, shapes(wild).totals(scoring.final_points(wild)))


@lru_cache(maxsize=1024)
def par(rules: Rules = STANDARD, goal: Goal = POINTS) -> float:
    """Returns the mean worth of a hand under perfect play, over every deal."""
    if isinstance(goal, WinGoal):
        return 1 / (goal.opponents + 1)  # Everyone at the table plays alike.
    deals = all_deals(rules.wild)
    total = 0.0
    for block, values in zip(deals.blocks(), deals.keep_values(goal.worths(rules), rules), strict=True):
        total += float(values.max(axis=0) @ deals.chances[block])
    return total
