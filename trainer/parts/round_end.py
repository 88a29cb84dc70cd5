"""The end of a round: the count, what was missed, and what to do next."""

from lessons.modes.judged import Judged, JudgedKeep
from lessons.modes.rounds import AnyRound
from lessons.questions.catalogue import CATALOGUE
from lessons.stored.decisions import hands_in
from lessons.stored.rounds import Retry
from trainer.felt.nodes import Child, Node, Scene, button, el, minis
from trainer.parts.questions import answer_line
from trainer.parts.verdicts import calculator_link


def round_end(round_: AnyRound, words: Child, actions: Child, more: Child = None) -> Scene:
    count = f"{len(round_.answers) - len(round_.missed)} of {len(round_.answers)}"
    retry = button("Retry the ones I missed", Retry(), "R") if round_.missed else None
    felt = el(
        ".felt", el("p", el("span.total", count), " right"), words, more, el(".actions", actions, retry)
    )
    missed = el(".panel", el("h3", "What you missed"), el("ol.lines", map(answer_row, round_.missed)))
    return Scene(el(".stack", felt, missed if round_.missed else None), "end", f"Round over: {count} right.")


def answer_row(answer: Judged) -> Node:
    title, hands = CATALOGUE[answer.decision.pattern].title, map(minis, hands_in(answer.decision.cards))
    link = calculator_link(answer.verdict) if isinstance(answer, JudgedKeep) else None
    return el("li", el(".row", el("b", title), hands, el("span.note", link)), answer_line(answer))
