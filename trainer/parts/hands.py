"""Draws the ranking of hands, a scoring's points, and the name of a final hand."""

from functools import lru_cache

from engine.cards.card import Cards, from_codes
from engine.cards.names import sentence_case
from engine.cards.ranking import Category, categories, made
from engine.cards.rules import Rules, Wild
from engine.odds.scoring import ScoreRow, Scoring
from lessons.wording.hands import MEANINGS, example_of
from trainer.felt.cards import minis
from trainer.felt.inputs import current
from trainer.felt.nodes import Node, cheer, el, note, panel

ROYAL = from_codes("Ts Js Qs Ks As")


def scoring_panel(scoring: Scoring, rules: Rules, held: Cards = ()) -> Node:
    """Draws a scoring's rows with their points, and lights the row that pays the held hand."""
    paying = scoring.paying_row(held, rules.wild) if held else None
    items = [current(item, bool(held) and row == paying) for row, item in _scoring_items(scoring, rules.wild)]
    return panel(scoring.name, el("ol.ladder", items), style=".side")


@lru_cache(maxsize=128)
def _scoring_items(scoring: Scoring, wild: Wild) -> list[tuple[ScoreRow | None, Node]]:
    """Returns each row of a scoring with its list item, highest first, and then an item for no score."""

    def item(label: str, points: int) -> Node:
        return el("li", el("span", label), el("b", f"{points:,}"))

    rows = sorted(scoring.possible_rows(wild), key=lambda row: (row.points, row.hand or 0), reverse=True)
    lowest = "High card" if len(rows) == len(categories(wild)) - 1 and scoring.is_plain else "Anything else"
    return [*((row, item(row.label, row.points)) for row in rows), (None, item(lowest, 0))]


def ranking_list() -> Node:
    rows = (
        el(
            "li",
            el(".row.apart", el("b", category.label), minis(example_of(category, Wild.JOKER))),
            note(sentence_case(MEANINGS[category])),
        )
        for category in reversed(Category)
    )
    return el("ol.lines", rows)


def is_big(cards: Cards, wild: Wild) -> bool:
    """Says whether a hand earns a cheer: at least a straight or, with wild cards, a full house."""
    return made(cards, wild).category >= (Category.FULL_HOUSE if wild.cards else Category.STRAIGHT)


def hand_made(name: str, cards: Cards, wild: Wild, score: int) -> Node:
    """Draws the name of a final hand with its points, and cheers a big one."""
    words = [name, el("span.gain", f"+{score:,}")]
    return cheer(words) if is_big(cards, wild) else el("h2", words)
