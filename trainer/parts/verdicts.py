"""A graded keep, explained."""

from engine.cards import HAND_SIZE, to_codes, without
from engine.goals import Goal, WinGoal
from lessons.grading.explanations.feedback import verdict_line
from lessons.grading.explanations.reasons import contrasted_keeps, explain
from lessons.grading.verdicts import Verdict
from lessons.modes.judged import JudgedKeep
from lessons.questions.catalogue import CATALOGUE
from lessons.stored.questions import ChoiceQuestion
from lessons.wording.goals import goal_text
from trainer.felt.nodes import Child, Node, details, el, hand, link, minis
from trainer.parts.calculator_address import terms_query, verdict_query
from trainer.parts.controls import grade_badge
from trainer.parts.odds_tables import keep_minis, outcomes_table


def calculator_link(verdict: Verdict) -> Node:
    return link("Open in the calculator", "calculator", query=verdict_query(verdict))


def why_panel(verdict: Verdict) -> Node:
    better, worse = contrasted_keeps(verdict)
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


def goal_line(goal: Goal) -> Node:
    how = "estimated" if isinstance(goal, WinGoal) else goal.scoring.name
    return el("p.goal", el("b", f"Goal: {goal_text(goal)}"), f" ({how})")


def graded_keep(judged: JudgedKeep) -> list[Child]:
    verdict = judged.verdict
    thrown = without(verdict.deal, verdict.chosen.keep)
    words = el("p.verdict", grade_badge(verdict.grade), " ", verdict_line(verdict))
    return [
        goal_line(verdict.goal),
        el("h2", CATALOGUE[judged.decision.pattern].title),
        hand(verdict.deal, ".big", wild=verdict.rules.wild, framed=verdict.best.keep, dimmed=thrown),
        el(".talk", words, el("p.note", "Green frames: the best keep. Faded: the cards you threw.")),
    ]


def question_link(question: ChoiceQuestion) -> Node | None:
    """The calculator on a question's showdown, or on its hand with the card that completes it."""
    hands = [option.cards for option in question.options if len(option.cards.value) == HAND_SIZE]
    cards = question.cards.value + question.options[question.answer[0]].cards.value
    if not hands and len(cards) != HAND_SIZE:
        return None
    query = {"hands": "\n".join(hands)} if hands else {"hand": to_codes(cards), "sort": "win"}
    return link("Open in the calculator", "calculator", query=query | terms_query(question.rules.value))
