"""Shows the spot that the address asks for."""

import streamlit as st

from data.shipped.solution import shipped_solution
from engine.errors import PokerError
from trainer.felt.component import mount
from trainer.pages.solution import scenes
from trainer.parts.solution_address import SpotChoice, read_spot
from trainer.shell import navigation
from trainer.shell.messages import refusal


def show() -> None:
    with st.container():
        try:
            choice = read_spot(st.query_params.to_dict())
        except PokerError as error:
            refusal(f"{error} Here is the start of a hand instead.")
            choice = SpotChoice()
        navigation.correct_address("solution", choice.query)
    mount("solution", scenes.spot(choice, shipped_solution()))
