"""The one page that prints: the card, the rankings and the betting words."""

from engine.cards import from_codes
from engine.names import uncapitalised
from engine.ranking import categories
from engine.rules import DRAW_LIMIT_TEXTS, TIE_TEXTS
from engine.strategy.card import StrategyCard
from engine.strategy.words import HOW_TO_READ, word_notes
from lessons.grading.card.report import Report
from lessons.wording.betting_words import BETTING_WORDS
from lessons.wording.hands import EXAMPLES
from lessons.wording.numbers import share_kept
from trainer.felt.nodes import Node, el, minis, when
from trainer.pages.strategy.lines import card_lines, card_title
from trainer.parts.strategy_address import CardChoice

# With more lines than these, they stand in two columns; and then lose their examples.
_MOST_IN_ONE_COLUMN, _MOST_WITH_EXAMPLES = 14, 28


def sheet(choice: CardChoice, card: StrategyCard, priced: Report) -> Node:
    rules, length = choice.rules, len(card.lines)
    rankings = (
        el("li", el("b", category.label), minis(from_codes(EXAMPLES[category])))
        for category in reversed(categories(rules.wild))
    )
    words = (el("li", el("b", word), el("span", meaning)) for word, meaning in BETTING_WORDS.items())
    estimate = "" if choice.for_points else " (estimate)"
    return el(
        ".sheet" + when(length > _MOST_IN_ONE_COLUMN, "long") + when(length > _MOST_WITH_EXAMPLES, "dense"),
        el("h1", f"Five card draw: {uncapitalised(card_title(choice))}"),
        el("p", HOW_TO_READ),
        el(".columns", card_lines(card, priced)),
        el(
            "p.note",
            word_notes(card),
            f" This card keeps {share_kept(priced.kept)} of perfect play{estimate}.",
        ),
        el(
            ".sides",
            el("", el("h2", "The hands, best first"), el("ol.pairs", rankings)),
            el("", el("h2", "Betting words"), el("ul.pairs", words)),
        ),
        el(
            "p.note",
            f"{rules.label}. {DRAW_LIMIT_TEXTS[rules.draw_limit]}. ",
            f"Equal hands: {uncapitalised(TIE_TEXTS[rules.ties])}.",
        ),
    )
