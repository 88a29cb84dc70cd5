"""Draws the end of a round: how many were right, what was missed, and what to do next."""

from collections.abc import Sequence

from lessons.modes.judged import Judged, JudgedChoice, JudgedKeep
from lessons.modes.rounds import AnyRound
from lessons.stored.decisions import hands_in
from lessons.stored.questions import ReadQuestion, SeatedQuestion
from lessons.stored.rounds import Retry
from trainer.felt.cards import minis
from trainer.felt.inputs import button
from trainer.felt.nodes import Child, Node, Scene, actions, el, note, panel
from trainer.parts.choices import answer_line
from trainer.parts.moments import spot_link
from trainer.parts.verdicts import calculator_link, decision_title


def round_end(
    round_: AnyRound,
    news: Child,
    buttons: Child,
    more: Child = None,
    *,
    top: Child = None,
    retries: bool = True,
) -> Scene:
    """Returns a round's end screen: `top`, the number right, `news`, the buttons, `more`, and the misses."""
    told = len(round_.given_away)
    count = f"{len(round_.answers) - len(round_.missed) - told} of {len(round_.answers)}"
    retry = button("Retry the ones I missed", Retry(), "R") if retries and (round_.missed or told) else None
    felt = el(
        ".felt",
        top,
        el("p", el("span.total", count), " right", f", plus {told} with a hint" if told else None),
        news,
        actions(buttons, retry),
        more,
    )
    return Scene(el(".stack", felt, missed_panel(round_.missed)), "end", f"Round over: {count} right.")


def missed_panel(missed: Sequence[Judged]) -> Node | None:
    return panel("What you missed", el("ol.lines", map(answer_row, missed))) if missed else None


def answer_row(answer: Judged) -> Node:
    title, hands = decision_title(answer.decision), map(minis, hands_in(answer.decision.cards))
    link = read = None
    if isinstance(answer, JudgedKeep):
        link = calculator_link(answer.verdict)
    elif isinstance(answer.question, SeatedQuestion):
        link = spot_link(answer.question)
    if isinstance(answer, JudgedChoice) and isinstance(answer.question, ReadQuestion):
        title, picked = answer.question.prompt, answer.question.options[answer.picks[0]]
        read = note(f"You said {picked.stands_for}. {answer.question.figure or ''}")
    return el("li", el(".row", el("b", title), hands, el("span.note", link)), answer_line(answer), read)
