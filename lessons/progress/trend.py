"""Is the learner getting better? Only unhinted first attempts at real choices count."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import reduce
from math import sqrt

import numpy as np
import pandas as pd

from engine.odds.shapes import Flags, Ints, numbered_pairs
from lessons.wording.numbers import Z_95, percent
from lessons.wording.units import UNIT_WORDS, Unit

# The record is cut in two only at fixed places: after 40 decisions, 100, 250 and so on. A cut that moved
# with every look would give chance a new try each time.
_FIRST_CUT, _CUT_GROWTH = 40, 2.5
# What follows a cut must be at least this share of what precedes it.
_LEAST_AFTER = 0.5
ENOUGH = round(_FIRST_CUT * (1 + _LEAST_AFTER))
# A change is clear at so many standard errors. Looking every ten decisions up to 1,000 then raises a false
# alarm under 1 time in 20. Over half of that risk is spent at the second cut, so that a beginner hears soon.
_CLEAR_CHANGE, _CLEAR_CHANGE_AT = 3.3, {100: 2.75}
_DIFFICULTY_BAND = 300
LEAST_FOR_A_CURVE = 20
_MOST_POINTS = 120
# A moving mean spans about an eighth of the decisions, within these bounds.
_WINDOWS, _NARROWEST, _WIDEST = 8, 10, 2000


class Direction(StrEnum):
    """The way that the learner's results are going. Each value is the opening of a sentence."""

    BETTER = "You are getting better"
    WORSE = "You have been doing worse"
    STEADY = "Holding steady"
    UNKNOWN = "Early days"


@dataclass(frozen=True)
class Trend:
    direction: Direction
    figures: str
    """The rest of the sentence that `direction` opens."""


def trend(log: pd.DataFrame) -> Trend:
    """Says whether the learner is doing better, worse or the same, or that it is too soon, with the figures.

    Later decisions are compared only with earlier ones of the same mode, goal, pattern and difficulty, so
    moving to an easier game is not taken for progress.
    """
    counted = log["counted"].to_numpy()
    right = log["right"].to_numpy()[counted]
    if log["retry"].all():
        return Trend(Direction.UNKNOWN, "play a little, and this will say how it is going.")
    likes = _likes(log)[counted]
    for cut in reversed(list(_cuts(len(right)))):
        before, after = right[:cut].mean(), right[cut:].mean()
        change = _change(right, likes, cut)
        if abs(change) > _CLEAR_CHANGE_AT.get(cut, _CLEAR_CHANGE) and change * (after - before) > 0:
            return Trend(
                Direction.BETTER if change > 0 else Direction.WORSE,
                f"{percent(after, 0)} of your last {len(right) - cut:,} decisions were right, "
                f"against {percent(before, 0)} of the {cut:,} before.",
            )
    if len(right) < ENOUGH:
        return Trend(Direction.UNKNOWN, f"{_so_far(log)}. Play on to see whether you are improving.")
    return Trend(Direction.STEADY, f"{_so_far(log)}.")


def _so_far(log: pd.DataFrame) -> str:
    """Says how many first tries were right, as in "7 of 9 right on your own, and 2 more with a hint".

    Answers that a hint gave away stand apart, as in the chart, so following hints never lowers the share.
    """
    is_first = ~log["retry"].to_numpy()
    right, told = log["right"].to_numpy()[is_first], log["told"].to_numpy()[is_first]
    if told.all():
        return f"{right.sum():,} of {len(right):,} right, with a hint"
    unaided, with_a_hint = f"{right[~told].sum():,} of {(~told).sum():,} right", right[told].sum()
    return f"{unaided} on your own, and {with_a_hint:,} more with a hint" if with_a_hint else unaided


def _cuts(count: int) -> Iterator[int]:
    cut = _FIRST_CUT
    while count >= cut * (1 + _LEAST_AFTER):
        yield cut
        cut = round(cut * _CUT_GROWTH)


def _likes(log: pd.DataFrame) -> Ints:
    """Returns a number for each decision, shared by those of one mode, goal, pattern and difficulty band."""
    band = np.nan_to_num(log["difficulty"].to_numpy()) // _DIFFICULTY_BAND
    codes = [pd.factorize(each)[0] for each in (log["mode"], log["unit"], log["pattern"], band)]
    return reduce(numbered_pairs, codes)


def _change(right: Flags, likes: Ints, cut: int) -> float:
    """Returns how much better the answers from index `cut` on are than those before, in standard errors.

    Only answers with the same number in `likes` are compared (the Mantel-Haenszel test). Worse is negative.
    """
    count, rights = np.bincount(likes), np.bincount(likes, right)
    later = np.bincount(likes[cut:], minlength=len(count))
    share = rights / count.clip(min=1)
    variance = later * (count - later) * share * (1 - share) / (count - 1).clip(min=1)
    return float(right[cut:].sum() - later @ share) / max(sqrt(variance.sum()), 1e-9)


def _counted(log: pd.DataFrame, unit: Unit) -> tuple[pd.DataFrame, int]:
    """Returns the decisions that count in one unit, and the width of the window for their moving mean."""
    rows = log.loc[log["counted"] & (log["unit"] == unit), ["when", "cost", "right"]]
    return rows, int(np.clip(len(rows) // _WINDOWS, _NARROWEST, _WIDEST))


def loss_curve(log: pd.DataFrame, unit: Unit) -> pd.DataFrame:
    """Returns points for a chart of the moving mean loss in one unit; none if there are too few decisions.

    A row has the decision's `number` and `when`, the mean as `value`, and its 95% band from `low` to `high`.
    Losses are scaled as pages show them.
    """
    rows, window = _counted(log, unit)
    moving = (rows["cost"] * UNIT_WORDS[unit].factor).rolling(window)
    mean, margin = moving.mean().clip(lower=0), Z_95 * moving.std() / sqrt(window)
    return _curve(rows, mean, (mean - margin).clip(lower=0), mean + margin)


def accuracy_curve(log: pd.DataFrame, unit: Unit) -> pd.DataFrame:
    """Returns points for a chart of the moving percent right, among the decisions in one unit.

    The rows are like those of `loss_curve`, and the band is Wilson's 95% interval.
    """
    rows, window = _counted(log, unit)
    share, pull = rows["right"].rolling(window).mean().clip(0, 1), Z_95**2 / window
    middle = (share + pull / 2) / (1 + pull)
    margin = (pull * share * (1 - share) + pull**2 / 4) ** 0.5 / (1 + pull)
    return _curve(rows, 100 * share, 100 * (middle - margin), 100 * (middle + margin))


def _curve(
    rows: pd.DataFrame, value: "pd.Series[float]", low: "pd.Series[float]", high: "pd.Series[float]"
) -> pd.DataFrame:
    curve = pd.DataFrame(
        {"number": np.arange(len(rows)) + 1, "when": rows["when"], "value": value, "low": low, "high": high}
    )
    return thinned(curve.dropna() if len(rows) >= LEAST_FOR_A_CURVE else curve.iloc[:0])


def thinned(curve: pd.DataFrame) -> pd.DataFrame:
    """Returns evenly spaced points of a curve, the last among them, and no more than a chart can show."""
    evenly_spaced = np.linspace(0, len(curve) - 1, min(len(curve), _MOST_POINTS))
    return curve.iloc[np.unique(evenly_spaced.round().astype(int))]
