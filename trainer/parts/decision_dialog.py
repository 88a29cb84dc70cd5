"""Opens a past decision over the page."""

import streamlit as st

from data.store.record import Record
from lessons.modes.game import Json
from lessons.modes.registry import GAMES
from trainer.felt.component import mount
from trainer.felt.nodes import Scene
from trainer.parts.looking_back import last_decision

_KEY = "opened_decision"


def ask_to_open(event: Json) -> None:
    st.session_state[_KEY] = int(event["game"]), int(event["turn"])


def open_if_asked(record: Record) -> None:
    game_id, turn = st.session_state.pop(_KEY, (None, 0))
    if game_id is not None and (saved := record.game(game_id)):
        open_decision(last_decision(GAMES[saved.mode].replay(saved.setup, saved.moves[: turn + 1])))


@st.dialog("Your decision", width="medium")
def open_decision(scene: Scene) -> None:
    mount("decision", scene, keys=False)
