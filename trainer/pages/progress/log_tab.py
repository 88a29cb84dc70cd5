"""The tab that lists every decision, a page at a time."""

import streamlit as st

from data.store.sheets import decisions_csv
from lessons.progress import skills
from trainer.felt.component import mount, on
from trainer.pages.progress import scenes
from trainer.pages.progress.history import History
from trainer.parts.decision_dialog import ask_to_open
from trainer.parts.looking_back import OpenDecision
from trainer.parts.widgets import download, pager


def show(history: History) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        order = st.segmented_control("Order", ["Costliest", "Newest"], default="Costliest", required=True)
        page = pager(len(history.shown))
        download("Download these as CSV", history.record, lambda: _sheet(history), "decisions.csv")
    if order == "Costliest":
        st.caption("The misses that mattered most come first.")
    rows = skills.by_cost(history.shown) if order == "Costliest" else history.shown.iloc[::-1]
    mount("log", scenes.log(rows.iloc[page]), on(OpenDecision, ask_to_open), keys=False)


def _sheet(history: History) -> bytes:
    shown = zip(history.shown["game_id"].tolist(), history.shown["turn"].tolist(), strict=True)
    return decisions_csv(history.record, history.now.tzinfo, set(shown))
