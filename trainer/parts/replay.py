"""Draws the replay of a hand, one move at a time, with a comment on each."""

from collections.abc import Mapping, Sequence

from engine.table.betting import Action
from engine.table.match_view import MatchView
from engine.table.play import Play
from lessons.grading.explanations.feedback import rule_line
from lessons.modes.judged import Judged, JudgedKeep
from lessons.wording.table_talk import deed, told
from trainer.felt.cards import prose
from trainer.felt.inputs import stepper
from trainer.felt.nodes import Child, Node, el, note
from trainer.parts.moments import verdict_badge
from trainer.parts.seats import table_top
from trainer.parts.verdicts import keep_in_brief


def replay(
    steps: Sequence[tuple[MatchView, Child]],
    seat_names: Sequence[str],
    ending: str,
    remarks: Mapping[int, str] | None = None,
) -> Node:
    """Draws a replay. Each step is what is seen, and a comment on the move that led there."""

    def frame(seen: MatchView, said: Child) -> Node:
        play, names = seen.hand.play, [seat_names[seat] for seat in seen.seats]
        words = el("p", "The cards are dealt.")
        if play.last:
            words = el("p", el("b", f"{told(play.last, names, seen.hand.position)}. "), said)
        talk = el(".talk.roomy", words, note(f"{ending}.") if play.actor is None else None)
        return el(".stack", table_top(seen, seat_names, with_own_seat=True, remarks=remarks), talk)

    return stepper([frame(*step) for step in steps])


def move_title(before: Play, action: Action) -> Node:
    return el("b", f"{before.phase.capitalize()}: you {deed(action, third_person=False)}. ")


def in_brief(judged: Judged) -> Child:
    """Draws a decision's grade and one line of advice, which agrees with the coach's full comment."""
    if isinstance(judged, JudgedKeep):
        return keep_in_brief(judged.verdict)
    if len(judged.question.options) == 1:
        return el("span.note", "You had no choice.")
    # A match from an earlier version may hold bets that were not graded.
    badge = [verdict_badge(judged), el("br")] if judged.question.unit else None
    return [badge, rule_line(judged.missed_keep) if judged.missed_keep else prose(judged.question.reason)]
