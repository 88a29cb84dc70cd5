"""The tab that charts loss and accuracy over time, and shows the costliest habits and the calendar."""

import pandas as pd
import streamlit as st

from lessons.progress.decision_log import decisions_by_day
from lessons.progress.trend import LEAST_FOR_A_CURVE, accuracy_curve, loss_curve
from lessons.wording.units import UNIT_WORDS, Unit
from trainer.felt.component import mount, on
from trainer.pages.progress import scenes
from trainer.pages.progress.history import History
from trainer.parts.charts import curve_chart
from trainer.parts.decision_dialog import ask_to_open
from trainer.parts.looking_back import OpenDecision
from trainer.parts.widgets import one_of

_SHADING = "The shading is how far luck could move the line."


def show(history: History) -> None:
    goal = history.record.settings.goal
    _curves(history.shown, scenes.units_in_order(goal))
    st.subheader("What has cost you most", anchor=False)
    mount("leaks", scenes.leak_list(history.shown, goal), on(OpenDecision, ask_to_open), keys=False)
    days, all_days = decisions_by_day(history.shown), decisions_by_day(history.everything)
    mount("habit", scenes.habit(days, all_days, history.now.date()), keys=False)


def _curves(shown: pd.DataFrame, units: list[Unit]) -> None:
    counts = shown["unit"][shown["counted"]].value_counts()
    titles = {UNIT_WORDS[unit].title: unit for unit in units if counts.get(unit, 0) >= LEAST_FOR_A_CURVE}
    if not titles:
        st.info(f"Charts appear after {LEAST_FOR_A_CURVE} keeps of one kind, without a hint.")
        return
    unit = one_of("Charts of", titles)
    words, (left, right) = UNIT_WORDS[unit], st.columns(2)
    with left:
        title, note = f"{words.title}: how often you are right", f"Up is better. {_SHADING}"
        curve_chart(title, accuracy_curve(shown, unit), "Right, out of 100", note, yaxis_range=[0, 102])
    with right:
        title, note = f"{words.title}: what your misses cost", f"Down is better. {_SHADING}"
        curve_chart(title, loss_curve(shown, unit), words.axis, note, yaxis_rangemode="tozero")
