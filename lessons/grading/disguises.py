"""At a betting table, some weaker keeps are made on purpose, to mislead."""

from dataclasses import replace

from engine.cards import Cards
from engine.goals import WinGoal
from engine.ranking import core
from engine.rules import Rules, Wild
from lessons.grading.grades import Grade
from lessons.grading.keep_kinds import KICKERS, KeepKind, keep_kind
from lessons.grading.verdicts import Verdict, grade_keep


def is_disguise(deal: Cards, keep: Cards, wild: Wild) -> bool:
    """A kicker kept with all that makes the hand, or standing pat on less than a straight."""
    kind, whole = keep_kind(keep, wild), set(core(deal, wild)) <= set(keep)
    return kind == KeepKind.PAT or (kind in KICKERS and whole)


def table_verdict(deal: Cards, keep: Cards, rules: Rules, opponents: int, *, betting: bool) -> Verdict:
    verdict = grade_keep(deal, keep, rules, WinGoal(opponents))
    excused = betting and not verdict.grade.right and is_disguise(deal, keep, rules.wild)
    return replace(verdict, grade=Grade.DISGUISE) if excused else verdict
