"""A keep, its goal and its worth, in words."""

from engine.cards import HAND_SIZE, Cards, symbols
from engine.goals import Goal, PointsGoal
from lessons.wording.numbers import percent, plural


def keeping(keep: Cards) -> str:
    if len(keep) == HAND_SIZE:
        return "standing pat"
    return f"keeping {symbols(sorted(keep, reverse=True))}" if keep else "swapping all five"


def worth_text(value: float, goal: Goal) -> str:
    return f"{value:,.3f}" if isinstance(goal, PointsGoal) else percent(value)


def loss_text(loss: float, goal: Goal) -> str:
    too_small_to_show = loss < 0.0005
    if isinstance(goal, PointsGoal):
        places = 2 if loss >= 0.1 else 3
        return "under 0.001 points" if too_small_to_show else f"{loss:,.{places}f} points"
    return "under 0.1 wins in 100" if too_small_to_show else f"about {loss * 100:.1f} wins in 100"


def goal_text(goal: Goal) -> str:
    if isinstance(goal, PointsGoal):
        return "score the most points"
    return f"win the showdown against {plural(goal.opponents, 'opponent')}"


def for_goal(goal: Goal) -> str:
    """It follows a grade: best for winning."""
    return "for points" if isinstance(goal, PointsGoal) else "for winning"
