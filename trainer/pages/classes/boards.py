"""Draws one question large for a room, and how the room answered. It shows nobody's name."""

from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from msgspec import structs

from engine.cards.card import Cards, without
from engine.cards.rules import Rules
from engine.odds.goals import Goal, PointsGoal
from engine.odds.scoring import Scoring
from lessons.grading.explanations.feedback import contrasted_keeps, for_a_class
from lessons.grading.grades import Grade
from lessons.grading.verdicts import Verdict
from lessons.modes.judged import JudgedChoice
from lessons.stored.questions import ChoiceQuestion
from trainer.felt.cards import hand, minis, prose
from trainer.felt.nodes import Child, Node, el, meter, note, panel
from trainer.parts.choices import choice_parts
from trainer.parts.verdicts import goal_line

T = TypeVar("T")

_MOST_ANSWERS_SHOWN = 5


def keep_board(deal: Cards, rules: Rules, goal: Goal, verdict: Verdict | None, beside: Child) -> list[Child]:
    """Draws a deal for the projector, with its question or, given a `verdict`, the best keep and why."""
    words: Child = el("h2", "Which cards would you swap?")
    keep: Cards = ()
    thrown: Cards = ()
    if verdict:
        keep = contrasted_keeps(verdict)[0].keep
        thrown, (rule, figure) = without(deal, keep), for_a_class(verdict)
        words = el(".feedback", el("p.rule", rule), el("p.explanation", prose(figure)))
    return [
        el(".row.apart", goal_line(goal), el("span.note", rules.label)),
        _points_paid(goal.scoring, rules) if isinstance(goal, PointsGoal) else None,
        hand(deal, ".big", wild=rules.wild, framed=keep, dimmed=thrown),
        el(".halves", words, beside),
    ]


def _points_paid(scoring: Scoring, rules: Rules) -> Node:
    rows = reversed(scoring.possible_rows(rules.wild))
    return el(
        "p.paid", (el("span", row.label, " ", el("b", f"{row.points:,}")) for row in rows if row.points)
    )


def choice_board(question: ChoiceQuestion, judged: JudgedChoice | None) -> list[Child]:
    """Draws a multiple-choice question for the projector. If `judged` is given, it shows the right answer."""
    # Shown as if it had been answered right, so that the reason speaks to everyone and not of a miss.
    model = judged and JudgedChoice(
        structs.replace(judged.decision, grade=Grade.BEST), question, question.answer
    )
    return choice_parts(question, model, can_answer=False)


def picks_in_words(question: ChoiceQuestion, picks: tuple[int, ...]) -> Child:
    options = (question.options[place] for place in picks)
    return [
        [", then " if at else None, minis(each.cards.value) if each.cards else prose(each.label)]
        for at, each in enumerate(options)
    ]


def votes(title: str, counts: Counter[T], label: Callable[[T], Child]) -> Node:
    """Draws a bar for each of the commonest answers."""
    shown = counts.most_common(_MOST_ANSWERS_SHOWN)
    others = counts.total() - sum(count for _, count in shown)

    def row(answer: T, count: int) -> Node:
        line = el(".row.apart", el("span.row", label(answer)), el("b", str(count)))
        return el("li", line, meter(count / counts.total()))

    rows = (row(*each) for each in shown)
    return panel(title, el("ol.votes", rows), note(f"{others} chose something else.") if others else None)
