"""Draws lists of hands: the ranking, a scoring's points, and a showdown."""

from collections.abc import Sequence
from functools import cache, lru_cache

from engine.cards.card import Cards, from_codes
from engine.cards.names import sentence_case, showdown_call
from engine.cards.ranking import Category, arranged, categories, made
from engine.cards.rules import Rules, Wild
from engine.cards.showdown import Showdown
from engine.odds.scoring import ScoreRow, Scoring
from lessons.wording.hands import MEANINGS, example_of
from trainer.felt.nodes import Node, cheer, current, el, hand, minis, when

ROYAL = from_codes("Ts Js Qs Ks As")


def ladder(scoring: Scoring, rules: Rules, held: Cards = ()) -> Node:
    """Draws a scoring's rows with their points, and lights the row that pays the held hand."""
    paying = scoring.paying_row(held, rules.wild) if held else None
    items = [current(rung, bool(held) and row == paying) for row, rung in _rungs(scoring, rules.wild)]
    return el(".panel.side", el("h3", scoring.name), el("ol.ladder", items))


@lru_cache(maxsize=128)
def _rungs(scoring: Scoring, wild: Wild) -> list[tuple[ScoreRow | None, Node]]:
    """Returns each row of a scoring with its list item, highest first, and then an item for no score."""

    def rung(label: str, points: int) -> Node:
        return el("li", el("span", label), el("b", f"{points:,}"))

    rows = sorted(scoring.possible_rows(wild), key=lambda row: (row.points, row.hand or 0), reverse=True)
    lowest = "High card" if len(rows) == len(categories(wild)) - 1 and scoring.is_plain else "Anything else"
    return [*((row, rung(row.label, row.points)) for row in rows), (None, rung(lowest, 0))]


def hand_ladder(held: Cards, wild: Wild) -> Node:
    """Draws the list of what beats what, and lights the held hand's place in it."""
    return _ladder_lit_at(made(held, wild).category, wild)


@cache
def _ladder_lit_at(lit: Category, wild: Wild) -> Node:
    items = (
        el("li", f"{place}. {category.label}", aria_current="true" if category == lit else None)
        for place, category in enumerate(reversed(categories(wild)), 1)
    )
    return el(".panel.side", el("h3", "What beats what"), el("ol.ladder", items))


def ranking_list() -> Node:
    rows = (
        el(
            "li",
            el(".row.apart", el("b", category.label), minis(example_of(category, Wild.JOKER))),
            el("p.note", sentence_case(MEANINGS[category])),
        )
        for category in reversed(Category)
    )
    return el("ol.lines", rows)


def shown_hands(hands: Sequence[Cards], result: Showdown, rules: Rules, label: str = "Hand {}: ") -> Node:
    def one(seat: int, cards: Cards) -> Node:
        won = seat in result.winners
        return el(
            ".shown" + when(won, "winner"),
            el("p", el("b", "★ " if won else "", label.format(seat + 1)), showdown_call(cards, rules)),
            hand(arranged(cards, rules.wild), wild=rules.wild, framed=result.deciding),
        )

    return el(".tiles", (one(seat, cards) for seat, cards in enumerate(hands)))


def is_big(cards: Cards, wild: Wild) -> bool:
    """Says whether a hand is rare enough to cheer. Wild cards make straights and flushes common."""
    return made(cards, wild).category >= (Category.FULL_HOUSE if wild.cards else Category.STRAIGHT)


def hand_made(name: str, cards: Cards, wild: Wild, score: int) -> Node:
    """Draws the name of a final hand with its points, and cheers a big one."""
    words = [name, el("span.gain", f"+{score:,}")]
    return cheer(words) if is_big(cards, wild) else el("h2", words)
