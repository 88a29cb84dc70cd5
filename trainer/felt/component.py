"""Mounts the card table in a page, and hands its events to Python."""

from collections.abc import Callable

import orjson
import streamlit as st

from engine.errors import PokerError
from lessons.modes.game import Json
from trainer.felt.files import LOADER
from trainer.felt.nodes import Scene, el, primary
from trainer.shell import navigation
from trainer.shell.visitor import current_record

_component = st.components.v2.component("felt", js=LOADER)

Handler = Callable[[Json], object]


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
        if event.get("do") == "go":
            navigation.ask_for(event["page"], event["query"], event["start"])
        elif on_event:
            try:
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
            el(".actions", primary("Try again", {"do": "look"})),
        )
    )
