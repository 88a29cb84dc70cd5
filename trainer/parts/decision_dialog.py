"""Opens a past decision over the page."""

import streamlit as st

from data.store.history import past_decision
from data.store.record import Record
from lessons.modes.judged import Judged
from trainer.felt.component import mount
from trainer.parts.looking_back import OpenDecision, looking_back

_KEY = "opened_decision"


def ask_to_open(event: OpenDecision) -> None:
    st.session_state[_KEY] = event


def open_if_asked(record: Record) -> None:
    asked = st.session_state.pop(_KEY, None)
    if asked and (judged := past_decision(record, asked.game, asked.turn)):
        open_decision(judged)


@st.dialog("Your decision", width="medium")
def open_decision(judged: Judged) -> None:
    mount("decision", looking_back(judged), keys=False)
