"""A keep, its goal and its worth, in words."""

from engine.cards.card import HAND_SIZE, Cards, symbols
from engine.odds.goals import Goal, PointsGoal, TableGoal, WinGoal
from lessons.wording.numbers import percent, plural

GOAL_NAMES = {TableGoal.name: "Playing people", PointsGoal.name: "High scores"}
"""The two goals that a learner chooses between."""


def keeping(keep: Cards) -> str:
    if len(keep) == HAND_SIZE:
        return "standing pat"
    return f"keeping {symbols(sorted(keep, reverse=True))}" if keep else "swapping all five"


def worth_heading(goal: Goal) -> str:
    if isinstance(goal, PointsGoal):
        return "Points on average"
    return "Pots in 100 hands (estimate)" if isinstance(goal, TableGoal) else "Wins (estimate)"


def worth_text(value: float, goal: Goal) -> str:
    """Writes a keep's worth with no unit: as points, as pots in 100 hands, or as a percentage of wins."""
    if isinstance(goal, PointsGoal):
        return f"{value:,.3f}"
    return f"{100 * value:.1f}" if isinstance(goal, TableGoal) else percent(value)


def loss_text(loss: float, goal: Goal) -> str:
    too_small_to_show = loss < 0.0005
    if isinstance(goal, PointsGoal):
        places = 2 if loss >= 0.1 else 3
        return "under 0.001 points" if too_small_to_show else f"{loss:,.{places}f} points"
    figure = "under 0.1" if too_small_to_show else f"about {loss * 100:.1f}"
    return f"{figure} {'pots' if isinstance(goal, TableGoal) else 'wins'} in 100 hands"


def goal_text(goal: Goal) -> str:
    if isinstance(goal, PointsGoal):
        return "score the most points"
    if isinstance(goal, WinGoal):
        return f"win the showdown against {plural(goal.opponents, 'opponent')}"
    return "win at a table" + (f", against {goal.opponents} opponents" if goal.opponents > 1 else "")
