"""The one line after a swap. It judges the decision and never mentions what was drawn."""

from engine.cards import HAND_SIZE, Cards, symbols
from engine.goals import PointsGoal, WinGoal
from lessons.grading.grades import Grade
from lessons.grading.verdicts import Verdict, grade_keep
from lessons.wording.goals import loss_text, worth_text
from lessons.wording.numbers import about, percent

# Well above the win model's error, so that the advice is not an artefact of it.
_CLEARLY_WORSE = 0.03


def keeping(keep: Cards) -> str:
    if len(keep) == HAND_SIZE:
        return "standing pat"
    return f"keeping {symbols(sorted(keep, reverse=True))}" if keep else "swapping all five"


def verdict_line(verdict: Verdict) -> str:
    goal, best = verdict.goal, keeping(verdict.best.keep)
    points = isinstance(goal, PointsGoal)
    aim = "for points" if points else "for winning"
    if verdict.grade == Grade.BEST and points:
        return f"Nothing beats {best} {aim}: {worth_text(verdict.worth, goal)} points on average."
    if verdict.grade == Grade.BEST:
        return f"Nothing beats {best} {aim}: it wins {about(verdict.worth, 1)} of showdowns."
    cost = loss_text(verdict.loss, goal)
    if verdict.grade == Grade.DISGUISE:
        return f"Your draw misleads the table, at a price of {cost}. Best {aim} is {best}."
    if verdict.grade == Grade.GOOD:
        return f"Best {aim} is {best}, but the gap is tiny: {cost}."
    return f"Best {aim} is {best}. Your keep gives up {cost}{' on average' if points else ''}."


def table_note(verdict: Verdict) -> str | None:
    """A warning when the best keep for points would be clearly worse against a player."""
    at_table = grade_keep(verdict.deal, verdict.best.keep, verdict.rules, WinGoal())
    if at_table.loss < _CLEARLY_WORSE:
        return None
    return (
        f"At a table it's different: against one opponent, {keeping(at_table.best.keep)} wins about "
        f"{percent(at_table.best.value, 0)} of showdowns, and {keeping(verdict.best.keep)} "
        f"only {percent(at_table.chosen.value, 0)}."
    )
