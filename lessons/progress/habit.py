"""Days of practice, by the learner's own calendar."""

from collections.abc import Collection, Iterable
from datetime import date, datetime, timedelta, tzinfo

WEEKS_SHOWN = 16
QUARTER_HOUR = 900
"""Every time zone's days begin on one."""

Quarters = frozenset[int]
"""The quarters of an hour in which the learner decided something, counted from 1970."""


def with_times(quarters: Quarters, times: Iterable[float]) -> Quarters:
    return quarters | {int(at // QUARTER_HOUR) for at in times}


def days_of(quarters: Quarters, zone: tzinfo | None) -> set[date]:
    return {datetime.fromtimestamp(quarter * QUARTER_HOUR, zone).date() for quarter in quarters}


def streaks(days: Collection[date], today: date) -> tuple[int, int]:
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
