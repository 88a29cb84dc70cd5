"""A graded keep, explained."""

from lessons.grading import Verdict, ranked_keeps
from trainer.calculator_address import verdict_query
from trainer.felt.nodes import Node, el, link, minis
from trainer.scenes.parts import compared


def calculator_link(verdict: Verdict) -> Node:
    return link("Open in the calculator", "calculator", query=verdict_query(verdict))


def why_panel(verdict: Verdict) -> Node:
    keeps = ranked_keeps(verdict.deal, verdict.rules, verdict.goal)
    other, name = (verdict.best, "Best") if verdict.loss else (keeps[keeps[0] == verdict.chosen], "Next")
    return el(
        ".panel.why",
        el(
            ".row.apart",
            el("span", "You were dealt ", minis(verdict.deal)),
            el("span.note", calculator_link(verdict)),
        ),
        compared(verdict.chosen, other, name),
    )
