"""After a hand: the coach's notes, and the hand again with every card face up."""

from typing import NamedTuple

from lessons.coach.advice import cost_line
from lessons.grading.explanations.feedback import rule_line
from lessons.modes.judged import Judged, JudgedKeep
from lessons.modes.match import TableGame
from lessons.wording.table_talk import deed, outcome, told
from trainer.felt.nodes import Child, Node, details, el, prose, stepper
from trainer.pages.table.seats import table_top
from trainer.parts.controls import grade_badge
from trainer.parts.verdicts import all_the_numbers, feedback, question_link, verdict_head


class _Note(NamedTuple):
    brief: Child
    more: Child
    """One tap away."""


def _note(judged: Judged) -> _Note:
    if isinstance(judged, JudgedKeep):
        return _Note(
            [verdict_head(judged.verdict), " ", rule_line(judged.verdict)], all_the_numbers(judged.verdict)
        )
    question, decision = judged.question, judged.decision
    reasons = el("p.note", prose(question.reason), " ", question_link(question))
    if not question.unit:
        words = "You had no choice." if len(question.options) == 1 else "Too close for the estimate to grade."
        return _Note(el("span.note", words), reasons)
    cost = prose(cost_line(decision))
    if verdict := judged.verdict:
        return _Note([verdict_head(verdict), " ", rule_line(verdict)], [el("p.note", cost), reasons])
    return _Note([grade_badge(decision.grade), " ", cost], reasons)


def coach_notes(game: TableGame) -> Node | None:
    notes = []
    for step, move in enumerate(game.moves):
        if (judged := game.judgements[step]) and (state := game.states[step].hand):
            brief, more = _note(judged)
            did = deed(move.action, third_person=False)
            title = el("b", f"{state.play.phase.capitalize()}: you {did}. ")
            if verdict := judged.verdict:
                said = [feedback(verdict, [title, verdict_head(verdict)]), details("All the numbers", more)]
            else:
                said = [el("p", title, brief), details("Why?", more)]
            notes.append(el("li", said))
    return el(".panel.coach", el("h3", "The coach"), el("ol.lines", notes)) if notes else None


def step_through(game: TableGame) -> Node:
    steps = []
    for step, match in enumerate(game.states):
        words: list[Child] = [el("p", "The cards are dealt.")]
        if match.hand and (turn := match.hand.play.last):
            judged = game.judgements[step - 1]
            said = _note(judged).brief if judged else f"“{game.moves[step - 1].reason}”"
            words = [el("p", el("b", f"{told(turn, game.names)}. "), said)]
        if match.actor is None:
            words.append(el("p.note", f"{outcome(game.hand, game.names)[0]}."))
        steps.append(el(".stack", table_top(match, face_up=True), el(".talk.roomy", words)))
    return stepper(steps)
