"""The tabs of the progress page. Each says what to do when it has too little to draw."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

import pandas as pd
import streamlit as st

from data.record import Record
from data.spreadsheets import decisions_csv
from lessons.figures import plural, signed
from lessons.practice import LENGTHS, Run
from lessons.progress import scores, skills
from lessons.progress.habit import decisions_by_day
from lessons.progress.matches import by_level
from lessons.progress.trend import LEAST_FOR_A_CURVE, accuracy_curve, loss_curve, thinned
from lessons.table.game import TableGame
from lessons.units import UNITS
from trainer.charts import BLUE, GREY, ORANGE, VERMILION, bars, chart, curve_chart, line
from trainer.felt.component import mount
from trainer.scenes import progress
from trainer.views.decision_dialog import ask_to_open
from trainer.views.widgets import page_of

_RUNS_SHOWN = 200


@dataclass(frozen=True)
class History:
    record: Record
    now: datetime
    everything: pd.DataFrame
    shown: pd.DataFrame


def _skill(history: History) -> None:
    curves = {goal: curve for goal in UNITS if len(curve := loss_curve(history.shown, goal))}
    if not curves:
        st.info(f"Charts of your decisions appear after {LEAST_FOR_A_CURVE} made without hints.")
    for goal, curve in curves.items():
        unit, (left, right) = UNITS[goal], st.columns(2)
        note = "A moving average with its 95% band. Hinted and obvious hands are left out."
        with left:
            curve_chart(
                f"{unit.title}: lower loss is better",
                curve,
                f"{unit.axis} each",
                note,
                yaxis_rangemode="tozero",
            )
        with right:
            curve_chart(
                f"{unit.title}: more right is better",
                accuracy_curve(history.shown, goal),
                "Right (%)",
                note,
                yaxis_range=[0, 102],
            )
    st.subheader("Leaks: what costs you most", anchor=False)
    mount("leaks", progress.leak_list(history.shown), ask_to_open, keys=False)
    days, all_days = decisions_by_day(history.shown), decisions_by_day(history.everything)
    mount("habit", progress.habit(days, all_days, history.now.date()), keys=False)


def _scores(history: History) -> None:
    results = {each.id: each.result for each in history.record.finished(Run.mode)}
    runs = scores.run_scores(history.shown, results)
    if runs.empty:
        st.info("Finish a run in hand practice to see your scores here.")
    else:
        mount("bests", progress.bests(scores.personal_bests(list(results.values()))), keys=False)
    for length in LENGTHS if len(runs) else ():
        if len(same := runs[runs["length"] == length].tail(_RUNS_SHOWN)) > 1:
            x, dates = range(1, len(same) + 1), same["when"].dt.strftime("%d %b %Y").tolist()
            dots = line(
                "Score",
                x,
                same["total"],
                BLUE,
                mode="markers",
                text=dates,
                hovertemplate="%{y} points, %{text}",
            )
            title = f"{length}-hand runs: scores scatter around par"
            chart(
                title,
                [dots, line("Par", x, same["par"], GREY, "dash")],
                f"Your last {len(same)} runs",
                "Points",
                height=240,
                xaxis_tickformat="d",
            )
    shown = set(history.shown["game_id"].tolist())
    if records := by_level(
        each.result for each in history.record.finished(TableGame.mode) if each.id in shown
    ):
        mount("matches", progress.matches(records), keys=False)
    _luck(history.shown)


def _luck(shown: pd.DataFrame) -> None:
    split, fairness = thinned(scores.score_split(shown)), scores.made_against_expected(shown)
    if len(split):
        last = split.iloc[-1]
        note = (
            f"You scored {last['score']:,.0f}: par {last['par']:,.2f}, luck {signed(last['luck'])}, your "
            f"keeps {signed(-last['loss'])}."
        )
        if len(split) < LEAST_FOR_A_CURVE:
            st.write(note)
        else:
            x = split["number"]
            traces = [
                line("Score above par", x, split["score"] - split["par"], BLUE),
                line("Luck", x, split["luck"], ORANGE, "dot"),
                line("Your keeps", x, -split["loss"], VERMILION, "dash"),
            ]
            chart(
                "Luck swings; only the line for your keeps is yours",
                traces,
                "Hands played",
                "Points against par",
                note,
                hovermode="x unified",
            )
    if fairness.hands < LEAST_FOR_A_CURVE:
        st.info(f"After {LEAST_FOR_A_CURVE} draws you can see here whether the shuffle is fair.")
        return
    counts = fairness.counts.set_index("hand")
    verdict = "Every count is within what chance allows."
    if fairness.surprises:
        verdict = (
            f"Further off than chance usually gets: {', '.join(fairness.surprises).lower()}. Fair shuffles "
            "do that now and then."
        )
    traces = [
        bars("Made", counts["made"], BLUE, text=counts["made"].map("{:,.0f}".format).tolist()),
        bars(
            "Expected from your keeps",
            counts["expected"],
            ORANGE,
            text=counts["expected"].round(1).tolist(),
        ),
    ]
    title = "Is the shuffle fair? The bars should nearly match"
    chart(
        title,
        traces,
        "Hands",
        "Final hand",
        f"{plural(fairness.hands, 'draw')}. {verdict}",
        height=120 + 44 * len(counts),
    )


def _drills(history: History) -> None:
    rating, figures = (
        skills.rating_curve(history.everything, history.shown),
        skills.drill_figures(history.shown),
    )
    if len(rating) > 1:
        curve_chart(
            "Quiz rating: up is better",
            rating.round({"value": 0, "low": 0, "high": 0}),
            "Rating",
            "The band narrows as the rating gets surer.",
        )
    else:
        st.info("Answer quiz questions without hints to get a rating.")
    if figures.empty:
        st.info("Try a ranking drill to see which hands you know best.")
        return
    size, (left, right) = 100 + 26 * len(figures), st.columns(2)
    asked = {
        "customdata": figures["asked"].tolist(),
        "hovertemplate": "%{y}: %{x:.1f} (%{customdata} asked)<extra></extra>",
    }
    with left:
        chart(
            "Drills: short bars need work",
            [bars("Right", figures["right"], BLUE, **asked)],
            "Right (%)",
            "Answer",
            height=size,
            xaxis_range=[0, 100],
        )
    with right:
        chart(
            "Drills: long bars are slow",
            [bars("Seconds", figures["seconds"], ORANGE, **asked)],
            "Median seconds",
            "Answer",
            height=size,
        )
    if len(found := skills.mix_ups(history.shown)):
        mount("mix_ups", progress.mix_up_list(found), keys=False)


def _log(history: History) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        order = st.segmented_control("Order", ["Costliest", "Newest"], default="Costliest", required=True)
        page = page_of(len(history.shown))
        st.download_button(
            "Export CSV",
            lambda: decisions_csv(history.record, history.now.tzinfo),
            "decisions.csv",
            "text/csv",
            on_click="ignore",
        )
    rows = skills.by_cost(history.shown) if order == "Costliest" else history.shown.iloc[::-1]
    mount("log", progress.log(rows.iloc[page]), ask_to_open, keys=False)


TABS: dict[str, Callable[[History], None]] = {
    "Skill": _skill,
    "Scores": _scores,
    "Quiz and drills": _drills,
    "Log": _log,
}
