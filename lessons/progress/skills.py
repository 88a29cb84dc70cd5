"""The rating, the drills, and the slips that cost most."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from engine.cards.ranking import Category
from lessons.grading.rating import QuizAnswer, ratings_after
from lessons.grading.slips import Slip
from lessons.progress.decision_log import LogEntry, entries
from lessons.progress.trend import thinned
from lessons.questions.misses import Miss, is_forgiven, slip_in
from lessons.questions.rankings import DRILLS, SPLIT
from lessons.wording.units import Unit

MISSES_SEARCHED = 2000
"""`leaks` looks at no more than this many of the latest misses in a unit."""
_TIE_BREAK = 1e-9
_LABELS = {category.key: category.label for category in Category} | {SPLIT: "A split pot"}


def rating_curve(everything: pd.DataFrame, shown: pd.DataFrame, mode: str) -> pd.DataFrame:
    """Returns points for a chart of a mode's rating, at the answers that are in `shown`.

    A row has the answer's `number` and `when`, the rating's `value` after it, and its band from `low` to
    `high`. The rating itself is worked out from `everything`.
    """
    quiz = everything[(everything["mode"] == mode) & everything["difficulty"].notna()]
    ratings = ratings_after(map(QuizAnswer, *(quiz[name].tolist() for name in QuizAnswer._fields)))
    rows = quiz.iloc[list(ratings)]
    value = np.array([each.value for each in ratings.values()])
    margin = np.array([each.margin for each in ratings.values()])
    curve = rows[["when"]].assign(
        number=np.arange(len(rows)) + 1, value=value, low=value - margin, high=value + margin
    )
    return thinned(curve[curve.index.isin(shown.index)])


def _drill_answers(log: pd.DataFrame) -> pd.DataFrame:
    return log[log["kind"].isin(list(DRILLS)) & ~log["retry"]]


def drill_figures(log: pd.DataFrame) -> pd.DataFrame:
    """Returns a row for each category of hand that was the right answer in a ranking drill.

    It holds the number `asked`, the percent `right` and the median `seconds`. Retries are left out.
    """
    groups = _drill_answers(log).groupby("answer")
    figures = pd.DataFrame(
        {"asked": groups.size(), "right": 100 * groups["right"].mean(), "seconds": groups["seconds"].median()}
    )
    return figures.reindex([key for key in _LABELS if key in figures.index]).rename(index=_LABELS)


def mix_ups(log: pd.DataFrame) -> pd.DataFrame:
    """Counts the `times` that each wrong `choice` was picked for each right `answer` in ranking drills.

    There is a row for each such mix-up, the commonest first.
    """
    answers = _drill_answers(log)
    misses = answers[~answers["right"]]
    counts = misses.groupby(["answer", "choice"]).size().sort_values(ascending=False, kind="stable")
    return counts.rename("times").reset_index().replace({"answer": _LABELS, "choice": _LABELS})


class Leak(NamedTuple):
    slip: Slip
    loss: float
    """The total loss over all its misses. Points are scaled to the usual scoring."""
    misses: int
    worst: LogEntry
    """The costliest miss; of equals, the latest."""


def leaks(log: pd.DataFrame, unit: Unit) -> list[Leak]:
    """Sums up by slip the misses whose loss is in `unit`, the costliest slip first, and then the commonest.

    A slip made only once is no habit yet, and comes last. Retries are left out, and so are draws that would
    be right at a table.
    """
    missed = log[(log["unit"] == unit) & ~log["retry"] & ~log["right"]].iloc[::-1].head(MISSES_SEARCHED)
    misses = list(map(Miss, *(missed[name].tolist() for name in Miss._fields)))
    still_wrong = [place for place, miss in enumerate(misses) if not is_forgiven(miss)]
    missed, slips = missed.iloc[still_wrong], [slip_in(misses[place]) for place in still_wrong]
    losses = missed["cost"].groupby(np.array([slip.key for slip in slips], dtype=object))
    found = [
        Leak(example.slip, loss, times, example)
        for example, loss, times in zip(
            entries(missed.loc[losses.idxmax()]), losses.sum().tolist(), losses.size().tolist(), strict=True
        )
    ]
    return sorted(found, key=lambda leak: (leak.misses > 1, leak.loss, leak.misses), reverse=True)


def by_cost(log: pd.DataFrame) -> pd.DataFrame:
    """Sorts decisions, costliest first. Each loss is divided by its own par, so that units can mix."""
    # Among equal losses, a wrong answer comes before a right one.
    size = log["loss"] / log["par"].fillna(1) + _TIE_BREAK * ~log["right"]
    return log.iloc[np.argsort(size.to_numpy(), kind="stable")[::-1]]
