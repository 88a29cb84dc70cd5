from functools import partial
from random import SystemRandom

import streamlit as st

from data.shipped.solution import shipped_solution
from engine.cards.card import HAND_SIZE, shuffled
from engine.cards.notation import parse_hand
from engine.cards.rules import STANDARD
from engine.errors import PokerError
from trainer.felt.component import mount, on
from trainer.pages.solution import scenes
from trainer.pages.solution.own_hand import FollowHand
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
    mount("solution", scenes.spot(choice, shipped_solution()), on(FollowHand, partial(_follow, choice)))


def _follow(choice: SpotChoice, event: FollowHand) -> None:
    cards = (
        shuffled(STANDARD.wild.deck, SystemRandom())[:HAND_SIZE] if event.any_hand else parse_hand(event.hand)
    )
    navigation.go_to("solution", SpotChoice(choice.line, cards, choice.play.actor or 0).query)
