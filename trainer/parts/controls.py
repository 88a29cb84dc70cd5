"""The buttons, badges and status line that several scenes share."""

from collections.abc import Sequence
from dataclasses import replace

from engine.cards.card import Cards
from engine.cards.rules import DrawLimit, Rules
from engine.odds.keeps import KEEPS, PAT, legal_keeps
from lessons.grading.grades import Grade
from lessons.progress.suggestions import Suggestion
from lessons.stored.decisions import Decision
from lessons.stored.events import Event, Hint, Leave, Swap
from lessons.wording.numbers import plural
from trainer.felt.inputs import button, by_marks, link, sound_button
from trainer.felt.nodes import Child, Node, Scene, details, el, note, when

TOO_MANY = {
    DrawLimit.THREE: "Swap three at most",
    DrawLimit.THREE_OR_ACE: "Three at most (four with an ace)",
}


def status(left: Child, answers: Sequence[bool], length: int, right: Child, *, asking: bool) -> Node:
    """Draws the line above a round: `left`, a dot for each of `length` questions, and `right`.

    The dots show `answers` as right or wrong. With `asking`, the next one is marked as the current question.
    """

    def dot(turn: int) -> Node:
        if turn < len(answers):
            return el("span.right" if answers[turn] else "span.wrong")
        return el("span" + when(asking and turn == len(answers), "now"))

    dots = el(".dots", map(dot, range(length)), aria_hidden="true")
    return el(".status", el("span", left), dots, el("span", right))


def swap_button(deal: Cards, rules: Rules) -> Node:
    # A keep's number has a bit for each card that stays, and the marks one for each that goes.
    allowed = [PAT ^ number for number in legal_keeps(deal, rules)]
    labels = [swap_label(marks) if marks in allowed else TOO_MANY[rules.draw_limit] for marks in KEEPS]
    return by_marks(button("", Swap(), "Enter", ".primary.swap"), labels, allowed)


def swap_label(marks: int) -> str:
    return f"Swap {plural(marks.bit_count(), 'card')}" if marks else "Keep all five"


def hint_button(shown: bool) -> Node:
    return button("Hide hint" if shown else "Hint", Hint(), "T", soft=True)


def confirming(label: Child, warning: str, yes: str, event: Event) -> Node:
    """Draws a control for what can't be undone. A tap on `label` shows the warning and the button."""
    return details(label, note(warning) if warning else None, button(yes, event))


def leave_button(label: str, warning: str = "", yes: str = "Yes, end it") -> Node:
    return confirming(label, warning, yes, Leave())


def footer(words: str, leave_label: str, warning: str = "") -> Node:
    return el(".row.apart", el("span.note", words), sound_button(), leave_button(leave_label, warning))


def dealer_mark() -> Node:
    return el("span.dealer", "D", title="Dealer", role="img", aria_label="dealer")


def grade_badge(grade: Grade, label: str = "") -> Node:
    style = "excused" if grade in (Grade.CARD, Grade.FOR_POINTS, Grade.DISGUISE) else grade
    return el(f"span.grade.{style}", f"{'✓' if grade.right else '✗'} {label or grade.label}")


def grade_word(decision: Decision) -> str:
    if decision.unit:
        return decision.grade.label
    return "Right" if decision.right else "Not quite"


def lesson_link(label: Child, slug: str, style: str = "", key: str = "") -> Node:
    return link(label, "course", style, query={"lesson": slug}, key=key)


def suggestion_link(step: Suggestion, label: Child, style: str) -> Node:
    return link(label, step.page, style, query=step.query, start=step.start)


def with_notice(scene: Scene, words: str, action: Node | None = None) -> Scene:
    notice = el(".panel", el(".row.apart", el("p", words, role="status"), action))
    return replace(scene, tree=el(".stack", notice, scene.tree))
