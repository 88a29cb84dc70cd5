"""Mounts the card table in a page, and hands its events to Python."""

from collections.abc import Callable, Mapping
from typing import TypeVar

import orjson
import streamlit as st

from engine.errors import PokerError
from lessons.stored.events import Event, Next, read_event
from trainer.felt.files import LOADER
from trainer.felt.nodes import Scene, el, primary
from trainer.shell import navigation
from trainer.shell.menu import Go
from trainer.shell.visitor import current_record

_component = st.components.v2.component("felt", js=LOADER)

E = TypeVar("E", bound=Event)
Handler = Callable[[Mapping[str, object]], object]
"""It is given an event as the browser sent it."""


def on(kind: type[E], handle: Callable[[E], object]) -> Handler:
    """For a table that sends one kind of event."""
    return lambda fields: handle(read_event(fields, kind))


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
    state = st.session_state
    key, reply_key = f"felt_{name}", f"reply_{name}"

    def receive() -> None:
        event = state.get(key, {}).get("event")
        if not isinstance(event, dict):
            return
        reply = state[reply_key] = {"ack": event.get("id")}
        try:
            if event.get("do") == "go":
                navigation.ask_for(read_event(event, Go))
            elif on_event:
                on_event(event)
        except PokerError as error:
            reply["notice"] = str(error)

    navigation.go_if_asked()
    data = vars(scene) | state.get(reply_key, {}) | {"name": name, "token": token, "keys": keys}
    data["fourColours"] = current_record().settings.four_colours if four_colours is None else four_colours
    # As bytes: anything else Streamlit encodes twice more, after importing pandas to look at it.
    _component(key=key, data=orjson.dumps(data, option=orjson.OPT_SERIALIZE_NUMPY), on_event_change=receive)
    state.get(reply_key, {}).pop("notice", None)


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
