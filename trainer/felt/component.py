"""Mounts the card table in a page, and hands its events to Python."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

import orjson
import streamlit as st

from engine.errors import PokerError
from lessons.stored.events import Event, Next, read_event
from trainer.felt.direct import open_table
from trainer.felt.files import LOADER
from trainer.felt.nodes import Scene, el, primary
from trainer.shell import navigation
from trainer.shell.menu import Go
from trainer.shell.tab import this_tab
from trainer.shell.visitor import current_record

_component = st.components.v2.component("felt", js=LOADER)
_LAST_REPLY = "last_reply"

E = TypeVar("E", bound=Event)
Handler = Callable[[Mapping[str, object]], object]
"""It is given an event as the browser sent it."""


def on(kind: type[E], handle: Callable[[E], object]) -> Handler:
    """For a table that sends one kind of event."""
    return lambda fields: handle(read_event(fields, kind))


class Showing(NamedTuple):
    """A game's table at one moment."""

    scene: Scene
    token: str
    four_colours: bool


class _Table(NamedTuple):
    name: str
    keys: bool
    direct: str | None = None
    """Where its events can be posted."""


class _Reply(NamedTuple):
    ack: object = None
    """The id of the last event received."""
    notice: str = ""
    """Why it was refused."""


def mount(
    name: str,
    scene: Scene,
    on_event: Handler | None = None,
    *,
    token: str = "",
    keys: bool = True,
    four_colours: bool | None = None,
) -> None:
    """Only one table on a page should take `keys`."""
    navigation.go_if_asked()
    if four_colours is None:
        four_colours = current_record().settings.four_colours
    _show(_Table(name, keys), Showing(scene, token, four_colours), on_event)


def mount_game(name: str, showing: Showing, on_event: Handler, redraw: Callable[[], Showing | None]) -> None:
    """Events reach `on_event` without a run of the page, so neither it nor `redraw` may call Streamlit.

    `redraw` gives the table as it is after one, or None if more of the page has changed.
    """

    def answer(event: Mapping[str, object]) -> bytes | None:
        reply = _reply_to(event, on_event)
        after = redraw()
        return _update(table, after, reply) if after else None

    navigation.go_if_asked()
    table = _Table(name, keys=True, direct=open_table(answer))
    _show(table, showing, on_event)


def _show(table: _Table, showing: Showing, on_event: Handler | None) -> None:
    state = st.session_state
    key, reply_key = f"felt_{table.name}", f"reply_{table.name}"

    def handle(event: Mapping[str, object]) -> None:
        if event.get("do") == "go":
            navigation.ask_for(read_event(event, Go))
        elif on_event:
            on_event(event)

    def receive() -> None:
        event = state.get(key, {}).get("event")
        if isinstance(event, dict):
            # At once, since a handler that runs the page again does not return.
            state[reply_key] = _Reply(event.get("id"))
            state[reply_key] = _reply_to(event, handle)

    reply: _Reply = state.get(reply_key, _Reply())
    # As bytes: anything else Streamlit encodes twice more, after importing pandas to look at it.
    _component(key=key, data=_update(table, showing, reply), on_event_change=receive)
    state[reply_key] = _Reply(reply.ack)


def _update(table: _Table, showing: Showing, reply: _Reply) -> bytes:
    shown = vars(showing.scene) | {"token": showing.token, "fourColours": showing.four_colours}
    return orjson.dumps(shown | table._asdict() | reply._asdict(), option=orjson.OPT_SERIALIZE_NUMPY)


def _reply_to(event: Mapping[str, object], handle: Handler) -> _Reply:
    """Handles an event once. One whose direct answer was lost comes again, and gets the same reply."""
    memory, sent = this_tab().memory, event.get("id")
    last: _Reply | None = memory.get(_LAST_REPLY)
    if last and sent and last.ack == sent:
        return last
    try:
        handle(event)
        reply = _Reply(sent)
    except PokerError as error:
        reply = _Reply(sent, str(error))
    memory[_LAST_REPLY] = reply
    return reply


def trouble(error: PokerError) -> Scene:
    """What a table shows when its game can't be loaded."""
    message = el("p", str(error), role="alert")
    return Scene(
        el(
            ".felt",
            el("h2", "The game has paused"),
            message,
            el(".actions", primary("Try again", Next())),
        )
    )
