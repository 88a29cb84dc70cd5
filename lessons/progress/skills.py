"""The rating, the drills, and the patterns that cost most."""

import numpy as np
import pandas as pd

from engine.ranking import Category
from lessons.grading.rating import is_rated, rating_history
from lessons.modes.quiz import Quiz
from lessons.progress.trend import thinned
from lessons.questions.catalogue import TITLES
from lessons.questions.rankings import DRILLS

_LABELS = {category.key: category.label for category in Category} | {"split": "A split pot"}


def rating_curve(everything: pd.DataFrame, shown: pd.DataFrame) -> pd.DataFrame:
    """The rating comes from all answers; only its points in `shown` are given."""
    quiz = everything[(everything["mode"] == Quiz.mode) & everything["difficulty"].notna()]
    rows = quiz.loc[list(map(is_rated, quiz["difficulty"], quiz["hints"], quiz["retry"]))]
    history = rating_history(zip(rows["difficulty"].tolist(), rows["right"].tolist(), strict=True))[1:]
    value, margin = np.array([each.value for each in history]), np.array([each.margin for each in history])
    curve = rows[["when"]].assign(
        number=np.arange(len(rows)) + 1, value=value, low=value - margin, high=value + margin
    )
    return thinned(curve[curve.index.isin(shown.index)])


def _drill_answers(table: pd.DataFrame) -> pd.DataFrame:
    return table[table["kind"].isin(list(DRILLS)) & ~table["retry"]]


def drill_figures(table: pd.DataFrame) -> pd.DataFrame:
    """By the right answer's category: how many were asked, the percent right, and the median seconds."""
    groups = _drill_answers(table).groupby("answer")
    figures = pd.DataFrame(
        {"asked": groups.size(), "right": 100 * groups["right"].mean(), "seconds": groups["seconds"].median()}
    )
    return figures.reindex([key for key in _LABELS if key in figures.index]).rename(index=_LABELS)


def mix_ups(table: pd.DataFrame) -> pd.DataFrame:
    """`answer` was right, `choice` was picked, so many `times`; the commonest first."""
    answers = _drill_answers(table)
    counts = (
        answers[~answers["right"]]
        .groupby(["answer", "choice"])
        .size()
        .sort_values(ascending=False, kind="stable")
    )
    return counts.rename("times").reset_index().replace({"answer": _LABELS, "choice": _LABELS})


def leaks(table: pd.DataFrame, goal: str) -> pd.DataFrame:
    """By pattern, costliest first: total `loss`, `misses` out of `faced`, and the worst miss's row label."""
    rows = table[(table["goal"] == goal) & ~table["retry"]]
    missed = rows[~rows["right"]].groupby("pattern")["loss"]
    found = pd.DataFrame({"loss": missed.sum(), "misses": missed.size(), "example": missed.idxmax()})
    found = found.assign(
        faced=rows["pattern"].value_counts().reindex(found.index), title=found.index.map(TITLES)
    )
    return found.sort_values("loss", ascending=False)


def by_cost(table: pd.DataFrame) -> pd.DataFrame:
    """Costliest first. Each loss is sized against its own par, so that units can be ranked together."""
    size = table["loss"] / table["par"].fillna(1) + 1e-9 * ~table["right"]
    return table.iloc[np.argsort(size.to_numpy(), kind="stable")[::-1]]
