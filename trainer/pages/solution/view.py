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
        query, choice = st.query_params.to_dict(), SpotChoice()
        try:
            choice = read_spot({"line": query.get("line", "")})  # Kept even if the hand is invalid.
            choice = read_spot(query)
        except PokerError as error:
            refusal(f"{error} That part of the address was left out.")
        navigation.correct_address("solution", choice.query)
    mount("solution", scenes.spot(choice, shipped_solution()))
