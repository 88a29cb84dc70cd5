"""The parts of a scene. Every string becomes a text node in the browser, so it can never be markup."""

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
"""What goes to the browser. Make one only with the functions here, and never change one: many are shared."""
BLANK_LINE = "\u00a0"
"""Keeps the height of a line that has nothing to say."""
Child: TypeAlias = Node | str | Iterable["Child"] | None

_BY_SYMBOL = {symbols([each]): each for each in (*PLAIN_DECK, JOKER)}
_CARD = "|".join(_BY_SYMBOL)
_RUN_OF_CARDS = re.compile(rf"\b((?:{_CARD})(?: (?:{_CARD}))*)")


@dataclass(frozen=True)
class Scene:
    tree: Node
    key: str = ""
    """Marks, fields and the stopwatch last for as long as this stays the same."""
    announce: str = ""
    """Read out by screen readers."""
    marks: Sequence[int] = ()
    frames: Sequence[Node] = ()
    """Shown one by one before `tree`, when the scene answers an action. A key or a tap skips them."""

    def within(self, game: str) -> "Scene":
        return replace(self, key=f"{game}:{self.key}")


def el(spec: str, *children: Child, **attributes: object) -> Node:
    """`el("p.note.lead", "text", aria_label="...")`. With no tag, it is a div."""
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
    """A class for an `el` spec, if the condition holds."""
    return f".{style}" if condition else ""


@lru_cache(maxsize=1024)
def card(which: Card, style: str = "", *, wild: Wild = Wild.NONE, mark: int | None = None) -> Node:
    """With `mark`, a button that the player toggles."""
    face = {"face": code(which), "wild": _is_starred(which, wild)}
    if mark is None:
        return el(f".card{style}", role="img", aria_label=card_name(which)) | face
    return markable(el(f"button.card{style}", aria_label=card_name(which)) | face, mark)


def _is_starred(which: Card, wild: Wild) -> bool:
    return which in wild.cards and which != JOKER


def markable(node: Node, mark: int) -> Node:
    """Toggled by a tap or by the key `mark + 1`. The next event carries the marks in the order made."""
    return node | {"mark": mark}


def deck_tile(which: Card, wild: Wild) -> Node:
    """A card to pick for a `picked_hand`. Its mark is the card itself."""
    small = el("button.mini", aria_label=card_name(which))
    return markable(small, which) | {
        "mini": code(which),
        "wild": _is_starred(which, wild),
        "limit": HAND_SIZE,
    }


def tile(which: Card, style: str = "") -> Node:
    """One small card of a picture that has a label of its own."""
    return el(f"span.mini{style}") | {"mini": code(which)}


def tally_marks(hits: Sequence[bool]) -> Node:
    """A dot for each try, lit if it was a hit."""
    return el(".tally", aria_hidden="true") | {"hits": "".join("1" if hit else "0" for hit in hits)}


def picked_hand() -> Node:
    """The browser fills it with the marked `deck_tile`s, and with backs for those still to pick."""
    return el(".hand.picked") | {"places": HAND_SIZE}


def while_marked(marks: Sequence[int], *children: Child) -> Node:
    """Shows only while these are the marks, so it never waits for the server to go."""
    return el(".while-marked", children) | {"forMarks": list(marks)}


def grid(node: Node) -> Node:
    """Its many buttons are one stop for Tab, and the arrow keys move among them."""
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
    """Styles: `.big`, `.still`, `.drawn`. Framed cards are green, fresh ones fly in."""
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
    """`prose`, where what stands between two pairs of stars is bold."""
    return [
        el("b", prose(piece)) if place % 2 else prose(piece) for place, piece in enumerate(text.split("**"))
    ]


def minis(cards: Cards, faded: Cards = ()) -> Node:
    """Cards small enough for a line of text."""
    return el("span.minis", [_mini(each, each in faded) for each in cards] or "nothing")


@cache
def _mini(which: Card, faded: bool) -> Node:
    small = el("span.mini" + when(faded, "faded"), role="img", aria_label=card_name(which))
    return small | {"mini": code(which)}


def prose(text: str) -> list[Node | str]:
    """For the trainer's own sentences: each run of cards in it, as `symbols` writes them, is drawn."""
    pieces = _RUN_OF_CARDS.split(text)
    # Splitting on a group leaves the runs at the odd places.
    return [
        minis(tuple(_BY_SYMBOL[word] for word in piece.split())) if place % 2 else piece
        for place, piece in enumerate(pieces)
    ]


