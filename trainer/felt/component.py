"""Mounts the card table in a page, and hands its events to Python."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

import orjson
import streamlit as st

from data.errors import StoreError
from engine.errors import PokerError
from lessons.stored.events import Event, Next, read_event
from trainer.felt.direct import Sight, open_table
from trainer.felt.files import LOADER
from trainer.felt.inputs import primary
from trainer.felt.lookout import Watch
from trainer.felt.nodes import Scene, actions, el
from trainer.shell import navigation
from trainer.shell.menu import Go
from trainer.shell.tab import this_tab
from trainer.shell.visitor import current_record

_component = st.components.v2.component("felt", js=LOADER)
_LAST_REPLY = "last_reply"

E = TypeVar("E", bound=Event)
Handler = Callable[[Mapping[str, object]], object]
"""A function that handles an event, given its fields as the browser sent them."""


def on(kind: type[E], handle: Callable[[E], object]) -> Handler:
    """Returns a handler that reads each event as a `kind` and passes it to `handle`."""
    return lambda fields: handle(read_event(fields, kind))


class Showing(NamedTuple):
    """What a game's table shows at one moment. Its `token` changes with every move."""

    scene: Scene
    token: str
    four_colours: bool
    watch: Watch | None = None
    """The table or live round whose changes redraw the scene, if other people can change it."""


class _Table(NamedTuple):
    name: str
    keys: bool
    direct: str | None = None
    """The URL to which the browser can post this table's events, to avoid a run of the page."""


class _Reply(NamedTuple):
    ack: object = None
    """The id of the last event received."""
    notice: str = ""
    """The reason why that event was refused, or "" if it was accepted."""


def mount(
    name: str,
    scene: Scene,
    on_event: Handler | None = None,
    *,
    token: str = "",
    keys: bool = True,
    four_colours: bool | None = None,
) -> None:
    """Draws a scene on the page, and sends its events to `on_event`.

    With `keys` it takes the keyboard shortcuts, which only one scene on a page may. Events carry `token`
    back.
    """
    navigation.go_if_asked()
    if four_colours is None:
        four_colours = current_record().settings.four_colours
    _show(_Table(name, keys), Showing(scene, token, four_colours), on_event)


def mount_game(name: str, showing: Showing, on_event: Handler, redraw: Callable[[], Showing | None]) -> None:
    """Draws a game's table, whose events reach `on_event` without a run of the page.

    So neither callback may call Streamlit. After each event, `redraw` returns what the table now shows, or
    None if more than the table has changed and the page must run. It is also called when the `watch` fires,
    and again after a moment if it raises `StoreError`.
    """

    def answer(event: Mapping[str, object]) -> bytes | None:
        reply = _reply_to(event, on_event)
        try:
            after = redraw()
        except StoreError:
            return None
        return _update(table, after, reply) if after else None

    def look() -> Sight | None:
        now = redraw()
        return Sight(_update(table, now, _Reply()), now.watch, now.scene.announce) if now else None

    navigation.go_if_asked()
    table = _Table(name, keys=True, direct=open_table(answer, look))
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
            # Acknowledge it first, since a handler that reruns the page never returns.
            state[reply_key] = _Reply(event.get("id"))
            state[reply_key] = _reply_to(event, handle)

    reply: _Reply = state.get(reply_key, _Reply())
    # The data is bytes, since Streamlit would import pandas to inspect anything else, and encode it twice.
    _component(key=key, data=_update(table, showing, reply), on_event_change=receive)
    state[reply_key] = _Reply(reply.ack)


def _update(table: _Table, showing: Showing, reply: _Reply) -> bytes:
    shown = vars(showing.scene) | {"token": showing.token, "fourColours": showing.four_colours}
    if watch := showing.watch:
        shown["watch"] = {"topic": f"{watch.topic.counted} {watch.topic.id}", "turn": watch.turn}
    return orjson.dumps(shown | table._asdict() | reply._asdict(), option=orjson.OPT_SERIALIZE_NUMPY)


def _reply_to(event: Mapping[str, object], handle: Handler) -> _Reply:
    """Handles an event, and returns its id with the reason for any refusal. A repeat is not handled again."""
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


def mount_trouble(name: str, error: PokerError) -> None:
    """Shows an error in place of a game that can't be loaded."""
    reply: _Reply = st.session_state.get(f"reply_{name}", _Reply())
    if reply.notice == str(error):  # Or a press that met the same error would have it shown twice.
        st.session_state[f"reply_{name}"] = _Reply(reply.ack)
    message = el("p", str(error), role="alert")
    felt = el(".felt", el("h2", "The game has paused"), message, actions(primary("Try again", Next())))
    mount(name, Scene(felt), token="trouble", four_colours=False)
