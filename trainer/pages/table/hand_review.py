"""After a hand: the coach's notes, and the hand again with every card face up."""

from typing import NamedTuple

from lessons.coach.advice import cost_line
from lessons.grading.explanations.feedback import verdict_line
from lessons.grading.explanations.reasons import explain
from lessons.modes.judged import Judged, JudgedKeep
from lessons.modes.match import TableGame
from lessons.wording.table_talk import deed, outcome, told
from trainer.felt.nodes import Child, Node, details, el, stepper
from trainer.pages.table.seats import table_top
from trainer.parts.controls import grade_badge
from trainer.parts.verdicts import calculator_link, question_link


class _Note(NamedTuple):
    verdict: Child
    reasons: Child


def _note(judged: Judged) -> _Note:
    if isinstance(judged, JudgedKeep):
        verdict = judged.verdict
        return _Note(
            [grade_badge(verdict.grade), " ", verdict_line(verdict)],
            [explain(verdict), " ", calculator_link(verdict)],
        )
    question, decision = judged.question, judged.decision
    reasons: Child = [question.reason, " ", question_link(question)]
    if not question.unit:
        words = "You had no choice." if len(question.options) == 1 else "Too close for the estimate to grade."
        return _Note(el("span.note", words), reasons)
    return _Note([grade_badge(decision.grade), " ", cost_line(decision)], reasons)


def coach_notes(game: TableGame) -> Node | None:
    notes = []
    for step, move in enumerate(game.moves):
        if (judged := game.judgements[step]) and (state := game.states[step].hand):
            verdict, reasons = _note(judged)
            did = deed(move.action, third_person=False)
            title = el("b", f"{state.play.phase.capitalize()}: you {did}. ")
            notes.append(el("li", el("p", title, verdict), details("Why?", el("p.note", reasons))))
    return el(".panel.coach", el("h3", "The coach"), el("ol.lines", notes)) if notes else None


def step_through(game: TableGame) -> Node:
    steps = []
    for step, match in enumerate(game.states):
        words: list[Child] = [el("p", "The cards are dealt.")]
        if match.hand and (turn := match.hand.play.last):
            judged = game.judgements[step - 1]
            said = _note(judged).verdict if judged else f"“{game.moves[step - 1].reason}”"
            words = [el("p", el("b", f"{told(turn, game.names)}. "), said)]
        if match.actor is None:
            words.append(el("p.note", f"{outcome(game.hand, game.names)[0]}."))
        steps.append(el(".stack", table_top(match, face_up=True), el(".talk.roomy", words)))
    return stepper(steps)
