"""Builds the nodes of a scene. Every string becomes a text node in the browser, so it can't be markup."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any, TypeAlias

from engine.cards.card import HAND_SIZE, JOKER, PLAIN_DECK, Card, Cards, card_name, code, symbols
from engine.cards.rules import Wild
from lessons.stored.events import Event, GameEvent, Start
from lessons.stored.values import to_data
from trainer.shell.menu import Go

Node = dict[str, Any]
"""An element as it is sent to the browser. Build one only here, and never change one: many are shared."""
BLANK_LINE = "\u00a0"
"""A non-breaking space, which keeps an empty line from losing its height."""
Child: TypeAlias = Node | str | Iterable["Child"] | None

_CHIPS = (500, 100, 25, 5, 1)
_TALLEST_PILE, _MOST_PILES = 7, 3
_BY_SYMBOL = {symbols([each]): each for each in (*PLAIN_DECK, JOKER)}
_CARD = "|".join(_BY_SYMBOL)
_RUN_OF_CARDS = re.compile(rf"\b((?:{_CARD})(?: (?:{_CARD}))*)")


@dataclass(frozen=True)
class Scene:
    tree: Node
    key: str = ""
    """The scene's identity. The browser keeps marks, typed text and the stopwatch until it changes."""
    announce: str = ""
    """The text that screen readers read out when the scene appears."""
    marks: Sequence[int] = ()
    frames: Sequence[Node] = ()
    """The trees to show one by one before `tree`, after the player's move. A key or a tap skips them."""

    def within(self, game: str) -> "Scene":
        """Returns the scene with `game` put before its key, so that another game's scene counts as new."""
        return replace(self, key=f"{game}:{self.key}")


def el(spec: str, *children: Child, **attributes: object) -> Node:
    """Builds an element, as in `el("p.note.lead", "text", aria_label="...")`. The default tag is div."""
    tag, classes = _read_spec(spec)
    given: dict[str, object] = {"class": classes} if classes else {}
    for name, value in attributes.items():
        if value is not None:
            given[name.replace("_", "-")] = value
    return {"tag": tag, "attributes": given, "children": _flat(children, [])}


@cache
def _read_spec(spec: str) -> tuple[str, str]:
    tag, *classes = spec.split(".")
    return tag or "div", " ".join(filter(None, classes))


def _flat(children: Iterable[Child], found: list[Node | str]) -> list[Node | str]:
    for child in children:
        if isinstance(child, (dict, str)):
            found.append(child)
        elif child is not None:
            _flat(child, found)
    return found


def when(condition: object, style: str) -> str:
    """Returns the CSS class `.style`, to add to an `el` spec, if the condition holds, and otherwise ""."""
    return f".{style}" if condition else ""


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


def grid(node: Node) -> Node:
    """Makes the node's buttons one stop for the Tab key, and lets the arrow keys move among them."""
    return node | {"grid": True}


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


@cache
def sort_button() -> Node:
    """Draws a button that sorts the big hand by rank, by suit or as dealt. The browser remembers which."""
    return el("button.action.sort", el("span.label"), _key_cap("S"), aria_keyshortcuts="S") | {
        "key": "s",
        "sorts": True,
    }


@cache
def sound_button() -> Node:
    """Draws a button that turns the sound off and on. The browser remembers which."""
    label = el("span.label", "Mute")
    return el("button.action.quiet.sound", label, _key_cap("M"), aria_keyshortcuts="M") | {
        "key": "m",
        "mutes": True,
    }


def cheer(words: Child, style: str = "") -> Node:
    """Draws good news as a heading. When it first appears, it gets a flourish and a chime."""
    return el(f"h2.cheer{style}", el("span", words))


def print_button(label: str, style: str = "") -> Node:
    """Draws a button that opens the browser's print dialog."""
    return el(f"button.action{style}", label) | {"key": "p", "prints": True}


def icon(name: str) -> Node:
    """Draws the Material Symbol of this name, in the font that the menu uses."""
    return el("span.icon", data_icon=name, aria_hidden="true")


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


def sizer(least: int, most: int, start: int, presets: Sequence[tuple[str, str, int]], bet: Node) -> Node:
    """Draws a box, a slider and preset buttons for choosing a bet's size, and the `bet` button that sends it.

    Each preset is a label, a keyboard shortcut and an amount.
    """
    buttons = (
        el("button.action.preset", label, _key_cap(key), aria_keyshortcuts=key)
        | {"key": key.lower(), "amount": amount}
        for label, key, amount in presets
    )
    box = el("input", type="text", name="amount", value=start, inputmode="numeric", aria_label="Amount")
    slider = el("input", type="range", min=least, max=most, value=start, aria_label="Amount, on a slider")
    return el(".sizer", el(".presets", buttons, el("span.entry", box | {"key": "n"})), slider, bet)


def portrait(name: str) -> Node:
    """Draws the face of the animal that a computer player is named for. Any other name gets a person's."""
    return el("span.portrait", aria_hidden="true") | {"portrait": name}


def button(label: Child, event: Event, key: str = "", style: str = "", *, soft: bool = False) -> Node:
    """Draws a button that sends `event`, with `key` as its keyboard shortcut.

    Use `soft` if the event leaves the same scene up, as a hint does: keys pressed meanwhile then still count.
    """
    node = el(f"button.action{style}", el("span.label", label), _key_cap(key), aria_keyshortcuts=key or None)
    return node | {"event": to_data(event), "key": key.lower(), "soft": soft}


def primary(label: str, event: Event, *, takes_enter: bool = True) -> Node:
    """Draws the scene's main button, which Enter presses."""
    return button(label, event, "Enter" if takes_enter else "", ".primary")


