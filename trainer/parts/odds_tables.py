"""Keeps and their odds, as tables."""

from collections.abc import Sequence

from engine.goals import Goal, PointsGoal
from engine.odds import KeepOdds
from engine.ranking import Category
from lessons.wording.goals import worth_text
from lessons.wording.numbers import percent
from trainer.felt.nodes import Child, Node, el, meter, minis, table


def worth_heading(goal: Goal) -> str:
    return "Expected points" if isinstance(goal, PointsGoal) else "Wins (estimate)"


def keeps_table(keeps: Sequence[KeepOdds], goal: Goal) -> Node:
    rows = ((keep_minis(each), percent(each.improve), worth_text(each.value, goal)) for each in keeps)
    return table(("Keep", "Improves", worth_heading(goal)), rows)


def keep_minis(each: KeepOdds) -> Node:
    return minis(tuple(sorted(each.keep, reverse=True)))


def outcomes_table(
    keeps: Sequence[KeepOdds], headings: Sequence[Child] = (), totals: Sequence[Sequence[Child]] = ()
) -> Node:
    """How often each keep ends as each hand."""
    reached = [category for category in reversed(Category) if any(each.counts[category] for each in keeps)]

    def cell(each: KeepOdds, category: Category, first: bool) -> Child:
        chance = each.chance(category)
        return [percent(chance) if chance else "–", meter(chance, "" if first else ".other")]

    rows = (
        [category.label, *(cell(each, category, each is keeps[0]) for each in keeps)] for category in reached
    )
    return table(("Ends as", *(headings or [keep_minis(each) for each in keeps])), [*rows, *totals], ".even")


def hint_panel(keeps: Sequence[KeepOdds], goal: Goal, title: str) -> Node:
    """`keeps` is every legal keep, best first."""
    tied = sum(each.value == keeps[0].value for each in keeps)
    return el(
        ".panel.hint.halves",
        el(
            ".stack",
            el("h3", title),
            keeps_table(keeps[: max(3, tied)], goal),
            el("p.note", f"The first {tied} are exactly as good as each other.") if tied > 1 else None,
        ),
        el(".stack", el("h3", "Chance of each hand"), outcomes_table(keeps[:3])),
    )
