"""What every game's page does: show the stored game, and store what the player does."""

from collections.abc import Callable
from random import Random, SystemRandom
from typing import TypeVar

import streamlit as st

from data.store.record import Record
from data.store.sittings import Sitting
from engine.errors import PokerError
from lessons.modes.game import Game, Json
from trainer.felt.component import mount, trouble
from trainer.felt.nodes import Scene
from trainer.shell import navigation
from trainer.shell.messages import refusal
from trainer.shell.visitor import current_record

G = TypeVar("G", bound=Game)

# Each is taken out of the session while in use, so that a failure can't leave a half-played game there.
_LAST, _FRESH = "last_sitting", "fresh_sitting"


def play(
    kind: type[G],
    scene_of: Callable[[G | None, Record], Scene],
    new_setup: Callable[[Json, Record, Random], Json],
    below: Callable[[G | None], None] | None = None,
) -> None:
    """`below` draws Streamlit widgets that must follow the game."""
    state = st.session_state

    def load() -> Sitting[G]:
        return Sitting.load(current_record(), kind, state.pop(_LAST, None))

    def act(event: Json) -> None:
        sitting = load()
        state[_FRESH] = sitting.act(event, lambda choices: new_setup(choices, sitting.record, SystemRandom()))

    @st.fragment
    def table() -> None:
        try:
            fresh = state.pop(_FRESH, None)
            sitting = state[_LAST] = fresh if fresh and fresh.kind is kind else load()
            scene = scene_of(sitting.game, sitting.record)
        except PokerError as error:
            mount(kind.mode, trouble(error), token="trouble", four_colours=False)
            return
        four_colours = sitting.record.settings.four_colours
        mount(kind.mode, scene.within(sitting.uid), act, token=sitting.token, four_colours=four_colours)
        if below:
            below(sitting.game)

    def start(choices: Json) -> None:
        try:
            act(choices | {"do": "start"})
        except PokerError as error:
            refusal(error)

    if (choices := navigation.asked_start(kind.mode)) is not None:
        if not load().under_way:
            start(choices)
        else:
            with st.container(border=True, horizontal=True, vertical_alignment="center"):
                st.text("You were in the middle of this one.")
                st.button("End it and start the new one", on_click=start, args=(choices,))
    table()
