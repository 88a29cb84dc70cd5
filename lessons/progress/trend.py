"""Is the learner getting better? Only unhinted first attempts at real choices count."""

from dataclasses import dataclass
from math import sqrt

import numpy as np
import pandas as pd

from lessons.modes.names import MODE_NAMES
from lessons.wording.numbers import percent, plural
from lessons.wording.units import UNITS

ENOUGH = 40
"""Decisions of one kind before any trend is judged."""
LEAST_FOR_A_CURVE = 20
Z_95 = 1.96
# People look often, so one look must cry wolf well under one time in twenty.
_CLEAR_CHANGE = 2.33
_MOST_POINTS = 120


@dataclass(frozen=True)
class Trend:
    direction: str
    """`better`, `worse`, `steady` or `unknown`."""
    sentence: str


def trend(table: pd.DataFrame) -> Trend:
    """Compares the halves of the largest group of like decisions, so that a change of game is no trend."""
    counted = table[table["counted"]]
    if counted.empty:
        return Trend(
            "unknown", f"Too few hands to tell: it takes {ENOUGH} decisions of one kind, made without hints."
        )
    groups = counted.groupby([counted["mode"], counted["goal"], counted["par"].fillna(0)])
    graded = {key: rows for key, rows in groups.indices.items() if key[1] and len(rows) >= ENOUGH}  # type: ignore[index]
    group = counted.iloc[max((graded or groups.indices).values(), key=len)]
    where, unit = MODE_NAMES[group["mode"].iloc[0]].lower(), UNITS.get(group["goal"].iloc[0])
    if len(group) < ENOUGH:
        so_far = f"{group['right'].sum()} of {plural(len(group), 'decision')} right ({where})"
        return Trend(
            "unknown",
            f"Too few hands to tell: {so_far}, and a trend takes {ENOUGH} (hinted and obvious ones "
            "don't count).",
        )
    cost = group["loss"] if unit else 1.0 - group["right"]
    half = len(group) // 2
    plain = _z(cost, half)
    # Again within each pattern, or a week on one easy theme would look like progress.
    fair = _z(cost - cost.groupby(group["pattern"]).transform("mean"), half)
    clear = min(abs(plain), abs(fair)) > _CLEAR_CHANGE and plain * fair > 0
    direction = "steady" if not clear else "better" if plain < 0 else "worse"
    before, after = cost.iloc[:half].mean(), cost.iloc[half:].mean()
    late, early = f"your last {len(group) - half:,} decisions ({where})", f"the {half:,} before"
    if unit:
        figures = f"{late} lost {unit.text(after)} each, against {unit.text(before).split()[0]} in {early}"
    else:
        figures = f"{late} were {percent(1 - after, 0)} right, against {percent(1 - before, 0)} in {early}"
    opening = {
        "better": "You are getting better",
        "worse": "You have been doing worse",
        "steady": "No clear change yet",
    }
    return Trend(direction, f"{opening[direction]}: {figures}.")


def _z(values: "pd.Series[float]", half: int) -> float:
    before, after = values.iloc[:half].to_numpy(float), values.iloc[half:].to_numpy(float)
    error = sqrt(before.var(ddof=1) / len(before) + after.var(ddof=1) / len(after))
    return float(after.mean() - before.mean()) / max(error, 1e-9)


def window_for(count: int) -> int:
    return int(np.clip(count // 8, 10, 2000))


def loss_curve(table: pd.DataFrame, goal: str) -> pd.DataFrame:
    """A moving mean with its 95% band, in the unit's own figures. Empty if there is too little."""
    rows = table[table["counted"] & (table["goal"] == goal)]
    window = window_for(len(rows))
    moving = (rows["loss"] * UNITS[goal].factor).rolling(window)
    mean, margin = moving.mean().clip(lower=0), Z_95 * moving.std() / sqrt(window)
    return _curve(rows, mean, (mean - margin).clip(lower=0), mean + margin)


def accuracy_curve(table: pd.DataFrame, goal: str) -> pd.DataFrame:
    """The moving share of right answers, in percent, with Wilson's 95% band."""
    rows = table[table["counted"] & (table["goal"] == goal)]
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
    return curve.iloc[
        np.unique(np.linspace(0, len(curve) - 1, min(len(curve), _MOST_POINTS)).round().astype(int))
    ]
