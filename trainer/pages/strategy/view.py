from collections.abc import Mapping

import streamlit as st

from engine.errors import PokerError
from lessons.stored.settings import Settings
from trainer.felt.component import mount
from trainer.felt.nodes import Scene
from trainer.pages.strategy import scenes
from trainer.pages.strategy.betting_chart import betting_chart
from trainer.pages.strategy.comparison import comparison
from trainer.parts.strategy_address import (
    asks_for_blinds,
    asks_for_the_chart,
    chart_query,
    read_choice,
    read_seats,
)
from trainer.shell import navigation
from trainer.shell.card_search import wait_for_cards
from trainer.shell.messages import refusal
from trainer.shell.tab import end_the_run_if_left
from trainer.shell.visitor import current_record


def show() -> None:
    settings, query = current_record().settings, st.query_params.to_dict()
    with st.container():
        scene = _chart(query, settings) if asks_for_the_chart(query) else _card(query, settings)
    mount("strategy", scene)


def _card(query: Mapping[str, str], settings: Settings) -> Scene:
    try:
        choice = read_choice(query, settings)
    except PokerError as error:
        refusal(f"{error} Your own settings are used instead.")
        choice = read_choice({}, settings)
    navigation.correct_address("strategy", choice.query)
    with st.spinner("Working out the card from every possible deal…"):
        for goal in (choice.points, choice.people) if choice.compared else (choice.goal,):
            wait_for_cards(choice.rules, goal, end_the_run_if_left)
        return comparison(choice) if choice.compared else scenes.strategy(choice, settings)


def _chart(query: Mapping[str, str], settings: Settings) -> Scene:
    try:
        seats = read_seats(query)
    except PokerError as error:
        refusal(f"{error} The usual table is shown instead.")
        seats = read_seats({})
    blinds = asks_for_blinds(query)
    navigation.correct_address("strategy", chart_query(seats, blinds=blinds))
    with st.spinner("Working out the chart…"):
        return betting_chart(settings.rules.value, seats, blinds=blinds)
