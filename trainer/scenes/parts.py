"""Pieces that several scenes share."""

from collections.abc import Sequence

from engine.cards import Cards, from_codes
from engine.goals import Goal, PointsGoal
from engine.keeps import KEEPS, PAT, legal_keeps
from engine.odds import KeepOdds
from engine.ranking import Category, categories
from engine.rules import DrawLimit, Rules
from engine.scoring import Scoring
from lessons.figures import percent, plural, worth_text
from lessons.grading import Grade
from lessons.next_step import Suggestion
from trainer.felt.nodes import Child, Node, button, by_marks, details, el, link, meter, minis, primary, table

ROYAL = from_codes("Ts Js Qs Ks As")
TOO_MANY = {
    DrawLimit.THREE: "Swap three at most",
    DrawLimit.THREE_OR_ACE: "Three at most (four with an ace)",
}


def status(left: Child, answers: Sequence[bool], length: int, right: Child, *, asking: bool) -> Node:
    """The line on top of the felt, with a dot for each turn."""
    styles = [".right" if answer else ".wrong" for answer in answers]
    styles = [*styles, ".now" if asking else "", *[""] * length][:length]
    dots = el(".dots", (el(f"span{style}") for style in styles), aria_hidden="true")
    return el(".status", el("span", left), dots, el("span", right))


def swap_button(deal: Cards, rules: Rules) -> Node:
    allowed = [PAT ^ number for number in legal_keeps(deal, rules)]
    labels = [swap_label(marks) if marks in allowed else TOO_MANY[rules.draw_limit] for marks in KEEPS]
    return by_marks(primary("", {"do": "swap"}), labels, allowed)


def swap_label(marks: int) -> str:
    return f"Swap {plural(marks.bit_count(), 'card')}" if marks else "Stand pat"


def hint_button(shown: bool) -> Node:
    return button("Hide hint" if shown else "Hint", {"do": "hint"}, "T", soft=True)


def leave_button(label: str, warning: str = "") -> Node:
    """Two taps, since it can't be undone."""
    return details(label, el("p.note", warning) if warning else None, button("Yes, end it", {"do": "leave"}))


def footer(note: str, leave_label: str) -> Node:
    return el(".row.apart", el("span.note", note), leave_button(leave_label))


def dealer_mark() -> Node:
    return el("span.dealer", "D", title="Dealer", role="img", aria_label="dealer")


def grade_badge(grade: Grade, label: str = "") -> Node:
    return el(f"span.grade.{grade}", f"{'✓' if grade.right else '✗'} {label or grade.label}")


def ladder(scoring: Scoring, rules: Rules, held: Cards = ()) -> Node:
    """The ranking list with its points, and the held hand lit."""
    paying = scoring.paying_row(held, rules.wild) if held else None
    rows = sorted(
        scoring.possible_rows(rules.wild), key=lambda row: (row.points, row.hand or 0), reverse=True
    )
    lowest = (
        "High card" if len(rows) == len(categories(rules.wild)) - 1 and scoring.is_plain else "Anything else"
    )
    lines = [(row.label, row.points, row == paying) for row in rows] + [
        (lowest, 0, bool(held) and not paying)
    ]
    items = (
        el("li", el("span", label), el("b", f"{points:,}"), aria_current="true" if lit else None)
        for label, points, lit in lines
    )
    return el(".panel.side", el("h3", scoring.name), el("ol.ladder", items))


def suggestion_link(step: Suggestion, label: Child, style: str, key: str = "") -> Node:
    return link(label, step.page, style, query=step.query, start=step.start, key=key)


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
