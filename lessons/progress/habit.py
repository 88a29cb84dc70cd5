"""Days of practice, by the learner's own calendar."""

from collections.abc import Collection, Iterable
from datetime import date, datetime, timedelta, timezone, tzinfo

WEEKS_SHOWN = 16
QUARTER_HOUR = 900
"""A quarter of an hour, in seconds. In every time zone, a day begins at the start of one."""

Quarters = frozenset[tuple[int, int | None]]
"""The quarters of an hour in which the learner decided something, counted from 1970, with UTC offsets."""


def time_as_played(at: float, utc_offset: int | None, otherwise: tzinfo | None) -> datetime:
    """Returns a move's time on the clock that the learner then had. `otherwise` is for an unknown one."""
    zone = otherwise if utc_offset is None else timezone(timedelta(minutes=utc_offset))
    return datetime.fromtimestamp(at, zone)


def with_times(quarters: Quarters, times: Iterable[tuple[float, int | None]]) -> Quarters:
    return quarters | {(int(at // QUARTER_HOUR), utc_offset) for at, utc_offset in times}


def days_of(quarters: Quarters, otherwise: tzinfo | None) -> set[date]:
    return {time_as_played(quarter * QUARTER_HOUR, offset, otherwise).date() for quarter, offset in quarters}


def streaks(days: Collection[date], today: date) -> tuple[int, int]:
    """Returns the current streak of days, which today can still continue, and the longest."""
    lengths: dict[date, int] = {}
    for day in sorted(days):
        lengths[day] = lengths.get(day - timedelta(days=1), 0) + 1
    # After a flight west, the last day played can be tomorrow.
    current = max(lengths.get(today + timedelta(days=step), 0) for step in (-1, 0, 1))
    return current, max(lengths.values(), default=0)


def calendar(today: date) -> list[list[date]]:
    """Returns the days of the latest weeks. Each begins on Monday, and the last ends today."""
    first = today - timedelta(days=today.weekday(), weeks=WEEKS_SHOWN - 1)
    days = [first + timedelta(days=step) for step in range((today - first).days + 1)]
    return [days[start : start + 7] for start in range(0, len(days), 7)]
