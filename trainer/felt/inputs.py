"""Builds the nodes that a player presses or fills in."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from lessons.stored.events import Event, Start
from lessons.stored.values import to_data
from trainer.felt.nodes import Child, Node, el
from trainer.shell.menu import Go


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


def print_button(label: str, style: str = "") -> Node:
    """Draws a button that opens the browser's print dialog."""
    return el(f"button.action{style}", label) | {"key": "p", "prints": True}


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


def timer(seconds: float, event: Event | None = None) -> Node:
    """Draws a countdown. It sends `event`, if there is one, when it reaches zero."""
    return el("span.timer", role="timer") | {"seconds": seconds, "expires": to_data(event)}


def stepper(steps: Sequence[Node]) -> Node:
    """Shows one step at a time, with Previous and Next buttons that work without the server."""
    back, on = (
        el("button.action", label, _key_cap(key), aria_keyshortcuts=key) | {"key": key.lower(), "turn": turn}
        for label, key, turn in (("‹ Previous", "P", -1), ("Next step ›", "N", 1))
    )
    return el(".stepper", steps, el(".actions", back, el("span.count"), on), aria_live="polite") | {
        "stepper": True
    }


def grid(node: Node) -> Node:
    """Makes the node's buttons one stop for the Tab key, and lets the arrow keys move among them."""
    return node | {"grid": True}
