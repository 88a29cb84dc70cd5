"""A graded keep, explained."""

from engine.cards import HAND_SIZE, to_codes, without
from engine.goals import Goal, WinGoal
from engine.names import short_name
from lessons.grading.explanations.citing import citation
from lessons.grading.explanations.feedback import (
    contrasted_keeps,
    cost_line,
    grade_for_goal,
    rule_line,
    slip_of,
    why_line,
)
from lessons.grading.explanations.other_goal import other_table_note
from lessons.grading.verdicts import Verdict
from lessons.modes.judged import JudgedKeep
from lessons.questions.catalogue import SLIPS, topic_of
from lessons.questions.misses import slip_made
from lessons.stored.decisions import Decision
from lessons.stored.questions import ChoiceQuestion
from lessons.wording.goals import goal_text, worth_text
from lessons.wording.table_talk import COMPUTER_NAMES
from trainer.felt.nodes import Child, Node, details, el, hand, link, minis, portrait, prose
from trainer.parts.calculator_address import terms_query, verdict_query
from trainer.parts.controls import grade_badge
from trainer.parts.odds_tables import keep_minis, outcomes_table, worth_heading
from trainer.parts.strategy_address import choice_for


def calculator_link(verdict: Verdict) -> Node:
    return link("Open in the calculator", "calculator", query=verdict_query(verdict))


def verdict_head(verdict: Verdict, *, naming_goal: bool = False) -> list[Child]:
    """The grade, and the name of the slip."""
    slip, grade = slip_of(verdict), verdict.grade
    label = grade_for_goal(grade, verdict.goal) if naming_goal else ""
    return [grade_badge(grade, label), " ", el("b.slip", slip.title) if slip else None]


def feedback(verdict: Verdict, head: Child = None, rule: str = "", other_goal: str = "") -> Node:
    """The first two layers, with the cards that they speak of and the line of the strategy card."""
    other_goal = other_goal or other_table_note(verdict)
    return el(
        ".feedback",
        el("p.verdict", head or verdict_head(verdict)),
        el("p.rule", rule or rule_line(verdict)),
        el("p.explanation", prose(why_line(verdict))),
        el("p.other-goal", prose(other_goal)) if other_goal else None,
        _keeps_in_view(verdict),
        _card_line(verdict),
    )


def _keeps_in_view(verdict: Verdict) -> Node:
    def labelled(label: str, cards: Child) -> Node:
        return el("", el("span.note", label), cards)

    kept = [labelled("You kept" if verdict.loss else "You kept the best", keep_minis(verdict.chosen))]
    if verdict.loss:
        kept.append(labelled("Best keep", keep_minis(verdict.best)))
    return el(".in-view", labelled("You were dealt", minis(verdict.deal)), el(".side-by-side", kept))


def _card_line(verdict: Verdict) -> Node | None:
    cited = citation(verdict)
    if cited is None:
        return None
    query = choice_for(verdict.rules, verdict.goal, full=cited.full).query
    return el("p.note.cited", link(cited.source, "strategy", query=query), ": ", prose(cited.words))


def all_the_numbers(verdict: Verdict) -> list[Child]:
    """The third layer."""
    keeps = contrasted_keeps(verdict)
    names = ("Best", "Yours") if verdict.loss else ("Yours", "Other")
    headings = [[f"{name} ", keep_minis(each)] for name, each in zip(names, keeps, strict=True)]
    worths = [el("b", worth_heading(verdict.goal)), *(worth_text(each.value, verdict.goal) for each in keeps)]
    return [
        el("p", prose(cost_line(verdict))),
        outcomes_table(keeps, headings, [worths]),
        el("p.note", calculator_link(verdict)),
    ]


def why_panel(verdict: Verdict) -> Node:
    return el(".panel.why", details("All the numbers", el(".stack", all_the_numbers(verdict))))


def goal_line(goal: Goal) -> Node:
    """The opponents are drawn too, so that a change of table is seen."""
    words = el("b", f"Goal: {goal_text(goal)}")
    if isinstance(goal, WinGoal):
        return el("p.goal", words, el("span.faces", map(portrait, COMPUTER_NAMES[: goal.opponents])))
    return el("p.goal", words, f" ({goal.scoring.name})")


def decision_title(decision: Decision) -> str:
    slip = slip_made(decision)
    return slip.title if slip else topic_of(decision.pattern)


def graded_keep(judged: JudgedKeep, *, just_now: bool = False) -> list[Child]:
    verdict = judged.verdict
    decision, shown = judged.decision, verdict.chosen if verdict.grade.right else verdict.best
    # Straight after an answer, a dilemma's title would read as the next question.
    is_plain = just_now and decision.right and decision.pattern not in SLIPS
    title = short_name(verdict.deal, verdict.rules) if is_plain else decision_title(decision)
    thrown = without(verdict.deal, shown.keep)
    return [
        goal_line(verdict.goal),
        el("h2", title),
        hand(verdict.deal, ".big", wild=verdict.rules.wild, framed=shown.keep, dimmed=thrown),
        feedback(verdict, grade_badge(verdict.grade)),
    ]


def question_link(question: ChoiceQuestion) -> Node | None:
    """The calculator on a question's showdown, or on its hand with the card that completes it."""
    hands = [option.cards for option in question.options if len(option.cards.value) == HAND_SIZE]
    cards = question.cards.value + question.options[question.answer[0]].cards.value
    if not hands and len(cards) != HAND_SIZE:
        return None
    query = {"hands": "\n".join(hands)} if hands else {"hand": to_codes(cards), "sort": "win"}
    return link("Open in the calculator", "calculator", query=query | terms_query(question.rules.value))
