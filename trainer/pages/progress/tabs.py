"""The tabs of Progress. One with too little to draw tells the learner what to do instead."""

from dataclasses import dataclass
from datetime import datetime

import pandas as pd
import streamlit as st

from data.store.record import Record
from data.store.sheets import decisions_csv
from lessons.modes.betting import BettingPractice
from lessons.modes.match import TableGame
from lessons.modes.practice import Run
from lessons.modes.quiz import Quiz
from lessons.progress import scores, skills
from lessons.progress.decision_log import decisions_by_day
from lessons.progress.matches import by_level
from lessons.progress.trend import LEAST_FOR_A_CURVE, accuracy_curve, loss_curve, thinned
from lessons.wording.units import UNIT_WORDS, Unit
from trainer.felt.component import mount, on
from trainer.pages.progress import scenes, tables
from trainer.parts.charts import BLUE, GREY, ORANGE, VERMILION, chart, curve_chart, line, whole_ticks
from trainer.parts.decision_dialog import ask_to_open
from trainer.parts.looking_back import OpenDecision
from trainer.parts.widgets import download, one_of, pager

_SHADING = "The shading is how far luck could move the line."
_RUNS_SHOWN = 200
_RUNS_FOR_A_LINE = 3
_RATED = {"Quiz": Quiz.mode, "Betting": BettingPractice.mode}


@dataclass(frozen=True)
class History:
    """The data for a tab of Progress: `everything` is all decisions, and `shown` those the filters pass."""

    record: Record
    now: datetime
    everything: pd.DataFrame
    shown: pd.DataFrame


def skill_tab(history: History) -> None:
    """Charts loss and accuracy over time, and shows the costliest habits and the calendar."""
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
        st.caption(f"Charts appear after {LEAST_FOR_A_CURVE} keeps of one kind, without a hint.")
        return
    unit = one_of("Charts of", titles)
    words, (left, right) = UNIT_WORDS[unit], st.columns(2)
    with left:
        title, note = f"{words.title}: how often you are right", f"Up is better. {_SHADING}"
        curve_chart(title, accuracy_curve(shown, unit), "Right, out of 100", note, yaxis_range=[0, 102])
    with right:
        title, note = f"{words.title}: what your misses cost", f"Down is better. {_SHADING}"
        curve_chart(title, loss_curve(shown, unit), words.axis, note, yaxis_rangemode="tozero")


def scores_tab(history: History) -> None:
    """Shows runs, matches, and how much of the scores was luck."""
    finished = history.record.finished(Run)
    results = {game_id: result for game_id, result in finished.items() if not result.challenge}
    shown = set(history.shown["game_id"].unique().tolist())
    runs = scores.run_scores(history.shown, results)
    if runs.empty:
        st.caption("Finish a run in hand practice to see your scores here.")
    else:
        bests = scores.personal_bests([result for game_id, result in results.items() if game_id in shown])
        mount("bests", tables.bests(bests), keys=False)
        alike = scores.under_latest_points(runs)
        _runs(alike)
        _luck(thinned(scores.score_split(alike)), runs["scoring"].iloc[-1] if len(alike) < len(runs) else "")
    matches = history.record.finished(TableGame)
    if records := by_level(result for game_id, result in matches.items() if game_id in shown):
        mount("matches", tables.matches(records), keys=False)
    of_a_challenge = history.shown["game_id"].isin(list(finished.keys() - results.keys()))
    fairness = scores.made_against_expected(history.shown[~of_a_challenge & ~history.shown["retry"]])
    if fairness.hands < LEAST_FOR_A_CURVE:
        st.caption(f"After {LEAST_FOR_A_CURVE} draws you can see here whether the shuffle is fair.")
    else:
        mount("shuffle", tables.shuffle(fairness), keys=False)


def _runs(runs: pd.DataFrame) -> None:
    counts = runs["length"].value_counts()
    if not (lengths := {f"{length} hands": length for length, count in counts.items() if count > 1}):
        return
    length = one_of("Runs of", lengths)
    same = runs[runs["length"] == length].tail(_RUNS_SHOWN)
    x, dates = range(1, len(same) + 1), same["when"].dt.strftime("%d %b %Y").tolist()
    hover = "%{y} points, %{text}"
    traces = [
        line("Your score", x, same["total"], BLUE, mode="markers", text=dates, hovertemplate=hover),
        line("What perfect play averages", x, same["par"], GREY, "dash"),
    ]
    title = f"{length}-hand runs: luck scatters the scores"
    chart(
        title, traces, f"Your last {len(same)} runs", "Points", height=240, xaxis_dtick=whole_ticks(len(same))
    )


def _luck(split: pd.DataFrame, scoring: str) -> None:
    """Charts the score against perfect play's average, split into luck and what the learner's keeps cost.

    `scoring` names the scoring in use, if runs under others were left out. Too few runs get just a sentence.
    """
    if scoring:
        st.text(f"Showing the runs scored by your latest points: {scoring}.")
    if len(split) < _RUNS_FOR_A_LINE:
        st.write(scores.split_sentence(split))
        return
    x = split["number"]
    traces = [
        line("Your score", x, split["score"] - split["par"], BLUE),
        line("Luck", x, split["luck"], ORANGE, "dot"),
        line("Your keeps", x, -split["loss"], VERMILION, "dash"),
    ]
    title, note = "How much was luck, and how much was you", scores.split_sentence(split)
    chart(title, traces, "Hands played", "Points above or below par", note, hovermode="x unified")


def drills_tab(history: History) -> None:
    """Charts the quiz and betting ratings, and shows the drill results for each kind of hand."""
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
        st.caption("Answer quiz questions without hints to get a rating.")
    figures = skills.drill_figures(history.shown)
    if figures.empty:
        st.caption("Try a ranking drill to see which hands you know best.")
        return
    mount("drill_figures", tables.drill_table(figures), keys=False)
    if len(found := skills.mix_ups(history.shown)):
        mount("mix_ups", tables.mix_up_list(found), keys=False)


def log_tab(history: History) -> None:
    """Lists every decision, a page at a time."""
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
