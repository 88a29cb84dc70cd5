"""Is the learner getting better? Only unhinted first attempts at real choices count."""

from dataclasses import dataclass
from enum import StrEnum
from math import sqrt

import numpy as np
import pandas as pd

from lessons.modes.registry import MODES
from lessons.wording.numbers import Z_95, percent, plural
from lessons.wording.units import UNIT_WORDS, Unit

ENOUGH = 40
"""Decisions of one kind before any trend is judged."""
LEAST_FOR_A_CURVE = 20
# People look often, so one look must cry wolf well under one time in twenty.
_CLEAR_CHANGE = 2.33
_MOST_POINTS = 120
# A moving mean spans about an eighth of the decisions, within these bounds.
_WINDOWS, _NARROWEST, _WIDEST = 8, 10, 2000


class Direction(StrEnum):
    """The values open the sentence."""

    BETTER = "You are getting better"
    WORSE = "You have been doing worse"
    STEADY = "No clear change yet"
    UNKNOWN = "Too few hands to tell"


@dataclass(frozen=True)
class Trend:
    direction: Direction
    figures: str
    """The rest of the sentence."""


def trend(log: pd.DataFrame) -> Trend:
    """Compares the halves of the largest group of like decisions, so that a change of game is no trend."""
    counted = log[log["counted"]]
    if counted.empty:
        return Trend(Direction.UNKNOWN, f"it takes {ENOUGH} decisions of one kind, made without hints.")
    group = _largest_group(counted)
    where, words = MODES[group["mode"].iloc[0]].title.lower(), UNIT_WORDS.get(group["unit"].iloc[0])
    if len(group) < ENOUGH:
        so_far = f"{group['right'].sum()} of {plural(len(group), 'decision')} right ({where})"
        return Trend(
            Direction.UNKNOWN, f"{so_far}, and a trend takes {ENOUGH} (hinted and obvious ones don't count)."
        )
    cost = group["loss"] if words else 1.0 - group["right"]
    half = len(group) // 2
    before, after = cost.iloc[:half].mean(), cost.iloc[half:].mean()
    late, early = f"your last {len(group) - half:,} decisions ({where})", f"the {half:,} before"
    if words:
        figures = f"{late} lost {words.text(after)} each, against {words.figure(before)} in {early}."
    else:
        figures = f"{late} were {percent(1 - after, 0)} right, against {percent(1 - before, 0)} in {early}."
    return Trend(_direction(cost, group["pattern"], half), figures)


def _largest_group(counted: pd.DataFrame) -> pd.DataFrame:
    """Of one mode, unit and par. One with losses comes before one of right and wrong, if large enough."""
    groups = list(
        counted.groupby([counted["mode"], counted["unit"], counted["par"].fillna(0)]).indices.values()
    )
    with_losses = [
        rows for rows in groups if len(rows) >= ENOUGH and counted["unit"].iloc[rows[0]] != Unit.NONE
    ]
    return counted.iloc[max(with_losses or groups, key=len)]


def _direction(cost: "pd.Series[float]", patterns: "pd.Series[str]", half: int) -> Direction:
    overall = _z(cost, half)
    # Again within each pattern, or a week on one easy theme would look like progress.
    within = _z(cost - cost.groupby(patterns).transform("mean"), half)
    if max(overall, within) < -_CLEAR_CHANGE:
        return Direction.BETTER
    return Direction.WORSE if min(overall, within) > _CLEAR_CHANGE else Direction.STEADY


def _z(values: "pd.Series[float]", half: int) -> float:
    """How many standard errors the later values lie above the earlier."""
    before, after = values.iloc[:half].to_numpy(float), values.iloc[half:].to_numpy(float)
    error = sqrt(before.var(ddof=1) / len(before) + after.var(ddof=1) / len(after))
    return float(after.mean() - before.mean()) / max(error, 1e-9)


def window_for(count: int) -> int:
    return int(np.clip(count // _WINDOWS, _NARROWEST, _WIDEST))


def loss_curve(log: pd.DataFrame, unit: Unit) -> pd.DataFrame:
    """A moving mean with its 95% band, in the unit's own figures. Empty if there is too little."""
    rows = log[log["counted"] & (log["unit"] == unit)]
    window = window_for(len(rows))
    moving = (rows["loss"] * UNIT_WORDS[unit].factor).rolling(window)
    mean, margin = moving.mean().clip(lower=0), Z_95 * moving.std() / sqrt(window)
    return _curve(rows, mean, (mean - margin).clip(lower=0), mean + margin)


def accuracy_curve(log: pd.DataFrame, unit: Unit) -> pd.DataFrame:
    """The moving share of right answers, in percent, with Wilson's 95% band."""
    rows = log[log["counted"] & (log["unit"] == unit)]
    window = window_for(len(rows))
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
    """No more points than a chart can show, the last among them."""
    evenly_spaced = np.linspace(0, len(curve) - 1, min(len(curve), _MOST_POINTS))
    return curve.iloc[np.unique(evenly_spaced.round().astype(int))]
