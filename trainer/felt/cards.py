"""Builds the nodes for cards, chips and players' faces."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from engine.cards.card import HAND_SIZE, JOKER, PLAIN_DECK, Card, Cards, card_name, code, symbols
from engine.cards.rules import Wild
from lessons.stored.events import GameEvent
from trainer.felt.nodes import Child, Node, el, when

_CHIPS = (500, 100, 25, 5, 1)
_TALLEST_PILE, _MOST_PILES = 7, 3
_BY_SYMBOL = {symbols([each]): each for each in (*PLAIN_DECK, JOKER)}
_CARD = "|".join(_BY_SYMBOL)
_RUN_OF_CARDS = re.compile(rf"\b((?:{_CARD})(?: (?:{_CARD}))*)")


@lru_cache(maxsize=1024)
def card(which: Card, style: str = "", *, wild: Wild = Wild.NONE, mark: int | None = None) -> Node:
    """Draws a card face up. With `mark`, it is a button that the player can select, as in `markable`."""
    face = {"face": code(which), "wild": _is_starred(which, wild)}
    if mark is None:
        return el(f".card{style}", role="img", aria_label=card_name(which)) | face
    return markable(el(f"button.card{style}", aria_label=card_name(which)) | face, mark)


def _is_starred(which: Card, wild: Wild) -> bool:
    return which in wild.cards and which != JOKER


def markable(node: Node, mark: int) -> Node:
    """Returns the node made selectable ("marked") by a tap or by the number key `mark + 1`.

    The next event carries the `mark` of each selected node, in the order in which they were selected.
    """
    return node | {"mark": mark}


def deck_tile(which: Card, wild: Wild) -> Node:
    """Draws a small card that the player can select for a `picked_hand`. Events report it by its `Card`."""
    small = el("button.mini", aria_label=card_name(which))
    return markable(small, which) | {
        "mini": code(which),
        "wild": _is_starred(which, wild),
        "limit": HAND_SIZE,
    }


def tile(which: Card, style: str = "") -> Node:
    """Draws a small card with no label for screen readers, as part of a picture that has its own."""
    return el(f"span.mini{style}") | {"mini": code(which)}


def tally_marks(hits: Sequence[bool]) -> Node:
    """Draws a dot for each try, lit if it was a hit."""
    return el(".tally", aria_hidden="true") | {"hits": "".join("1" if hit else "0" for hit in hits)}


def picked_hand() -> Node:
    """Draws a hand that the browser fills with the selected `deck_tile`s, and card backs for the rest."""
    return el(".hand.picked") | {"places": HAND_SIZE}


def while_marked(marks: Sequence[int], *children: Child) -> Node:
    """Wraps children that show only while exactly the `markable` nodes in `marks` are selected."""
    return el(".while-marked", children) | {"forMarks": list(marks)}


@cache
def card_back() -> Node:
    return el(".card.back")


def hand(
    cards: Cards,
    style: str = "",
    *,
    wild: Wild = Wild.NONE,
    framed: Cards = (),
    fresh: Cards = (),
    dimmed: Cards = (),
    markable: bool = False,
) -> Node:
    """Draws a row of cards: `framed` ones get a green frame, `fresh` ones fly in, and `dimmed` ones fade.

    With `markable`, the player can select them. `style` may hold `.big`, `.still` or `.drawn`.
    """
    return el(
        f".hand{style}",
        (
            card(
                each,
                when(each in framed, "framed")
                + when(each in fresh, "fresh")
                + when(each in dimmed, "dimmed"),
                wild=wild,
                mark=place if markable else None,
            )
            for place, each in enumerate(cards)
        ),
    )


def emphasised(text: str) -> list[Child]:
    """Draws text as `prose` does, with whatever stands between `**` and `**` in bold."""
    return [
        el("b", prose(piece)) if place % 2 else prose(piece) for place, piece in enumerate(text.split("**"))
    ]


def minis(cards: Cards, faded: Cards = ()) -> Node:
    """Draws cards small enough for a line of text, or the word "nothing" if there are none."""
    return el("span.minis", [_mini(each, each in faded) for each in cards] or "nothing")


def sorted_minis(cards: Cards) -> Node:
    """Draws small cards, the highest first."""
    return minis(tuple(sorted(cards, reverse=True)))


@cache
def _mini(which: Card, faded: bool) -> Node:
    small = el("span.mini" + when(faded, "faded"), role="img", aria_label=card_name(which))
    return small | {"mini": code(which)}


def prose(text: str) -> list[Node | str]:
    """Turns the cards named in a sentence, such as "A♠ K♥", into small cards. It is for our own text only."""
    pieces = _RUN_OF_CARDS.split(text)
    # Splitting on a group leaves the runs at the odd places.
    return [
        minis(tuple(_BY_SYMBOL[word] for word in piece.split())) if place % 2 else piece
        for place, piece in enumerate(pieces)
    ]


@lru_cache(maxsize=512)
def pile(amount: int) -> Node | None:
    """Draws an amount as up to three columns of chips, the most valuable first, or returns None for 0."""
    columns, left = [], amount
    # The dearest chip that is used comes at least twice, so that more points look like more chips.
    for worth in (each for each in _CHIPS if 2 * each <= amount or each == 1):
        count, left = divmod(left, worth)
        if count:
            columns.append(el(f"span.of-{worth}", (el("i") for _ in range(min(count, _TALLEST_PILE)))))
    return el("span.pile", columns[:_MOST_PILES], aria_hidden="true") if columns else None


def portrait(name: str) -> Node:
    """Draws the face of the animal that a computer player is named for. Any other name gets a person's."""
    return el("span.portrait", aria_hidden="true") | {"portrait": name}


class Marked(GameEvent, tag="marked"):
    """The event that the browser sends when a full set of cards becomes selected, or stops being full."""
