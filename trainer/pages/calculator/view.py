"""The calculator's two tabs. What they show is in the address."""

from random import SystemRandom

import streamlit as st

from engine.cards import Cards, to_codes
from engine.errors import PokerError
from engine.notation import MAX_LINE, parse_hands
from engine.rules import Rules
from engine.showdown import showdown
from engine.win import MAX_OPPONENTS
from lessons.grading.calculator import random_hands
from trainer.felt.component import mount, on
from trainer.felt.nodes import Marked
from trainer.pages.calculator import scenes
from trainer.parts.calculator_address import Calculation, read_query
from trainer.shell.messages import refusal
from trainer.shell.visitor import current_record

_KEEPS, _WINS = "Which cards to keep?", "Which hand wins?"


def show() -> None:
    settings = current_record().settings
    st.title("Odds calculator", anchor=False)
    problem = st.container()
    try:
        asked = read_query(st.query_params.to_dict(), settings)
    except PokerError as error:
        asked = read_query({}, settings)
        with problem:
            refusal(f"{error} Your own settings are used instead.")
    tab = st.query_params.get("tab", "wins" if "hands" in st.query_params else "keeps")
    state = st.session_state
    state["calculator_tab"] = _WINS if tab == "wins" else _KEEPS
    keeps, winner = st.tabs(
        [_KEEPS, _WINS],
        key="calculator_tab",
        on_change=lambda: st.query_params.update(tab="wins" if state["calculator_tab"] == _WINS else "keeps"),
    )
    if winner.open:
        with winner:
            _showdown(asked.rules)
    else:
        with keeps:
            _keeps(asked)


def _set_hand(text: str) -> None:
    for name in ("keep", "versus"):
        st.query_params.pop(name, None)
    st.query_params["hand"] = text


def _keeps(asked: Calculation) -> None:
    state = st.session_state
    state["typed_hand"], state["opponents"] = (
        st.query_params.get("hand", "")[:MAX_LINE],
        asked.win.opponents,
    )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input(
            "Type five cards",
            key="typed_hand",
            placeholder="Ah Kd 10s 5c 3d",
            max_chars=MAX_LINE,
            on_change=lambda: _set_hand(state["typed_hand"]),
        )
        st.selectbox(
            "Opponents",
            range(1, MAX_OPPONENTS + 1),
            key="opponents",
            width=100,
            on_change=lambda: st.query_params.update(opponents=state["opponents"]),
        )
        st.button("Deal at random", on_click=lambda: _set_hand(*random_hands(asked.rules, 1, SystemRandom())))
    deal: Cards = ()
    problem = st.container()
    try:
        deal = asked.deal(st.query_params.to_dict())
    except PokerError as error:
        with problem:
            refusal(error)

    def choose(event: scenes.SetQuery) -> None:
        st.query_params[event.name] = event.value

    mount(
        "deck",
        scenes.picker(deal, asked.rules),
        on(Marked, lambda event: _set_hand(to_codes(event.marks))),
        keys=False,
    )
    if deal:
        mount("keeps", scenes.keeps(deal, asked), on(scenes.SetQuery, choose), keys=False)


def _showdown(rules: Rules) -> None:
    text = st.session_state["typed_hands"] = st.query_params.get("hands", "")[:MAX_LINE]
    st.text_area(
        "Two to eight hands, one a line",
        key="typed_hands",
        placeholder="As Ad 9c 5h 3d\nAh Ac 9d 7s 2c",
        max_chars=MAX_LINE,
        on_change=lambda: st.query_params.update(hands=st.session_state["typed_hands"]),
    )
    with st.container(horizontal=True):
        st.button("Show the winner", type="primary")
        st.button(
            "Deal three hands",
            on_click=lambda: st.query_params.update(hands="\n".join(random_hands(rules, 3, SystemRandom()))),
        )
    if text.strip():
        hands = parse_hands(text, rules)
        mount("showdown", scenes.showdown_scene(hands, showdown(hands, rules), rules), keys=False)
