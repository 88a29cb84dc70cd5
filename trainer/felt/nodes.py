"""Builds the nodes of a scene. Every string becomes a text node in the browser, so it can't be markup."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any, TypeAlias

Node = dict[str, Any]
"""An element as the browser gets it. Build one only in this folder, and never change one: many are shared."""
BLANK_LINE = "\u00a0"
"""A non-breaking space, which keeps an empty line from losing its height."""
Child: TypeAlias = Node | str | Iterable["Child"] | None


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


def panel(title: Child, *children: Child, style: str = "") -> Node:
    return el(f".panel{style}", el("h3", title), children)


def note(*words: Child) -> Node:
    """Draws a paragraph of small, quiet text."""
    return el("p.note", words)


def actions(*buttons: Child) -> Node:
    return el(".actions", buttons)


def cheer(words: Child, style: str = "") -> Node:
    """Draws good news as a heading. When it first appears, it gets a flourish and a chime."""
    return el(f"h2.cheer{style}", el("span", words))


def icon(name: str) -> Node:
    """Draws the Material Symbol of this name, in the font that the menu uses."""
    return el("span.icon", data_icon=name, aria_hidden="true")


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


def details(summary: Child, *children: Child, is_open: bool = False) -> Node:
    return el("details", el("summary", summary), children, open=is_open or None)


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
