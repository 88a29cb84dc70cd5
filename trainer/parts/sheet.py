"""The sheet to print for a home game."""

from engine.cards.names import uncapitalised
from engine.cards.ranking import categories
from engine.cards.rules import DRAW_LIMIT_TEXTS, WILD_TEXTS, Rules, Ties
from engine.strategy.card import StrategyCard
from engine.strategy.words import HOW_TO_READ
from lessons.grading.card.report import report
from lessons.wording.glossary import BETTING_WORDS
from lessons.wording.hands import example_of
from lessons.wording.numbers import share_kept
from trainer.felt.cards import minis
from trainer.felt.nodes import Node, el, note, when
from trainer.parts.card_lines import card_lines, card_of, card_title
from trainer.parts.strategy_address import CardChoice

# With more lines and headings than the first, a card takes two columns; than the second, it drops examples.
_MOST_IN_ONE_COLUMN, _MOST_WITH_EXAMPLES = 12, 26


def layout(card: StrategyCard) -> str:
    """Returns the CSS classes that fit a strategy card of this length on one printed page."""
    length = len(card.lines) + len({line.held for line in card.lines} - {0})
    return when(length > _MOST_IN_ONE_COLUMN, "long") + when(length > _MOST_WITH_EXAMPLES, "dense")


def sheet(choice: CardChoice) -> Node:
    """Draws the page to print: the strategy card, the hand rankings and the betting words."""
    rules, card = choice.rules, card_of(choice)
    priced = report(card, rules, choice.goal)
    rankings = (
        el("li", el("b", category.label), minis(example_of(category, rules.wild)))
        for category in reversed(categories(rules.wild))
    )
    words = (el("li", el("b", word), el("span", meaning)) for word, meaning in BETTING_WORDS.items())
    estimate = "" if choice.for_points else " (estimate)"
    return el(
        ".sheet" + layout(card),
        el("h1", f"Five card draw: {uncapitalised(card_title(choice))}"),
        el("p", el("b", f"{WILD_TEXTS[rules.wild]}. ") if rules.wild.cards else None, HOW_TO_READ),
        el(".columns", card_lines(card, priced)),
        note(priced.notes, f" These lines are worth {share_kept(priced.kept)} of perfect play{estimate}."),
        el(
            ".sides",
            el("", el("h2", "The hands, best first"), el("ol.pairs", rankings)),
            el("", el("h2", "Betting words"), el("ul.pairs", words)),
        ),
        note(f"{rules.label}. {DRAW_LIMIT_TEXTS[rules.draw_limit]}. ", _equal_hands(rules)),
    )


def _equal_hands(rules: Rules) -> str:
    others = "don't count" if rules.ties == Ties.SUIT else "decide, from the highest down"
    last = (
        "spades win, then hearts, diamonds, clubs; many tables split the pot"
        if rules.suits_break_ties
        else "the pot is split"
    )
    return f"Between equal pairs or sets, the other cards {others}. If hands are still equal, {last}."
