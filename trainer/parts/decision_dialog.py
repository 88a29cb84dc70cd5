"""Opens a past decision over the page."""

import streamlit as st

from data.store.history import past_decision
from data.store.record import Record
from lessons.modes.judged import Judged
from trainer.felt.component import mount
from trainer.felt.nodes import Child, Scene, el
from trainer.parts.challenge_scenes import invite_a_friend
from trainer.parts.looking_back import OpenDecision, looking_back

_KEY = "opened_decision"


def ask_to_open(event: OpenDecision) -> None:
    st.session_state[_KEY] = event


def open_if_asked(record: Record) -> None:
    asked = st.session_state.pop(_KEY, None)
    if asked and (judged := past_decision(record, asked.game, asked.turn)):
        found = record.game(asked.game)
        open_decision(judged, found and invite_a_friend(found.game, asked.game))


@st.dialog("Your decision", width="medium")
def open_decision(judged: Judged, more: Child = None) -> None:
    mount("decision", Scene(el(".stack", looking_back(judged).tree, more)), keys=False)
