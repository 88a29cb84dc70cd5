"""Draws the mastery map as one bar, and the note that a strategy card has been mastered."""

from lessons.progress.mastery import Mastery, after_a_mastered_card
from lessons.progress.strength import SOLID, State
from trainer.felt.nodes import Node, el, share_bar
from trainer.parts.controls import suggestion_link


def mastery_bar(mastery: Mastery) -> Node:
    counts = {state: len(mastery.having(state)) for state in reversed(State)}
    part_learned = sum(each.strength.steps for each in mastery.having(State.LEARNING)) / SOLID
    bar = (
        share_bar(counts[State.SOLID] / len(mastery.path), ".solid"),
        share_bar(part_learned / len(mastery.path), ".learning"),
    )
    words = " · ".join(f"{count} {state}" for state, count in counts.items())
    return el(".mastery-bar", el(".bar", bar, aria_hidden="true"), el("p.note", words))


def mastered_note(mastery: Mastery) -> Node | None:
    step = after_a_mastered_card(mastery)
    if step is None:
        return None
    return el(
        ".panel.mastered", el("p", f"★ {step.why}"), el(".row", suggestion_link(step, step.title, ".action"))
    )
