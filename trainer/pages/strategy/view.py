"""Shows the card that the address asks for."""

import streamlit as st

from engine.errors import PokerError
from trainer.felt.component import mount
from trainer.pages.strategy import scenes
from trainer.parts.strategy_address import read_choice
from trainer.shell import navigation
from trainer.shell.messages import refusal
from trainer.shell.visitor import current_record


def show() -> None:
    settings = current_record().settings
    with st.container():
        try:
            choice = read_choice(st.query_params.to_dict(), settings)
        except PokerError as error:
            refusal(f"{error} Your own settings are used instead.")
            choice = read_choice({}, settings)
        navigation.correct_address("strategy", choice.query)
        with st.spinner("Working out the card from every possible deal…"):
            scene = scenes.strategy(choice, settings)
    mount("strategy", scene)
