"""What every game's page does: show the stored game, and store what the player does."""

from collections.abc import Callable
from random import Random, SystemRandom
from typing import TypeVar

import streamlit as st

from data.play import Sitting
from data.record import Record
from engine.errors import PokerError
from lessons.game import Game, Json
from trainer import navigation
from trainer.felt.component import mount, trouble
from trainer.felt.nodes import Scene
from trainer.visitor import current_record

G = TypeVar("G", bound=Game)


def play(
    kind: type[G],
    scene_of: Callable[[G | None, Record], Scene],
    new_setup: Callable[[Json, Record, Random], Json],
    below: Callable[[G | None], None] | None = None,
) -> None:
    """`below` draws Streamlit widgets that must follow the game."""

    def act(event: Json) -> None:
        record = current_record()
        Sitting.load(record, kind).act(event, lambda choices: new_setup(choices, record, SystemRandom()))

    @st.fragment
    def table() -> None:
        try:
            sitting = Sitting.load(current_record(), kind)
            game = sitting.game()
            scene = scene_of(game, sitting.record)
        except PokerError as error:
            mount(kind.mode, trouble(error), token="trouble")
            return
        mount(kind.mode, scene.within(sitting.uid), act, token=sitting.token)
        if below:
            below(game)

    if (start := navigation.asked_start(kind.mode)) is not None:
        act(start | {"do": "start"})
    table()
