"""A graded keep, explained."""

from lessons.explanations import explain, rivals
from lessons.grading import Verdict
from trainer.calculator_address import verdict_query
from trainer.felt.nodes import Node, details, el, link, minis
from trainer.scenes.parts import keep_minis, outcomes_table


def calculator_link(verdict: Verdict) -> Node:
    return link("Open in the calculator", "calculator", query=verdict_query(verdict))


def why_panel(verdict: Verdict) -> Node:
    better, worse = rivals(verdict)
    names = ("Best", "Yours") if verdict.loss else ("Yours", "Other")
    headings = [[f"{name} ", keep_minis(each)] for name, each in zip(names, (better, worse), strict=True)]
    return el(
        ".panel.why",
        el(
            ".row.apart",
            el("span", "You were dealt ", minis(verdict.deal)),
            el("span.note", calculator_link(verdict)),
        ),
        el("p.explanation", explain(verdict)),
        details("Compare the outcomes", outcomes_table([better, worse], headings)),
    )
