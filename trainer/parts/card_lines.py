"""Draws a strategy card's numbered rules ("lines") for what to keep, for the screen and for paper."""

from collections.abc import Callable, Iterator
from itertools import groupby
from random import Random

from engine.cards.card import Cards, without
from engine.odds.goals import TABLE, WinGoal
from engine.strategy.card import StrategyCard
from engine.strategy.words import group_heading, line_choice, line_draw, line_name
from lessons.grading.card.report import Report
from lessons.grading.card.shelf import cards_for
from lessons.questions.lookalikes import resuited
from lessons.wording.numbers import deals_in, plural
from trainer.felt.cards import minis
from trainer.felt.nodes import Child, Node, el
from trainer.parts.strategy_address import CardChoice


def card_of(choice: CardChoice) -> StrategyCard:
    cards = cards_for(choice.rules, choice.goal)
    return cards.full if choice.full else cards.short


def card_title(choice: CardChoice) -> str:
    if choice.for_points:
        return f"What to keep for {choice.points.scoring.name}"
    against = f"against {plural(choice.people.opponents, 'opponent')}"
    if isinstance(choice.people, WinGoal):
        return f"What to keep {against} if nobody ever folds"
    return "What to keep at a table" if choice.people == TABLE else f"What to keep {against}"


def kept_of(deal: Cards, keep: Cards) -> Node:
    """Draws a deal as small cards: first those that are kept, and then the rest, faded."""
    thrown = without(deal, keep)
    return minis((*without(deal, thrown), *thrown), faded=thrown)


def card_lines(
    card: StrategyCard, priced: Report, drill: Callable[[int], Node] | None = None
) -> Iterator[Child]:
    for held, group in groupby(range(len(card.lines)), key=lambda place: card.lines[place].held):
        places = list(group)
        if heading := group_heading(held, card.wild):
            yield el("h3", heading)
        yield el(
            "ol.card-lines", (_line(card, priced, place, drill) for place in places), start=places[0] + 1
        )


def _line(card: StrategyCard, priced: Report, place: int, drill: Callable[[int], Node] | None) -> Node:
    line, about = card.lines[place], priced.lines[place]
    choice = line_choice(line) if about.has_choice else ""
    example = resuited(about.examples[0], Random(place)) if about.examples else None
    return el(
        "li",
        el("span.number", str(place + 1), aria_hidden="true"),
        el(
            "p.says",
            el("b", line_name(card, place)),
            f": {line_draw(card, place)}.",
            el("span.note", f" {choice}") if choice else None,
        ),
        el("span.shows", kept_of(*example) if example else None, el("span.note", deals_in(about.chance))),
        drill(place) if drill and example else None,
    )
