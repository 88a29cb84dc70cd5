"""After a hand: the coach's notes, and the hand again with every card face up."""

from engine.table.betting import Action, Verb
from lessons.coach.advice import cost_line
from lessons.grading.explanations import explain
from lessons.grading.feedback import verdict_line
from lessons.grading.verdicts import Verdict
from lessons.modes.match import TableGame
from lessons.modes.rounds import Answer
from lessons.stored.questions import ChoiceQuestion
from lessons.wording.table_talk import deed, outcome, told
from trainer.felt.nodes import Child, Node, details, el, stepper
from trainer.pages.table.seats import table_top
from trainer.parts.controls import grade_badge
from trainer.parts.verdicts import calculator_link, question_link


def _note(judged: Verdict | Answer) -> tuple[Child, Child]:
    """The verdict in short, and the reasons."""
    if isinstance(judged, Verdict):
        return [grade_badge(judged.grade), " ", verdict_line(judged)], [
            explain(judged),
            " ",
            calculator_link(judged),
        ]
    question, decision = judged.question, judged.decision
    assert isinstance(question, ChoiceQuestion)
    reasons = [question.reason, " ", question_link(question)]
    if not question.goal:
        forced = len(question.options) == 1
        return el(
            "span.note", "You had no choice." if forced else "Too close for the estimate to grade."
        ), reasons
    return [grade_badge(decision.grade), " ", cost_line(decision)], reasons


def coach_notes(game: TableGame) -> Node | None:
    notes = []
    for step, move in enumerate(game.moves):
        if (judged := game.judgement(step)) and (state := game.states[step].hand):
            verdict, reasons = _note(judged)
            did = deed(Action(Verb(move["verb"]), move["amount"]), third_person=False)
            title = el("b", f"{state.play.phase.capitalize()}: you {did}. ")
            notes.append(el("li", el("p", title, verdict), details("Why?", el("p.note", reasons))))
    return el(".panel.coach", el("h3", "The coach"), el("ol.lines", notes)) if notes else None


def step_through(game: TableGame) -> Node:
    steps = []
    for step, match in enumerate(game.states):
        words: list[Child] = [el("p", "The cards are dealt.")]
        if match.hand and (turn := match.hand.play.last):
            judged = game.judgement(step - 1)
            said = _note(judged)[0] if judged else f"“{game.moves[step - 1]['reason']}”"
            words = [el("p", el("b", f"{told(turn, game.names)}. "), said)]
        if match.actor is None:
            words.append(el("p.note", f"{outcome(game.hand, game.names)[0]}."))
        steps.append(el(".stack", table_top(match, face_up=True), el(".talk.roomy", words)))
    return stepper(steps)
