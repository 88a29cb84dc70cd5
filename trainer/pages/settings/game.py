"""The rule set, the wild cards and the deck's colours."""

from dataclasses import replace

import streamlit as st
from msgspec import structs

from data.store.record import Record
from engine.cards import from_codes
from engine.rules import DRAW_LIMIT_TEXTS, RULE_SETS, TIE_TEXTS, WILD_TEXTS, DrawLimit, Rules, Ties, Wild
from trainer.felt.component import mount
from trainer.felt.nodes import Scene, hand
from trainer.parts.widgets import saved_choice

_CUSTOM = "custom"


def show(record: Record) -> None:
    settings, rules = record.settings, record.settings.rules.value
    custom_key = f"custom_rules_{record.id}"

    def save_rules(new: Rules) -> None:
        record.save_settings(settings.with_rules(new))
        if not settings.scoring.value.fits(new.wild):
            st.toast("That scoring was made for other wild cards, so the usual points are back.")

    def choose_set(name: str) -> None:
        st.session_state[custom_key] = name == _CUSTOM
        save_rules(RULE_SETS.get(name, rules).with_wild(rules.wild))

    st.header("Rules", anchor=False)
    name = _CUSTOM if st.session_state.get(custom_key) else rules.name
    about = [f"{TIE_TEXTS[each.ties]}. {DRAW_LIMIT_TEXTS[each.draw_limit]}." for each in RULE_SETS.values()]
    names = {each: each.capitalize() for each in (*RULE_SETS, _CUSTOM)}
    left, right = st.columns(2)
    with left:
        saved_choice("Rule set", names, name, choose_set, [*about, "Mix your own."])
        if name == _CUSTOM:
            saved_choice(
                "Equal hands", TIE_TEXTS, rules.ties, lambda ties: save_rules(replace(rules, ties=Ties(ties)))
            )
            saved_choice(
                "The draw",
                DRAW_LIMIT_TEXTS,
                rules.draw_limit,
                lambda limit: save_rules(replace(rules, draw_limit=DrawLimit(limit))),
            )
    with right:
        wilds = {wild: wild.label.capitalize() for wild in Wild}
        saved_choice(
            "Wild cards",
            wilds,
            rules.wild,
            lambda wild: save_rules(rules.with_wild(wild)),
            list(WILD_TEXTS.values()),
        )

    st.header("Deck", anchor=False)
    left, right = st.columns(2)
    with left:
        saved_choice(
            "Colours",
            {False: "Two colours", True: "Four colours"},
            settings.four_colours,
            lambda four: record.save_settings(structs.replace(settings, four_colours=four)),
        )
    with right:
        mount("deck", Scene(hand(from_codes("As Kh Qd Jc"))), keys=False)
