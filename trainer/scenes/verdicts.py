"""A graded keep, explained."""

from engine.cards import to_codes
from engine.goals import WinGoal
from lessons.grading import Verdict, ranked_keeps
from trainer.felt.nodes import Node, el, link, minis
from trainer.scenes.parts import compared


def calculator_link(verdict: Verdict) -> Node:
    query = {"hand": to_codes(verdict.deal), "keep": to_codes(verdict.chosen.keep) or "none", "rules": verdict.rules.code}
    query["goal"] = verdict.goal.name
    if isinstance(verdict.goal, WinGoal):
        query["opponents"] = str(verdict.goal.opponents)
    return link("Open in the calculator", "calculator", query=query)


def why_panel(verdict: Verdict) -> Node:
    keeps = ranked_keeps(verdict.deal, verdict.rules, verdict.goal)
    other, name = (verdict.best, "Best") if verdict.loss else (keeps[keeps[0] == verdict.chosen], "Next")
    return el(
        ".panel.why",
        el(".row.apart", el("span", "You were dealt ", minis(verdict.deal)), el("span.note", calculator_link(verdict))),
        compared(verdict.chosen, other, name),
    )
