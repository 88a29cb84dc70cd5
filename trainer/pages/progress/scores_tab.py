"""The tab that shows runs, matches, and how much of the scores was luck."""

import pandas as pd
import streamlit as st

from lessons.modes.match import TableGame
from lessons.modes.practice import Run
from lessons.progress import scores
from lessons.progress.matches import by_level
from lessons.progress.trend import LEAST_FOR_A_CURVE, thinned
from trainer.felt.component import mount
from trainer.pages.progress import tables
from trainer.pages.progress.history import History
from trainer.parts.charts import BLUE, GREY, ORANGE, VERMILION, chart, line, whole_ticks
from trainer.parts.widgets import one_of

_RUNS_SHOWN = 200
_RUNS_FOR_A_LINE = 3


def show(history: History) -> None:
    finished = history.record.finished(Run)
    results = {game_id: result for game_id, result in finished.items() if not result.challenge}
    shown = set(history.shown["game_id"].unique().tolist())
    runs = scores.run_scores(history.shown, results)
    if runs.empty:
        st.info("Finish a run in hand practice to see your scores here.")
    else:
        bests = scores.personal_bests([result for game_id, result in results.items() if game_id in shown])
        mount("bests", tables.bests(bests), keys=False)
        alike = scores.under_latest_points(runs)
        _runs(alike)
        _luck(thinned(scores.score_split(alike)), runs["scoring"].iloc[-1] if len(alike) < len(runs) else "")
    matches = history.record.finished(TableGame)
    if records := by_level(result for game_id, result in matches.items() if game_id in shown):
        mount("matches", tables.matches(records), keys=False)
    dealt_here = (
        ~history.shown["game_id"].isin(list(finished.keys() - results.keys())) & ~history.shown["retry"]
    )
    _shuffle(scores.made_against_expected(history.shown[dealt_here]))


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


def _shuffle(fairness: scores.Fairness) -> None:
    if fairness.hands < LEAST_FOR_A_CURVE:
        st.info(f"After {LEAST_FOR_A_CURVE} draws you can see here whether the shuffle is fair.")
        return
    mount("shuffle", tables.shuffle(fairness), keys=False)
