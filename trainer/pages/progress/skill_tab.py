"""Loss and accuracy over time, leaks and the calendar."""

import streamlit as st

from lessons.progress.decision_log import decisions_by_day
from lessons.progress.trend import LEAST_FOR_A_CURVE, accuracy_curve, loss_curve
from lessons.wording.units import UNIT_WORDS
from trainer.felt.component import mount, on
from trainer.pages.progress import scenes
from trainer.pages.progress.history import History
from trainer.parts.charts import curve_chart
from trainer.parts.decision_dialog import ask_to_open
from trainer.parts.looking_back import OpenDecision

_SHADING = "The line is your recent average, and the shading is how far luck could have moved it."


def show(history: History) -> None:
    aim = history.record.settings.aim
    st.subheader("Leaks: what costs you most", anchor=False)
    mount("leaks", scenes.leak_list(history.shown, aim), on(OpenDecision, ask_to_open), keys=False)
    curves = {
        unit: curve for unit in scenes.units_in_order(aim) if len(curve := loss_curve(history.shown, unit))
    }
    if not curves:
        st.info(f"Charts appear after {LEAST_FOR_A_CURVE} keeps for one goal, made without hints.")
    for unit, curve in curves.items():
        words, (left, right) = UNIT_WORDS[unit], st.columns(2)
        with left:
            right_so_far = accuracy_curve(history.shown, unit)
            title = f"{words.title}: how often you are right"
            curve_chart(
                title, right_so_far, "Right, out of 100", f"Up is better. {_SHADING}", yaxis_range=[0, 102]
            )
        with right:
            title = f"{words.title}: what your misses cost"
            curve_chart(title, curve, words.axis, f"Down is better. {_SHADING}", yaxis_rangemode="tozero")
    days, all_days = decisions_by_day(history.shown), decisions_by_day(history.everything)
    mount("habit", scenes.habit(days, all_days, history.now.date()), keys=False)
