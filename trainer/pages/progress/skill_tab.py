"""Loss and accuracy over time, leaks and the calendar."""

import streamlit as st

from lessons.progress.habit import decisions_by_day
from lessons.progress.trend import LEAST_FOR_A_CURVE, accuracy_curve, loss_curve
from lessons.wording.units import UNIT_WORDS
from trainer.felt.component import mount, on
from trainer.pages.progress import scenes
from trainer.pages.progress.history import History
from trainer.parts.charts import curve_chart
from trainer.parts.decision_dialog import ask_to_open
from trainer.parts.looking_back import OpenDecision


def show(history: History) -> None:
    curves = {unit: curve for unit in UNIT_WORDS if len(curve := loss_curve(history.shown, unit))}
    if not curves:
        st.info(f"Charts of your decisions appear after {LEAST_FOR_A_CURVE} made without hints.")
    for unit, curve in curves.items():
        words, (left, right) = UNIT_WORDS[unit], st.columns(2)
        note = "A moving average with its 95% band. Hinted and obvious hands are left out."
        with left:
            curve_chart(
                f"{words.title}: lower loss is better",
                curve,
                f"{words.axis} each",
                note,
                yaxis_rangemode="tozero",
            )
        with right:
            curve_chart(
                f"{words.title}: more right is better",
                accuracy_curve(history.shown, unit),
                "Right (%)",
                note,
                yaxis_range=[0, 102],
            )
    st.subheader("Leaks: what costs you most", anchor=False)
    mount("leaks", scenes.leak_list(history.shown), on(OpenDecision, ask_to_open), keys=False)
    days, all_days = decisions_by_day(history.shown), decisions_by_day(history.everything)
    mount("habit", scenes.habit(days, all_days, history.now.date()), keys=False)