def without_primary(node: Node) -> Node:
    """Returns the tree with its main button made an ordinary one, so that another can have Enter."""
    if node.get("key") != "enter":
        children = [without_primary(each) if isinstance(each, dict) else each for each in node["children"]]
        return node | {"children": children}
    label = [each for each in node["children"] if each != _key_cap("Enter")]
    return node | el(f"{node['tag']}.action", label) | {"key": ""}


def by_marks(node: Node, labels: Sequence[str], allowed: Iterable[int]) -> Node:
    """Makes a button's label depend on which `markable` nodes are selected.

    With the selection as a bit mask, it shows `labels[mask]`, and works only if the mask is in `allowed`.
    """
    return node | {"labels": list(labels), "allowed": list(allowed)}


def link(
    label: Child,
    page: str,
    style: str = "",
    *,
    query: Mapping[str, str] | None = None,
    start: Start | Mapping[str, object] | None = None,
    key: str = "",
) -> Node:
    """Draws a link to one of the app's pages. With `start`, a game begins there with those choices."""
    event = Go(page, dict(query or {}), to_data(start))
    node = el(f"a{style}", label, _key_cap(key), aria_keyshortcuts=key or None)
    return node | {"event": to_data(event), "key": key.lower()}


def current(node: Node, is_current: bool) -> Node:
    """Marks a link as the selected one of its group, if `is_current`."""
    return node | {"attributes": node["attributes"] | {"aria-current": "true"}} if is_current else node


@cache
def _key_cap(key: str) -> Node | None:
    return el("kbd", key, aria_hidden="true") if key else None


def chips(name: str, legend: str, options: Mapping[Any, str], chosen: object) -> Node:
    """Draws a row of radio buttons. The next event carries the choice under `name`."""
    return el(
        "fieldset.chips",
        el("legend", legend),
        (
            el(
                "label",
                el("input", type="radio", name=name, value=str(value), checked=value == chosen or None),
                el("span", text),
            )
            for value, text in options.items()
        ),
    )


def entry(name: str, label: str, value: object = "", **attributes: object) -> Node:
    """Draws a field for one line of text. The next event carries the text under `name`."""
    box = el("input", type="text", name=name, value=str(value), autocomplete="off", **attributes)
    return el("label.entry", el("span", label), box)


def lines_entry(name: str, label: str, example: str) -> Node:
    """Draws a field for several lines of text, in which Enter begins a new line."""
    box = el("textarea", name=name, rows=4, placeholder=example, spellcheck="false")
    return el("label.entry", el("span", label), box)


def dropdown(name: str, label: str, options: Mapping[Any, str], chosen: object = None) -> Node:
    """Draws a drop-down list, for more options than `chips` has room for."""
    items = (
        el("option", text, value=str(value), selected=value == chosen or None)
        for value, text in options.items()
    )
    return el("label.entry", el("span", label), el("select", items, name=name))


def copyable(text: str, label: str) -> Node:
    """Draws read-only text, with a button that copies it."""
    box = el("textarea", text, readonly=True, rows=3, aria_label=label.removeprefix("Copy "))
    return el(
        ".copyable", box, el("button.action", el("span.label", label), aria_live="polite") | {"copies": True}
    )


@lru_cache(maxsize=64)
def qr_code(text: str, label: str) -> Node:
    import segno  # Imported late: few pages need it, and it would slow every launch.

    symbol = segno.make(text, micro=False)
    side, _ = symbol.symbol_size()
    dark = (
        f"M{x} {y}.5h1"
        for y, row in enumerate(symbol.matrix_iter())
        for x, is_dark in enumerate(row)
        if is_dark
    )
    return el(
        "svg.qr", el("path", d="".join(dark)), viewBox=f"0 0 {side} {side}", role="img", aria_label=label
    )


def scrolling(label: str, wide: Node) -> Node:
    """Wraps a wide table in a box that scrolls sideways, by keyboard too."""
    return el(".sideways", wide, role="region", tabindex=0, aria_label=label)


def timer(seconds: float, event: Event | None = None) -> Node:
    """Draws a countdown. It sends `event`, if there is one, when it reaches zero."""
    return el("span.timer", role="timer") | {"seconds": seconds, "expires": to_data(event)}


def details(summary: Child, *children: Child) -> Node:
    return el("details", el("summary", summary), children)


def stepper(steps: Sequence[Node]) -> Node:
    """Shows one step at a time, with Previous and Next buttons that work without the server."""
    back, on = (
        el("button.action", label, _key_cap(key), aria_keyshortcuts=key) | {"key": key.lower(), "turn": turn}
        for label, key, turn in (("‹ Previous", "P", -1), ("Next step ›", "N", 1))
    )
    return el(".stepper", steps, el(".actions", back, el("span.count"), on), aria_live="polite") | {
        "stepper": True
    }


def table(headings: Sequence[Child], rows: Iterable[Iterable[Child]], style: str = "") -> Node:
    head = el("thead", el("tr", (el("th", heading, scope="col") for heading in headings)))
    return el(
        f"table{style}", head, el("tbody", (el("tr", (el("td", cell) for cell in row)) for row in rows))
    )


def meter(share: float, style: str = "") -> Node:
    return el(f"span.meter{style}", share_bar(share), aria_hidden="true")


def share_bar(share: float, style: str = "", label: Child = None) -> Node:
    """Draws a bar whose width is `share`, from 0 to 1, of its parent's."""
    return el(f"span{style}", label) | {"width": round(share, 4)}


def column(share: float, style: str = "", label: Child = None) -> Node:
    """Draws a bar whose height is `share`, from 0 to 1, of its parent's."""
    return el(f".column{style}", label) | {"height": round(share, 4)}


class Marked(GameEvent, tag="marked"):
    """The event that the browser sends when a full set of cards becomes selected, or stops being full."""
