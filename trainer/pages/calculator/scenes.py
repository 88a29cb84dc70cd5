"""The calculator: a deck to pick from, every keep, and a showdown."""

from collections.abc import Sequence
from typing import Literal

from engine.cards.card import (
    HAND_SIZE,
    JOKER,
    RANKS,
    SUIT_NAMES,
    Cards,
    make_card,
    to_codes,
    without,
)
from engine.cards.names import short_name, showdown_call
from engine.cards.ranking import Category, arranged
from engine.cards.rules import DRAW_LIMIT_TEXTS, RULE_SETS, TIE_TEXTS, Rules
from engine.cards.showdown import Showdown
from engine.odds.keep_odds import outs
from engine.odds.scoring import Scoring
from lessons.grading.books import books_allow, books_keeps
from lessons.grading.calculator import KeepRow, SortBy, keep_rows
from lessons.stored.events import Event
from lessons.wording.goals import keeping
from lessons.wording.numbers import fraction, one_in, percent, plural
from trainer.felt.cards import deck_tile, hand, minis, picked_hand, prose, sorted_minis, while_marked
from trainer.felt.inputs import button, grid
from trainer.felt.nodes import BLANK_LINE, Child, Node, Scene, el, meter, note, panel, table, when
from trainer.parts.calculator_address import Calculation, keep_text
from trainer.parts.odds_tables import outcomes_table

_PROMPT = "Pick five cards"
_BEST = {
    SortBy.POINTS: "Best for points",
    SortBy.IMPROVE: "Likeliest to improve",
    SortBy.TABLE: "Best at a table (estimate)",
    SortBy.WIN: "Best if nobody ever folds (estimate)",
}
_HEADINGS = {SortBy.POINTS: "Points", SortBy.IMPROVE: "Improves", SortBy.TABLE: "Pots", SortBy.WIN: "Wins"}


class SetQuery(Event, tag="set"):
    name: Literal["keep", "versus", "sort"]
    value: str


def terms(rules: Rules, scoring: Scoring) -> str:
    """Describes the rules and the scoring in words. Rules that have no name are spelled out."""
    named = rules.label
    if rules.name not in RULE_SETS:
        named += f" ({TIE_TEXTS[rules.ties]}; {DRAW_LIMIT_TEXTS[rules.draw_limit]})".lower()
    return f"{named}, scored by “{scoring.name}”"


def picker_and_keeps(deal: Cards, asked: Calculation) -> Scene:
    """Returns the deck to pick five cards from and, once there is a deal, the odds of each way to keep it."""
    key = f"{asked.rules.wild}:{to_codes(deal)}"  # Marks on one deck may not exist on another.
    if not deal:
        return Scene(_picker(asked.rules), key, _PROMPT)
    rows = keep_rows(deal, asked.rules, asked.points, asked.win, asked.order)
    chosen = _row_of(asked.keep, rows)
    name = short_name(deal, asked.rules)
    # The best keep is named beside the deck, since on a phone the list of keeps is far below.
    best = el("p", prose(_best_keep_said(deal, rows[0].odds.keep, asked)))
    picker = _picker(asked.rules, while_marked(deal, el("h2", name), best))
    keeps = while_marked(deal, _keeps(deal, rows, chosen, asked))
    said = f"{name}. Showing {keeping(chosen.odds.keep)}."
    return Scene(el(".stack", picker, keeps), key, said, marks=deal)


def _best_keep_said(deal: Cards, best: Cards, asked: Calculation) -> str:
    """Names the best keep and, where the lessons teach another one for the table, says that it is fine."""
    said = f"{_BEST[asked.order]}: {keeping(best)}."
    if asked.order == SortBy.TABLE and not books_allow(deal, best, asked.rules):
        said += f" The usual advice, {keeping(books_keeps(deal, asked.rules)[0])}, is fine too."
    return said


def _keeps(deal: Cards, rows: Sequence[KeepRow], chosen: KeepRow, asked: Calculation) -> Node:
    versus = _row_of(asked.versus, [row for row in rows if row is not chosen])
    listing = panel(
        f"All {len(rows)} keeps",
        el(".scroll", _keep_table(deal, rows, chosen, versus, asked.order)),
        note("Tap a keep to chart it, or “vs” to compare."),
    )
    about = note(
        f"{asked.rules.label}; {asked.points.scoring.name}. Points and chances to improve are exact. "
        f"Pots and wins are estimates for 100 hands against {plural(asked.win.opponents, 'opponent')}: "
        "pots from players who paid to draw, and wins over any five cards."
    )
    charts = el(".stack", _outcomes(deal, chosen, asked.rules), _side_by_side(chosen, versus))
    return el(".halves", el(".stack", listing, about), charts)