@cache
def sort_button() -> Node:
    """Turns the scene's big hand from as dealt to by rank, by suit, and back. The browser remembers it."""
    return el("button.action.sort", el("span.label"), _key_cap("S"), aria_keyshortcuts="S") | {
        "key": "s",
        "sorts": True,
    }


def print_button(label: str) -> Node:
    """Opens the browser's own dialog."""
    return el("button.action", label) | {"key": "p", "prints": True}


def icon(name: str) -> Node:
    """A Material Symbol, as in the menu."""
    return el("span.icon", data_icon=name, aria_hidden="true")


def portrait(name: str) -> Node:
    """The face of the animal that a computer player is named for. Any other name gets a person's."""
    return el("span.portrait", aria_hidden="true") | {"portrait": name}


def button(label: Child, event: Event, key: str = "", style: str = "", *, soft: bool = False) -> Node:
    """A soft action leaves the scene in place, so keys pressed meanwhile still count."""
    node = el(f"button.action{style}", el("span.label", label), _key_cap(key), aria_keyshortcuts=key or None)
    return node | {"event": to_data(event), "key": key.lower(), "soft": soft}


def primary(label: str, event: Event) -> Node:
    return button(label, event, "Enter", ".primary")


def without_primary(node: Node) -> Node:
    """The same tree with its main action made an ordinary one, so that another can have Enter."""
    if node.get("key") != "enter":
        children = [without_primary(each) if isinstance(each, dict) else each for each in node["children"]]
        return node | {"children": children}
    label = [each for each in node["children"] if each != _key_cap("Enter")]
    return node | el(f"{node['tag']}.action", label) | {"key": ""}


def by_marks(node: Node, labels: Sequence[str], allowed: Iterable[int]) -> Node:
    """A button whose label and readiness follow the marks. Both go by the marks' bit mask."""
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
    """Goes to a page. With `start`, a game begins there with those choices."""
    event = Go(page, dict(query or {}), to_data(start))
    node = el(f"a{style}", label, _key_cap(key), aria_keyshortcuts=key or None)
    return node | {"event": to_data(event), "key": key.lower()}


def current(node: Node, is_current: bool) -> Node:
    """Marks the link, among several, to what is showing."""
    return node | {"attributes": node["attributes"] | {"aria-current": "true"}} if is_current else node


@cache
def _key_cap(key: str) -> Node | None:
    return el("kbd", key, aria_hidden="true") if key else None


def chips(name: str, legend: str, options: Mapping[Any, str], chosen: object) -> Node:
    """One of a few options. The next event carries the choice under `name`."""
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
    """A line of text. The next event carries it under `name`."""
    box = el("input", type="text", name=name, value=str(value), autocomplete="off", **attributes)
    return el("label.entry", el("span", label), box)


def lines_entry(name: str, label: str, example: str) -> Node:
    """Several lines of text. Enter begins a new one."""
    box = el("textarea", name=name, rows=4, placeholder=example, spellcheck="false")
    return el("label.entry", el("span", label), box)


def menu(name: str, label: str, options: Mapping[Any, str], chosen: object = None) -> Node:
    """One of more options than `chips` has room for."""
    items = (
        el("option", text, value=str(value), selected=value == chosen or None)
        for value, text in options.items()
    )
    return el("label.entry", el("span", label), el("select", items, name=name))


def copyable(text: str, label: str) -> Node:
    """Text, and a button that copies it."""
    box = el("textarea", text, readonly=True, rows=3, aria_label=label.removeprefix("Copy "))
    return el(
        ".copyable", box, el("button.action", el("span.label", label), aria_live="polite") | {"copies": True}
    )


def qr_code(text: str, label: str) -> Node:
    import segno  # Only a teacher needs it, and every launch would wait.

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
    """For a table that may not fit. The keyboard can scroll it too."""
    return el(".sideways", wide, role="region", tabindex=0, aria_label=label)


def timer(seconds: float, event: Event) -> Node:
    """Counts down, then sends the event."""
    return el("span.timer", role="timer") | {"seconds": seconds, "expires": to_data(event)}


def details(summary: str, *children: Child) -> Node:
    return el("details", el("summary", summary), children)


def stepper(steps: Sequence[Node]) -> Node:
    """Shows one step at a time. It is turned in the browser, by its buttons or their keys."""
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
    return el(f"span.meter{style}", share_of(share), aria_hidden="true")


def share_of(share: float, style: str = "", label: Child = None) -> Node:
    """It is so much of its parent's width."""
    return el(f"span{style}", label) | {"width": round(share, 4)}


class Marked(GameEvent, tag="marked"):
    """The table sends it by itself, when the marks reach a `limit` and when they leave it."""
