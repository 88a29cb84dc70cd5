"""Days of practice, by the learner's own calendar."""

from datetime import date, timedelta

import pandas as pd

WEEKS_SHOWN = 16


def decisions_by_day(log: pd.DataFrame) -> dict[date, int]:
    counts = log["when"].dt.normalize().value_counts()
    return dict(zip(pd.DatetimeIndex(counts.index).date, counts.tolist(), strict=True))


def streaks(days: dict[date, int], today: date) -> tuple[int, int]:
    """The current streak, which today can still continue, and the longest."""
    lengths: dict[date, int] = {}
    for day in sorted(days):
        lengths[day] = lengths.get(day - timedelta(days=1), 0) + 1
    return lengths.get(today) or lengths.get(today - timedelta(days=1), 0), max(lengths.values(), default=0)


def calendar(today: date) -> list[list[date]]:
    """Weeks from Monday, the last one ending today."""
    first = today - timedelta(days=today.weekday(), weeks=WEEKS_SHOWN - 1)
    days = [first + timedelta(days=step) for step in range((today - first).days + 1)]
    return [days[start : start + 7] for start in range(0, len(days), 7)]
