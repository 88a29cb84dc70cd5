"""The quiz rating, and the drills by hand."""

import streamlit as st

from lessons.progress import skills
from trainer.felt.component import mount
from trainer.pages.progress import tables
from trainer.pages.progress.history import History
from trainer.parts.charts import curve_chart


def show(history: History) -> None:
    rating, figures = (
        skills.rating_curve(history.everything, history.shown),
        skills.drill_figures(history.shown),
    )
    if len(rating) > 1:
        curve_chart(
            "Quiz rating: up is better",
            rating.round({"value": 0, "low": 0, "high": 0}),
            "Rating",
            "Everyone starts at 1200. The shading is how unsure it still is, and narrows as you play.",
        )
    else:
        st.info("Answer quiz questions without hints to get a rating.")
    if figures.empty:
        st.info("Try a ranking drill to see which hands you know best.")
        return
    mount("drill_figures", tables.drill_table(figures), keys=False)
    if len(found := skills.mix_ups(history.shown)):
        mount("mix_ups", tables.mix_up_list(found), keys=False)
