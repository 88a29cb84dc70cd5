"""The tab that charts the quiz and betting ratings, and shows the drill results for each kind of hand."""

import streamlit as st

from lessons.modes.betting import BettingPractice
from lessons.modes.quiz import Quiz
from lessons.progress import skills
from trainer.felt.component import mount
from trainer.pages.progress import tables
from trainer.pages.progress.history import History
from trainer.parts.charts import curve_chart

_RATED = {"Quiz": Quiz.mode, "Betting": BettingPractice.mode}


def show(history: History) -> None:
    curves = {
        name: skills.rating_curve(history.everything, history.shown, mode) for name, mode in _RATED.items()
    }
    curves = {name: curve for name, curve in curves.items() if len(curve) > 1}
    for name, curve in curves.items():
        curve_chart(
            f"{name} rating: up is better",
            curve.round({"value": 0, "low": 0, "high": 0}),
            "Rating",
            "Everyone starts at 1200. The shading narrows as you play.",
        )
    if not curves:
        st.info("Answer quiz questions without hints to get a rating.")
    figures = skills.drill_figures(history.shown)
    if figures.empty:
        st.info("Try a ranking drill to see which hands you know best.")
        return
    mount("drill_figures", tables.drill_table(figures), keys=False)
    if len(found := skills.mix_ups(history.shown)):
        mount("mix_ups", tables.mix_up_list(found), keys=False)
