from collections.abc import Callable
from typing import NamedTuple

from engine.cards.card import Cards
from engine.players.judging import goal_at_the_draw
from engine.table.betting import Verb
from engine.table.hand import View
from lessons.coach.advice import Advice
from lessons.coach.book import opening_line
from lessons.coach.draws import plan_for_the_draw
from lessons.coach.reasons import opening_reason
from lessons.coach.weighing import planned_keep
from lessons.grading.explanations.advice import rule
from lessons.wording.glossary import BETTING_WORDS
from lessons.wording.numbers import plural
from trainer.felt.cards import prose
from trainer.felt.nodes import Node, details, el, note
from trainer.parts.moments import advanced_note, chart_source, every_move, where_from
from trainer.parts.odds_tables import contenders_table


class TableHint(NamedTuple):
    words: Node | None = None
    """The advice in words. It goes on the felt, where a phone shows it without scrolling."""
    numbers: Node | None = None
    keep: Cards = ()


def table_hint(view: View, advise: Callable[[], Advice | None], assumed: Node | None = None) -> TableHint:
    """Returns the hint for the player's turn: advice in words, the figures behind it, and any cards to keep.

    `advise` is slow, and is called only if the betting chart has no answer. `assumed` is a note, shown with
    the chart's answer, on how human opponents are taken to play.
    """
    if opening := opening_line(view):  # Pricing the moves is slowest here, and can wait for the verdict.
        sources = note(chart_source(view.play)), assumed
        return TableHint(_in_words(view, opening.verb, *opening_reason(view, opening)), el(".panel", sources))
    advice = advise()
    return _from_the_coach(view, advice) if advice else _by_the_cards(view)


def _by_the_cards(view: View) -> TableHint:
    goal, keep = goal_at_the_draw(view.play), planned_keep(view)
    title = f"The best keeps against {plural(goal.opponents, 'opponent')}"
    words = el(".feedback.hint", el("p.rule", rule(view.cards, keep, view.rules.wild, goal)))
    numbers = el(".panel", details(title, contenders_table(view.cards, view.rules, goal)))
    return TableHint(words, numbers, keep)


def _in_words(view: View, move: Verb, reason: str, figure: str) -> Node:
    plan = plan_for_the_draw(view, move)
    return el(
        ".feedback.hint",
        el("p.rule", prose(reason)),
        el("p.explanation", figure) if figure else None,
        note(plan) if plan else None,
    )


def _from_the_coach(view: View, advice: Advice) -> TableHint:
    question = advice.question
    words = _in_words(view, advice.best.verb, question.reason, question.figure or "")
    more = advanced_note(question), every_move(question), where_from(question)
    return TableHint(words, el(".panel", more) if question.unit else None, advice.best.keep)


def what_the_moves_mean(view: View) -> Node | None:
    if not view.play.stakes.is_house_limit:
        return None
    words = (action.verb.capitalize() for action in view.options().offered)
    return el(
        "p.note.meanings", (el("span", el("b", word), f": {BETTING_WORDS[word].lower()}. ") for word in words)
    )
