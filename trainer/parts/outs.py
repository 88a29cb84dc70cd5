"""Draws the whole deck, with a draw's outs lit."""

from engine.cards.card import HAND_SIZE, RANKS, Cards, make_card, symbols
from lessons.wording.numbers import plural
from trainer.felt.cards import tile
from trainer.felt.nodes import Node, el, note, when


def lit_deck(held: Cards, outs: Cards) -> Node:
    rows = ([make_card(rank, suit) for rank in RANKS] for suit in reversed(range(4)))
    tiles = (
        tile(card, when(card in outs, "out") + when(card in held, "held")) for row in rows for card in row
    )
    thrown = " One of the rest is the card that you threw away." if len(held) < HAND_SIZE else ""
    return el(
        ".outs",
        el(".whole-deck", tiles, role="img", aria_label=f"The outs: {symbols(outs)}"),
        note(f"{plural(len(outs), 'out')}, lit. The gaps are the cards that you hold.{thrown}"),
    )
