"""Draws odds: tables of keeps, and the whole deck with a draw's outs lit."""

from collections.abc import Sequence

from engine.cards.card import HAND_SIZE, RANKS, Cards, make_card, symbols
from engine.cards.ranking import Category
from engine.cards.rules import Rules
from engine.odds.goals import Goal
from engine.odds.keep_odds import KeepOdds
from lessons.grading.explanations.contenders import contenders
from lessons.wording.goals import worth_heading
from lessons.wording.numbers import percent, plural
from trainer.felt.cards import sorted_minis, tile
from trainer.felt.nodes import Child, Node, details, el, meter, note, table, when


def outcomes_table(
    keeps: Sequence[KeepOdds], headings: Sequence[Child], totals: Sequence[Sequence[Child]]
) -> Node:
    """Draws a table of how often each keep ends as each kind of hand."""
    reached = [category for category in reversed(Category) if any(each.counts[category] for each in keeps)]

    def cell(each: KeepOdds, category: Category) -> Child:
        chance = each.chance(category)
        return [percent(chance) if chance else "–", meter(chance, when(each is not keeps[0], "other"))]

    rows = ([category.label, *(cell(each, category) for each in keeps)] for category in reached)
    return table(("Ends as", *headings), [*rows, *totals], ".even")


def contenders_table(deal: Cards, rules: Rules, goal: Goal) -> Node:
    """Draws a hint's table of the best keep and its main rivals, each with its worth for the goal."""
    rows = (
        [sorted_minis(each.keep), [each.figure, meter(each.share, when(place, "other"))]]
        for place, each in enumerate(contenders(deal, rules, goal))
    )
    return table(("Keep", worth_heading(goal)), rows, ".contenders")


def hint_panel(deal: Cards, rules: Rules, goal: Goal) -> Node:
    return el(".panel.hint", details("The likeliest keeps", contenders_table(deal, rules, goal)))


def lit_deck(held: Cards, outs: Cards) -> Node:
    rows = ([make_card(rank, suit) for rank in RANKS] for suit in reversed(range(4)))
    tiles = (
        tile(card, when(card in outs, "out") + when(card in held, "gone")) for row in rows for card in row
    )
    thrown = " One of the rest is the card that you threw away." if len(held) < HAND_SIZE else ""
    return el(
        ".outs",
        el(".whole-deck", tiles, role="img", aria_label=f"The outs: {symbols(outs)}"),
        note(f"{plural(len(outs), 'out')}, lit. The gaps are the cards that you hold.{thrown}"),
    )
