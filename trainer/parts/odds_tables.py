"""Draws tables of keeps and their odds."""

from collections.abc import Sequence

from engine.cards.card import Cards
from engine.cards.ranking import Category
from engine.cards.rules import Rules
from engine.odds.goals import Goal
from engine.odds.keep_odds import KeepOdds
from lessons.grading.explanations.contenders import contenders
from lessons.wording.goals import worth_heading
from lessons.wording.numbers import percent
from trainer.felt.cards import sorted_minis
from trainer.felt.nodes import Child, Node, details, el, meter, table


def outcomes_table(
    keeps: Sequence[KeepOdds], headings: Sequence[Child], totals: Sequence[Sequence[Child]]
) -> Node:
    """Draws a table of how often each keep ends as each kind of hand."""
    reached = [category for category in reversed(Category) if any(each.counts[category] for each in keeps)]

    def cell(each: KeepOdds, category: Category, first: bool) -> Child:
        chance = each.chance(category)
        return [percent(chance) if chance else "–", meter(chance, "" if first else ".other")]

    rows = (
        [category.label, *(cell(each, category, each is keeps[0]) for each in keeps)] for category in reached
    )
    return table(("Ends as", *headings), [*rows, *totals], ".even")


def contenders_table(deal: Cards, rules: Rules, goal: Goal) -> Node:
    """Draws a hint's table of the best keep and its main rivals, each with its worth for the goal."""
    rows = (
        [
            sorted_minis(each.keep),
            [each.figure, meter(each.share, ".other" if place else "")],
        ]
        for place, each in enumerate(contenders(deal, rules, goal))
    )
    return table(("Keep", worth_heading(goal)), rows, ".contenders")


def hint_panel(deal: Cards, rules: Rules, goal: Goal) -> Node:
    return el(".panel.hint", details("The likeliest keeps", contenders_table(deal, rules, goal)))
