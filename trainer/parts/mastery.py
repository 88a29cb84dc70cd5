"""Draws the mastery map as one bar, and the news that a skill or a whole card has been mastered."""

from data.store.history import mastery_of
from data.store.record import Record
from engine.cards.names import listed
from lessons.progress.mastery import Mastery, after_a_mastered_card
from lessons.progress.strength import SOLID, State
from trainer.felt.nodes import Node, cheer, el, note, share_bar
from trainer.parts.controls import suggestion_link

_MOST_NAMED = 3


def mastery_bar(mastery: Mastery) -> Node:
    counts = {state: len(mastery.having(state)) for state in reversed(State)}
    part_learned = sum(each.strength.steps for each in mastery.having(State.LEARNING)) / SOLID
    bar = (
        share_bar(counts[State.SOLID] / len(mastery.path), ".solid"),
        share_bar(part_learned / len(mastery.path), ".learning"),
    )
    words = " · ".join(f"{count} {state}" for state, count in counts.items())
    return el(".mastery-bar", el(".bar", bar, aria_hidden="true"), note(words))


def mastered_note(mastery: Mastery) -> Node | None:
    step = after_a_mastered_card(mastery)
    if step is None:
        return None
    return el(
        ".panel.mastered", el("p", f"★ {step.why}"), el(".row", suggestion_link(step, step.title, ".action"))
    )


def newly_solid(record: Record, mode: str) -> Node | None:
    """Draws a cheer that names the skills mastered since the mode's latest game began, or returns None."""
    began = max(record.started(mode, 1).values(), default=0)
    names = [
        each.skill.name for each in mastery_of(record).having(State.SOLID) if each.strength.solid_at >= began
    ]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more skills"]
    return cheer(f"Now solid: {listed(names)}") if names else None
