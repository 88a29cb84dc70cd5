from datetime import datetime

import pandas as pd
import streamlit as st

from data.store.history import mastery_of
from data.store.whole_log import whole_log
from lessons.modes.registry import MODES
from lessons.progress.decision_log import filtered, rules_played
from lessons.wording.unreadable import kept_aside
from trainer.felt.component import mount, on
from trainer.felt.inputs import link
from trainer.felt.nodes import Scene, note
from trainer.pages.progress.map_scene import mastery_map
from trainer.pages.progress.overview import before_any_play, overview
from trainer.pages.progress.tabs import History, drills_tab, log_tab, scores_tab, skill_tab
from trainer.parts.decision_dialog import ask_to_open, open_if_asked
from trainer.parts.looking_back import OpenDecision
from trainer.shell.tab import local_now
from trainer.shell.visitor import current_record

_TABS = {"Skill": skill_tab, "Scores": scores_tab, "Quiz and drills": drills_tab, "Log": log_tab}
_PERIODS = {"All time": None, "Today": 1, "7 days": 7, "30 days": 30, "90 days": 90}


def show() -> None:
    record, now = current_record(), local_now()
    mastery, everything = mastery_of(record), whole_log(record, now)
    top = st.container()
    if unreadable := record.unreadable():
        st.caption(f"{kept_aside(len(unreadable))} Settings has the details.")
    mount("map", mastery_map(mastery), keys=False)
    shown = everything if everything.empty else _filter(everything, now)
    with top:
        first = (
            before_any_play() if everything.empty else overview(everything if shown.empty else shown, mastery)
        )
        mount("overview", first, on(OpenDecision, ask_to_open), keys=False)
    if not shown.empty:
        _tabs(History(record, now, everything, shown))
    elif not everything.empty:
        st.caption("No decisions match these filters. Try a longer period.")
    mount("real_hands", Scene(note("Played online? ", link("Grade your real hands", "hands"))), keys=False)
    open_if_asked(record)


def _tabs(history: History) -> None:
    tabs = st.tabs(list(_TABS), key="tab", on_change="rerun", bind="query-params")
    for tab, draw in zip(tabs, _TABS.values(), strict=True):
        if tab.open:
            with tab:
                draw(history)


def _filter(everything: pd.DataFrame, now: datetime) -> pd.DataFrame:
    played = set(everything["mode"].unique())
    modes = {"All modes": None} | {kind.title: mode for mode, kind in MODES.items() if mode in played}
    rules = {"All rules": None} | {label: label for label in rules_played(everything)}
    with st.container(horizontal=True, wrap=False):
        period = st.selectbox("Period", _PERIODS, key="period", filter_mode=None, bind="query-params")
        mode = st.selectbox("Mode", modes, key="mode", filter_mode=None, bind="query-params")
        # Not "rules": links to the calculator set that, and Streamlit refuses it while a widget holds it.
        label = st.selectbox("Rules", rules, key="under", filter_mode=None, bind="query-params")
    return filtered(everything, now, _PERIODS[period], modes[mode], rules[label])
