"""What hand practice says about the goal that a keep was not graded for."""

from engine.goals import Goal, PointsGoal, WinGoal
from engine.names import uncapitalised
from lessons.grading.explanations.advice import instruction
from lessons.grading.verdicts import Verdict, grade_keep
from lessons.wording.goals import for_goal, loss_text

# Well above the win model's error, so that the advice is not an artefact of it.
_CLEARLY_WORSE = 0.03


def table_note(verdict: Verdict) -> str | None:
    """For a learner who is after scores: a warning where the best keep is clearly worse against a player."""
    at_table = grade_keep(verdict.deal, verdict.best.keep, verdict.rules, WinGoal())
    if at_table.loss < _CLEARLY_WORSE:
        return None
    return f"That is for points. To beat one opponent at a table, {_advised(at_table)}"


def price_note(verdict: Verdict, points: PointsGoal) -> str:
    """For a learner who plays people: which goal the keep serves, and its price in the other."""
    if not verdict.grade.right:
        return "It is not the keep for points either."
    other_goal: Goal = WinGoal() if verdict.goal == points else points
    other = grade_keep(verdict.deal, verdict.chosen.keep, verdict.rules, other_goal)
    if other.grade.right:
        return f"It is right {for_goal(other_goal)} too."
    price = f"Yours gives up {loss_text(other.loss, other_goal)}."
    if other_goal == points:
        return f"For points alone, you would {_advised(other)} {price}"
    return f"To beat one opponent at a table, {_advised(other)} {price}"


def _advised(verdict: Verdict) -> str:
    return uncapitalised(instruction(verdict.deal, verdict.best.keep, verdict.rules.wild))