def _row_of(keep: Cards | None, rows: Sequence[KeepRow]) -> KeepRow:
    """Returns the row for this keep, or else the first row."""
    return next((row for row in rows if keep is not None and set(row.odds.keep) == set(keep)), rows[0])


def _picker(rules: Rules, answer: Node | None = None) -> Node:
    cards = [make_card(rank, suit) for suit in reversed(range(len(SUIT_NAMES))) for rank in RANKS]
    if JOKER in rules.wild.deck:
        cards.append(JOKER)
    tiles = (deck_tile(each, rules.wild) for each in cards)
    return el(
        ".felt.picker",
        el(".stack", answer, el("h2.prompt", _PROMPT), el("p.prompt", BLANK_LINE), picked_hand()),
        grid(el(".deck", tiles, role="group", aria_label="The deck")),
    )


def _figures(row: KeepRow) -> list[str]:
    return [f"{row.odds.value:,.3f}", percent(row.odds.improve), f"{100 * row.pots:.1f}", percent(row.win)]


def _keep_table(
    deal: Cards, rows: Sequence[KeepRow], chosen: KeepRow, versus: KeepRow, order: SortBy
) -> Node:
    def pick(label: Child, event: SetQuery, lit: bool, spoken: str) -> Node:
        node = button(label, event, style=".cell", soft=True)
        node["attributes"] |= {"aria-pressed": str(lit).lower(), "aria-label": spoken}
        return node

    def line(row: KeepRow) -> list[Child]:
        keep, words = row.odds.keep, keeping(row.odds.keep)
        cards = minis(deal, faded=without(deal, keep))
        return [
            pick(cards, SetQuery("keep", keep_text(keep)), row is chosen, words),
            *_figures(row),
            pick("vs", SetQuery("versus", keep_text(keep)), row is versus, f"vs {words}"),
        ]

    sorters = [
        pick(f"{text} ↓" if name == order else text, SetQuery("sort", name), name == order, f"Sort by {text}")
        for name, text in _HEADINGS.items()
    ]
    listing = table(["Keep", *sorters, el("span.unseen", "Compare")], map(line, rows), ".keeps")
    head, body = listing["children"]
    return listing | {"children": [head, grid(body)]}


def _outcomes(deal: Cards, row: KeepRow, rules: Rules) -> Node:
    odds = row.odds
    lines = (
        [
            category.label,
            [percent(odds.chance(category), 2), meter(odds.chance(category))],
            fraction(count, odds.draws),
            one_in(odds.chance(category)),
        ]
        for category in reversed(Category)
        if (count := odds.counts[category])
    )
    return panel(
        f"Where {keeping(odds.keep)} ends up",
        table(("Hand", "Chance", "Exactly", "About"), lines, ".chart"),
        _outs(deal, odds.keep, rules) if len(odds.keep) == HAND_SIZE - 1 else None,
        style=".outcomes",
    )


def _outs(deal: Cards, keep: Cards, rules: Rules) -> list[Node]:
    found = outs(deal, keep, rules.wild)
    return [
        el("h3", f"{plural(sum(map(len, found.values())), 'out')}: the cards that improve the hand"),
        *(el("p", f"{category.label}: ", minis(cards)) for category, cards in found.items()),
    ]


def _side_by_side(first: KeepRow, second: KeepRow) -> Node:
    names = "Points on average", "Improves", "Pots in 100 hands (estimate)", "Wins (estimate)"
    totals = list(zip((el("b", name) for name in names), _figures(first), _figures(second), strict=True))
    keeps = first.odds, second.odds
    headings = [sorted_minis(each.keep) for each in keeps]
    return panel("Side by side", outcomes_table(keeps, headings, totals), style=".versus")


def showdown_scene(hands: Sequence[Cards], result: Showdown, rules: Rules) -> Scene:
    def shown(seat: int, cards: Cards) -> Node:
        won = seat in result.winners
        return el(
            ".shown" + when(won, "winner"),
            el("p", el("b", "★ " if won else "", f"Hand {seat + 1}: "), showdown_call(cards, rules)),
            hand(arranged(cards, rules.wild), wild=rules.wild, framed=result.deciding),
        )

    tiles = el(".tiles", (shown(seat, cards) for seat, cards in enumerate(hands)))
    legend = note(f"Green frames mark the cards that decide. {rules.label}.")
    felt = el(".felt", el("h2", result.headline), el("p", result.reason), tiles, legend)
    return Scene(felt, announce=f"{result.headline}. {result.reason}")
