"""Runs, matches, and how much of the scores was luck."""

import pandas as pd
import streamlit as st

from lessons.modes.match import TableGame
from lessons.modes.practice import Run
from lessons.progress import scores
from lessons.progress.matches import by_level
from lessons.progress.trend import LEAST_FOR_A_CURVE, thinned
from lessons.stored.practice import LENGTHS
from trainer.felt.component import mount
from trainer.pages.progress import scenes
from trainer.pages.progress.history import History
from trainer.parts.charts import BLUE, GREY, ORANGE, VERMILION, bars, bars_height, chart, line

_RUNS_SHOWN = 200


def show(history: History) -> None:
    _runs(history)
    finished = history.record.finished(TableGame)
    shown = set(history.shown["game_id"].tolist())
    if records := by_level(result for game_id, result in finished.items() if game_id in shown):
        mount("matches", scenes.matches(records), keys=False)
    _luck(thinned(scores.score_split(history.shown)))
    _shuffle(scores.made_against_expected(history.shown))


def _runs(history: History) -> None:
    results = history.record.finished(Run)
    runs = scores.run_scores(history.shown, results)
    if runs.empty:
        st.info("Finish a run in hand practice to see your scores here.")
        return
    mount("bests", scenes.bests(scores.personal_bests(list(results.values()))), keys=False)
    for length in LENGTHS:
        if len(same := runs[runs["length"] == length].tail(_RUNS_SHOWN)) > 1:
            x, dates = range(1, len(same) + 1), same["when"].dt.strftime("%d %b %Y").tolist()
            hover = "%{y} points, %{text}"
            traces = [
                line("Score", x, same["total"], BLUE, mode="markers", text=dates, hovertemplate=hover),
                line("Par", x, same["par"], GREY, "dash"),
            ]
            title = f"{length}-hand runs: scores scatter around par"
            chart(title, traces, f"Your last {len(same)} runs", "Points", height=240, xaxis_tickformat="d")


def _luck(split: pd.DataFrame) -> None:
    if len(split) < LEAST_FOR_A_CURVE:
        if len(split):
            st.write(scores.split_sentence(split))
        return
    x = split["number"]
    traces = [
        line("Score above par", x, split["score"] - split["par"], BLUE),
        line("Luck", x, split["luck"], ORANGE, "dot"),
        line("Your keeps", x, -split["loss"], VERMILION, "dash"),
    ]
    title, note = "Luck swings; only the line for your keeps is yours", scores.split_sentence(split)
    chart(title, traces, "Hands played", "Points against par", note, hovermode="x unified")


def _shuffle(fairness: scores.Fairness) -> None:
    if fairness.hands < LEAST_FOR_A_CURVE:
        st.info(f"After {LEAST_FOR_A_CURVE} draws you can see here whether the shuffle is fair.")
        return
    counts = fairness.counts.set_index("hand")
    made, expected = counts["made"], counts["expected"]
    traces = [
        bars("Made", made, BLUE, text=made.map("{:,.0f}".format).tolist()),
        bars("Expected from your keeps", expected, ORANGE, text=expected.round(1).tolist()),
    ]
    title = "Is the shuffle fair? The bars should nearly match"
    chart(title, traces, "Hands", "Final hand", fairness.sentence, height=bars_height(len(counts), traces=2))
