"""The figures in a hint: a few keeps, each with its worth for the goal and nothing else."""

from math import floor, log10
from typing import NamedTuple

from engine.cards.card import Cards
from engine.cards.rules import Rules
from engine.odds.goals import Goal, PointsGoal, WinGoal
from engine.odds.keep_odds import KeepOdds
from lessons.grading.dilemmas import dilemma_of
from lessons.grading.grades import NEGLIGIBLE, scale
from lessons.grading.keep_kinds import KeepKind, keep_kind
from lessons.grading.verdicts import ranked_keeps

_SHOWN = 3
_MOST_PLACES = 8


class Contender(NamedTuple):
    keep: Cards
    figure: str
    share: float
    """This keep's worth as a share of the best keep's."""


def contenders(deal: Cards, rules: Rules, goal: Goal) -> list[Contender]:
    """Returns the keeps that a hint shows, best first: the best of all, and the best of two other kinds.

    The kinds that the deal's dilemma is between are preferred, such as a pair and a flush draw.
    """
    leaders: dict[KeepKind, KeepOdds] = {}
    for each in ranked_keeps(deal, rules, goal):
        leaders.setdefault(keep_kind(each.keep, rules.wild), each)
    best, *others = leaders
    tempting = dilemma_of(deal, rules.wild).contenders
    others.sort(key=lambda kind: kind not in tempting)
    shown = sorted((leaders[kind] for kind in (best, *others[: _SHOWN - 1])), key=lambda each: -each.value)
    top = shown[0].value
    return [
        Contender(each.keep, _figure(each.value, rules, goal), each.value / top if top else 0)
        for each in shown
    ]


def _figure(worth: float, rules: Rules, goal: Goal) -> str:
    """Writes a keep's worth, with enough decimal places that a miss never looks equal to the best keep."""
    points = isinstance(goal, PointsGoal)
    factor = 1 if points else 100
    least_miss = NEGLIGIBLE * scale(rules, goal) * factor
    places = min(_MOST_PLACES, max(2 if points else 1, -floor(log10(least_miss)))) if least_miss else 2
    return f"{worth * factor:,.{places}f}{'%' if isinstance(goal, WinGoal) else ''}"
