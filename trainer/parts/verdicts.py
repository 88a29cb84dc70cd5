"""Draws a graded keep and its explanation."""

from engine.cards.card import HAND_SIZE, to_codes, without
from engine.cards.names import short_name
from engine.odds.goals import Goal, PointsGoal
from lessons.grading.explanations.citing import citation
from lessons.grading.explanations.feedback import (
    contrasted_keeps,
    cost_line,
    keep_to_learn,
    rule_line,
    rule_to_learn,
    slip_of,
    why_line,
)
from lessons.grading.verdicts import Verdict
from lessons.modes.judged import JudgedKeep
from lessons.questions.catalogue import SLIPS, topic_of
from lessons.questions.misses import slip_made
from lessons.stored.decisions import Decision
from lessons.stored.questions import ChoiceQuestion
from lessons.wording.goals import goal_text, worth_heading, worth_text
from lessons.wording.table_talk import COMPUTER_NAMES
from trainer.felt.cards import hand, minis, portrait, prose, sorted_minis
from trainer.felt.inputs import link
from trainer.felt.nodes import Child, Node, details, el, note
from trainer.parts.calculator_address import verdict_query
from trainer.parts.controls import grade_badge
from trainer.parts.odds_tables import outcomes_table
from trainer.parts.strategy_address import choice_for
from trainer.parts.terms_address import terms_query


def calculator_link(verdict: Verdict) -> Node:
    return link("Open in the calculator", "calculator", query=verdict_query(verdict))


def verdict_head(verdict: Verdict) -> list[Child]:
    """Draws a keep's grade and, after a miss, the name of the slip."""
    slip = slip_of(verdict)
    return [grade_badge(verdict.grade), " ", el("b.slip", slip.title) if slip else None]


def keep_in_brief(verdict: Verdict) -> list[Child]:
    """Draws a keep's grade, the name of any slip, and one line of advice."""
    return [verdict_head(verdict), " ", rule_line(verdict)]


def feedback(verdict: Verdict, title: Child = None, *, shows_the_deal: bool = True) -> Node:
    """Draws the feedback on a keep: one line if it was right, or else the rule and one comparison.

    With `shows_the_deal`, a miss also shows the deal, for a scene in which it is no longer in view.
    """
    said = el("p.verdict", title, grade_badge(verdict.grade), " ", el("span.rule", rule_line(verdict)))
    if verdict.grade.right:
        return el(".feedback", said)
    thrown = without(verdict.deal, keep_to_learn(verdict).keep)
    deal = el("p.note.in-view", "Better", minis(verdict.deal, faded=thrown)) if shows_the_deal else None
    return el(".feedback", said, el("p.explanation", prose(why_line(verdict))), deal)


def _card_line(verdict: Verdict) -> Node | None:
    """Draws what the strategy card says about the deal, with a link to the card, or returns None."""
    cited = citation(verdict)
    if cited is None:
        return None
    query = choice_for(verdict.rules, verdict.goal, full=cited.full).query
    return el("p.note.cited", link(cited.source, "strategy", query=query), ": ", prose(cited.words))


def all_the_numbers(verdict: Verdict) -> list[Child]:
    """Draws the figures behind a verdict, which a learner opens with "Why?"."""
    keeps = contrasted_keeps(verdict)
    names = ("Better", "Yours") if verdict.loss else ("Yours", "Other")
    headings = [[f"{name} ", sorted_minis(each.keep)] for name, each in zip(names, keeps, strict=True)]
    worths = [el("b", worth_heading(verdict.goal)), *(worth_text(each.value, verdict.goal) for each in keeps)]
    return [
        el("p.note.row", "You were dealt", minis(verdict.deal)),
        None if verdict.loss else el("p", prose(f"{rule_to_learn(verdict)} {why_line(verdict)}")),
        el("p", prose(cost_line(verdict))),
        _card_line(verdict),
        outcomes_table(keeps, headings, [worths]),
        note(calculator_link(verdict)),
    ]


def why_panel(verdict: Verdict) -> Node:
    return el(".panel.why", details("Why?", el(".stack", all_the_numbers(verdict))))


def goal_line(goal: Goal) -> Node:
    """Draws the goal, with a face for each opponent so that a change of table is noticed."""
    words = el("b", f"Goal: {goal_text(goal)}")
    if isinstance(goal, PointsGoal):
        return el("p.goal", words, f" ({goal.scoring.name})")
    return el("p.goal", words, el("span.faces", map(portrait, COMPUTER_NAMES[: goal.opponents])))


def decision_title(decision: Decision) -> str:
    slip = slip_made(decision)
    return slip.title if slip else topic_of(decision.pattern)


def graded_keep(judged: JudgedKeep, *, just_now: bool = False) -> list[Child]:
    verdict = judged.verdict
    decision, shown = judged.decision, verdict.chosen if verdict.grade.right else keep_to_learn(verdict)
    # Straight after an answer, a dilemma's title would read as the next question.
    is_plain = just_now and decision.right and decision.pattern not in SLIPS
    title = short_name(verdict.deal, verdict.rules) if is_plain else decision_title(decision)
    thrown = without(verdict.deal, shown.keep)
    return [
        goal_line(verdict.goal),
        el("h2", title),
        hand(verdict.deal, ".big", wild=verdict.rules.wild, framed=shown.keep, dimmed=thrown),
        feedback(verdict, shows_the_deal=False),
    ]


def question_link(question: ChoiceQuestion) -> Node | None:
    """Draws a link that opens a ranking question's hands in the calculator, if it has whole hands."""
    hands = [option.cards for option in question.options if len(option.cards.value) == HAND_SIZE]
    cards = question.cards.value + question.options[question.answer[0]].cards.value
    if not hands and len(cards) != HAND_SIZE:
        return None
    query = {"hands": "\n".join(hands)} if hands else {"hand": to_codes(cards), "sort": "table"}
    return link("Open in the calculator", "calculator", query=query | terms_query(question.rules.value))
