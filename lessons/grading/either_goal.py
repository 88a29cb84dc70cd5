"""In hand practice, a learner who plays people may keep for winning or for points."""

from dataclasses import replace

from engine.cards import Cards
from engine.goals import PointsGoal, WinGoal
from engine.rules import Rules
from engine.win import MAX_OPPONENTS
from lessons.grading.card.shelf import follows_a_card
from lessons.grading.grades import Grade
from lessons.grading.verdicts import Verdict, grade_keep

_FULLER_TABLES = [WinGoal(count) for count in range(2, MAX_OPPONENTS + 1)]


def grade_for_either(deal: Cards, keep: Cards, rules: Rules, points: PointsGoal) -> Verdict:
    """Under the first goal that the keep serves, or under winning if it serves none.

    Whoever follows the card for a fuller table is not marked wrong for it either.
    """
    winning = grade_keep(deal, keep, rules, WinGoal())
    if winning.grade.right:
        return winning
    scoring = grade_keep(deal, keep, rules, points)
    if scoring.grade.right:
        return scoring
    return replace(winning, grade=Grade.CARD) if fuller_table_for(deal, keep, rules) else winning


def fuller_table_for(deal: Cards, keep: Cards, rules: Rules) -> WinGoal | None:
    """The smallest one whose card advises this keep."""
    return next((goal for goal in _FULLER_TABLES if follows_a_card(deal, keep, rules, goal)), None)
