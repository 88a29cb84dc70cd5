"""What is said about a goal that a keep was not graded for."""

from typing import NamedTuple

from engine.goals import PointsGoal, WinGoal
from engine.names import uncapitalised
from lessons.grading.explanations.advice import instruction
from lessons.grading.explanations.feedback import rule_line
from lessons.grading.verdicts import Verdict, grade_keep
from lessons.wording.goals import keeping, loss_text

# Well above the win model's error, so that the advice is not an artefact of it.
_CLEARLY_WORSE = 0.03


def table_note(verdict: Verdict) -> str | None:
    """For a learner who is after scores: a warning where the best keep is clearly worse against a player."""
    at_table = grade_keep(verdict.deal, verdict.best.keep, verdict.rules, WinGoal())
    if at_table.loss < _CLEARLY_WORSE:
        return None
    return f"That is for points. To beat one opponent at a table, {_advised(at_table)}"


class Told(NamedTuple):
    verdict: Verdict
    """The one that the comparison, the cards and the numbers come from."""
    rule: str
    price: str = ""
    """In the goal that the keep does not serve."""


def told_to_a_player_of_people(verdict: Verdict, points: PointsGoal) -> Told:
    """Winning leads, even where the keep was right only for points."""
    terms = verdict.deal, verdict.chosen.keep, verdict.rules
    if verdict.goal == points:
        winning = grade_keep(*terms, WinGoal())
        rule = f"That is the keep for points, so it is no miss. But to beat an opponent, {_advised(winning)}"
        return Told(winning, rule, f"At a table, yours gives up {loss_text(winning.loss, winning.goal)}.")
    if not verdict.grade.right:
        return Told(verdict, rule_line(verdict))
    scoring = grade_keep(*terms, points)
    loss, best = loss_text(scoring.loss, points), keeping(scoring.best.keep)
    price = f"For points alone it gives up {loss} against {best}."
    return Told(verdict, rule_line(verdict), "It is right for points too." if scoring.grade.right else price)


def other_table_note(verdict: Verdict) -> str:
    """For a miss that the number of opponents made one."""
    if verdict.grade.right or not isinstance(verdict.goal, WinGoal) or verdict.goal == WinGoal():
        return ""
    if not grade_keep(verdict.deal, verdict.chosen.keep, verdict.rules, WinGoal()).grade.right:
        return ""
    table = verdict.goal.opponents
    return f"Against one opponent your keep is right. Against {table}, it takes a better hand to win."


def _advised(verdict: Verdict) -> str:
    return uncapitalised(instruction(verdict.deal, verdict.best.keep, verdict.rules.wild))
