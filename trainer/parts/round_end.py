"""The end of a round: the count, what was missed, and what to do next."""

from engine.cards import from_codes
from lessons.modes.rounds import Answer, Round
from lessons.questions.catalogue import TITLES
from lessons.stored.questions import KeepQuestion
from trainer.felt.nodes import Child, Node, Scene, button, el, minis
from trainer.parts.questions import answer_line
from trainer.parts.verdicts import calculator_link

RETRY = {"do": "start", "retry": True}


def round_end(round_: Round, words: Child, actions: Child, more: Child = None) -> Scene:
    count = f"{len(round_.answers) - len(round_.missed)} of {len(round_.answers)}"
    retry = button("Retry the ones I missed", RETRY, "R") if round_.missed else None
    felt = el(
        ".felt", el("p", el("span.total", count), " right"), words, more, el(".actions", actions, retry)
    )
    missed = el(".panel", el("h3", "What you missed"), el("ol.lines", map(answer_row, round_.missed)))
    return Scene(el(".stack", felt, missed if round_.missed else None), "end", f"Round over: {count} right.")


def answer_row(answer: Answer) -> Node:
    question = answer.question
    hands = (minis(from_codes(codes)) for codes in answer.decision.cards.split("|") if codes)
    link = calculator_link(question.verdict(answer.response)) if isinstance(question, KeepQuestion) else None
    return el(
        "li",
        el(".row", el("b", TITLES[answer.decision.pattern]), hands, el("span.note", link)),
        answer_line(answer),
    )
