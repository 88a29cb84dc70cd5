"""Days of practice, by the learner's own calendar."""

from collections import deque
from collections.abc import Collection, Iterable
from datetime import date, datetime, timedelta, timezone, tzinfo

_DAY, _WEEK = timedelta(days=1), timedelta(weeks=1)
WEEKS_SHOWN = 16
QUARTER_HOUR = 900
"""In every time zone, a day begins at a multiple of this many seconds."""

Quarters = frozenset[tuple[int, int | None]]
"""The quarters of an hour in which the learner decided something, counted from 1970, with UTC offsets."""


def time_as_played(at: float, utc_offset: int | None, otherwise: tzinfo | None) -> datetime:
    """Returns a timestamp on the clock that the learner then had, or in `otherwise` if that is unknown.

    `utc_offset` is in minutes.
    """
    zone = otherwise if utc_offset is None else timezone(timedelta(minutes=utc_offset))
    return datetime.fromtimestamp(at, zone)


def with_times(quarters: Quarters, times: Iterable[tuple[float, int | None]]) -> Quarters:
    return quarters | {(int(at // QUARTER_HOUR), utc_offset) for at, utc_offset in times}


def days_of(quarters: Quarters, otherwise: tzinfo | None) -> set[date]:
    return {time_as_played(quarter * QUARTER_HOUR, offset, otherwise).date() for quarter, offset in quarters}


def streaks(days: Collection[date], today: date) -> tuple[int, int]:
    """Returns the current streak and the longest, in days played. Not having played yet today breaks neither.

    A single day of rest does not break a streak, if there was no other in the six days before it.
    """
    # After a flight west, the last day played can be tomorrow.
    last = max(today, min(max(days, default=today), today + _DAY))
    streak: deque[date] = deque()
    longest = current = 0
    rest = None
    for day in sorted({*days, last}):
        gap = day - streak[-1] if streak else _DAY
        if gap > 2 * _DAY:
            streak.clear()
        elif gap == 2 * _DAY:
            # A second rest within a week ends the streak that ran through the first.
            while rest and day - _DAY - rest < _WEEK and streak[0] < rest:
                streak.popleft()
            rest = day - _DAY
        if day in days:
            streak.append(day)
        longest = max(longest, len(streak))
        if day == last:
            current = len(streak)
    return current, longest


def calendar(today: date) -> list[list[date]]:
    """Returns the last `WEEKS_SHOWN` weeks, each as a list of days from Monday. The last one ends today."""
    first = today - timedelta(days=today.weekday(), weeks=WEEKS_SHOWN - 1)
    days = [first + timedelta(days=step) for step in range((today - first).days + 1)]
    return [days[start : start + 7] for start in range(0, len(days), 7)]
