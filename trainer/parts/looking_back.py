"""Draws one past decision, with its explanation."""

from lessons.modes.judged import Judged, JudgedKeep
from lessons.stored.events import Event
from lessons.stored.values import Count
from trainer.felt.nodes import Scene, el
from trainer.parts.choices import choice_parts
from trainer.parts.verdicts import graded_keep, why_panel


class OpenDecision(Event, tag="open"):
    game: Count
    turn: Count


def looking_back(judged: Judged) -> Scene:
    if isinstance(judged, JudgedKeep):
        return Scene(el(".stack", el(".felt", graded_keep(judged)), why_panel(judged.verdict)))
    return Scene(el(".felt", choice_parts(judged.question, judged)))
