"""The calculator's two tabs. Their inputs are kept in the URL's query."""

from collections.abc import Mapping
from random import SystemRandom

import streamlit as st

from engine.cards.card import HAND_SIZE, Cards, to_codes
from engine.cards.notation import MAX_LINE, parse_hands
from engine.cards.rules import Rules
from engine.cards.showdown import showdown
from engine.errors import PokerError
from engine.odds.opponents import MAX_OPPONENTS
from lessons.grading.calculator import random_hands
from lessons.stored.events import read_event
from lessons.stored.settings import Settings
from trainer.felt.cards import Marked
from trainer.felt.component import mount
from trainer.pages.calculator import scenes
from trainer.parts.calculator_address import Calculation, in_full, read_query
from trainer.parts.widgets import refused_in_place
from trainer.shell import navigation
from trainer.shell.messages import refusal
from trainer.shell.visitor import current_record

_KEEPS, _WINS = "Which cards to keep?", "Which hand wins?"


def show() -> None:
    settings = current_record().settings
    st.title("Odds calculator", anchor=False)
    address = in_full(st.query_params.to_dict(), settings)
    navigation.correct_address("calculator", address)
    asked = read_query(address, settings)
    with st.container():
        try:
            read_query(st.query_params.to_dict(), settings)
        except PokerError as error:
            refusal(f"{error} Your own settings are used instead.")
        _terms(asked, settings)
    tab = st.query_params.get("tab", "wins" if "hands" in st.query_params else "keeps")
    state = st.session_state
    state["calculator_tab"] = _WINS if tab == "wins" else _KEEPS
    keeps, winner = st.tabs(
        [_KEEPS, _WINS],
        key="calculator_tab",
        on_change=lambda: _ask(tab="wins" if state["calculator_tab"] == _WINS else "keeps"),
    )
    if winner.open:
        with winner:
            _showdown(asked.rules)
    else:
        with keeps:
            _keeps(asked)


def _ask(**changes: str | None) -> None:
    """Changes the calculator's inputs, and writes all of them into the URL's query. `None` removes one."""
    settings = current_record().settings
    changed = in_full(st.query_params.to_dict(), settings) | changes
    query = {name: text for name, text in changed.items() if text is not None}
    st.query_params.from_dict(in_full(query, settings))


def _set_hand(text: str) -> None:
    _ask(hand=text or None, keep=None, versus=None)


def _terms(asked: Calculation, settings: Settings) -> None:
    rules, scoring = asked.rules, asked.points.scoring
    with st.container(horizontal=True, vertical_alignment="center"):
        if (rules, scoring) == (settings.rules.value, settings.scoring.value):
            st.text(f"Using {scenes.terms(rules, scoring)}.")
        else:
            st.text(f"This link uses {scenes.terms(rules, scoring)}. Your settings differ.")
            st.button("Use my settings", on_click=lambda: _ask(rules=None, scoring=None))


def _keeps(asked: Calculation) -> None:
    state = st.session_state
    state["typed_hand"] = st.query_params.get("hand", "")[:MAX_LINE]
    state["opponents"] = asked.win.opponents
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
            on_change=lambda: _ask(opponents=str(state["opponents"])),
        )
        st.button("Deal at random", on_click=lambda: _set_hand(*random_hands(asked.rules, 1, SystemRandom())))
    deal: Cards = ()
    with st.container(), refused_in_place():
        deal = asked.deal(st.query_params.to_dict())
    mount("keeps", scenes.picker_and_keeps(deal, asked), _receive, keys=False)


def _receive(fields: Mapping[str, object]) -> None:
    if fields.get("do") == "marked":
        marks = read_event(fields, Marked).marks
        _set_hand(to_codes(marks) if len(marks) == HAND_SIZE else "")
    else:
        choice = read_event(fields, scenes.SetQuery)
        _ask(**{choice.name: choice.value})


def _showdown(rules: Rules) -> None:
    text = st.session_state["typed_hands"] = st.query_params.get("hands", "")[:MAX_LINE]
    st.text_area(
        "Two to eight hands, one a line",
        key="typed_hands",
        placeholder="As Ad 9c 5h 3d\nAh Ac 9d 7s 2c",
        max_chars=MAX_LINE,
        on_change=lambda: _ask(hands=st.session_state["typed_hands"]),
    )
    with st.container(horizontal=True):
        st.button("Show the winner", type="primary")
        st.button(
            "Deal three hands",
            on_click=lambda: _ask(hands="\n".join(random_hands(rules, 3, SystemRandom()))),
        )
    if text.strip():
        hands = parse_hands(text, rules)
        mount("showdown", scenes.showdown_scene(hands, showdown(hands, rules), rules), keys=False)
