"""The section of Settings for the goal, the rule set, the wild cards, the deck's colours and the sound."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st
from msgspec import structs

from data.store.record import Record
from engine.cards.card import from_codes
from engine.cards.rules import DRAW_LIMIT_TEXTS, RULE_SETS, TIE_TEXTS, WILD_TEXTS, Rules, Wild
from engine.odds.goals import PointsGoal, TableGoal
from lessons.stored.settings import Aim, Settings
from lessons.wording.goals import GOAL_NAMES
from trainer.felt.cards import hand
from trainer.felt.component import mount
from trainer.felt.inputs import sound_button
from trainer.felt.nodes import Scene, el
from trainer.parts.widgets import saved_choice

_CUSTOM = "custom"
_AIMS = {Aim.PEOPLE: GOAL_NAMES[TableGoal.name], Aim.SCORES: GOAL_NAMES[PointsGoal.name]}
_AIM_MEANINGS = ["Beat others at a table, as in a home game.", "Score the most points alone."]


def show(record: Record) -> None:
    def set_colours(four: bool) -> None:
        record.change_settings(lambda settings: structs.replace(settings, four_colours=four))

    st.header("Your goal", anchor=False)
    saved_choice(
        "What are you here for?",
        _AIMS,
        record.settings.aim,
        lambda aim: record.change_settings(lambda settings: settings.with_aim(aim)),
        _AIM_MEANINGS,
    )
    with st.container():  # It is always there, so that nothing below it changes its place.
        if record.settings.aim == Aim.PEOPLE and not record.settings.scoring.is_usual:
            st.caption("With this scoring, your goal is always high scores.")

    st.header("Rules", anchor=False)
    left, right = st.columns(2)
    with left:
        _rule_set(record)
    with right:
        wilds = {wild: wild.label.capitalize() for wild in Wild}
        saved_choice(
            "Wild cards",
            wilds,
            record.settings.rules.value.wild,
            lambda wild: _change_rules(record, lambda rules: rules.with_wild(wild)),
            list(WILD_TEXTS.values()),
        )

    st.header("Deck and sound", anchor=False)
    left, right = st.columns(2)
    with left:
        colours = {False: "Two colours", True: "Four colours"}
        saved_choice("Colours", colours, record.settings.four_colours, set_colours)
    with right:
        mount("deck", Scene(el(".stack", hand(from_codes("As Kh Qd Jc")), sound_button())), keys=False)


def _rule_set(record: Record) -> None:
    rules, custom_key = record.settings.rules.value, f"custom_rules_{record.id}"

    def choose(name: str) -> None:
        st.session_state[custom_key] = name == _CUSTOM
        _change_rules(record, lambda stored: RULE_SETS.get(name, stored).with_wild(stored.wild))

    def change(**parts: Any) -> None:
        _change_rules(record, partial(replace, **parts))

    name = _CUSTOM if st.session_state.get(custom_key) else rules.name
    about = [f"{TIE_TEXTS[each.ties]}. {DRAW_LIMIT_TEXTS[each.draw_limit]}." for each in RULE_SETS.values()]
    names = {each: each.capitalize() for each in (*RULE_SETS, _CUSTOM)}
    saved_choice("Rule set", names, name, choose, [*about, "Mix your own."])
    if name == _CUSTOM:
        saved_choice("Equal hands", TIE_TEXTS, rules.ties, lambda ties: change(ties=ties))
        saved_choice("The draw", DRAW_LIMIT_TEXTS, rules.draw_limit, lambda limit: change(draw_limit=limit))


def _change_rules(record: Record, change: Callable[[Rules], Rules]) -> None:
    def changed(settings: Settings) -> Settings:
        rules = change(settings.rules.value)
        if not settings.scoring.value.fits(rules.wild):
            st.toast("That scoring was made for other wild cards, so the usual points are back.")
        return settings.with_rules(rules)

    record.change_settings(changed)
