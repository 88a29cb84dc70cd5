"""The Streamlit script: the menu, and the page that was asked for."""

import streamlit as st

from engine.errors import PokerError
from trainer.shell import frame, navigation
from trainer.shell.messages import refusal, success
from trainer.shell.visitor import follow_learner, take_news


def main() -> None:
    page = navigation.menu()
    st.set_page_config(page_title=f"{page.title} · Poker trainer", page_icon="🃏", layout="wide")
    frame.dress()
    try:
        follow_learner()
        with st.container():  # Always there, so that news moves nothing below it.
            if news := take_news():
                success(news)
        page.run()
    except PokerError as error:
        refusal(error)


def apologise(error: Exception) -> bool:
    """For a fault of our own. Streamlit has logged it; the page says nothing of the code."""
    refusal("Something went wrong in the trainer. What you played is saved: reload the page to go on.")
    return True
