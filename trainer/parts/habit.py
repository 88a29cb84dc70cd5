"""Finds where the learner stands today, and draws their week, for both Home and Today."""

from collections.abc import Collection
from datetime import date, datetime, timedelta
from typing import NamedTuple

from data.store.history import days_played, has_done_today, review_plan
from data.store.record import Record
from lessons.progress.habit import streaks
from lessons.progress.schedule import Plan
from lessons.wording.numbers import plural
from trainer.felt.nodes import Node, el, when

GO_OVER = "Go over your mistakes"
_DAYS_SHOWN = 7


class Day(NamedTuple):
    today: date
    days_played: Collection[date]
    is_done: bool
    review: Plan


def day_of(record: Record, now: datetime) -> Day:
    return Day(now.date(), days_played(record, now), has_done_today(record, now), review_plan(record, now))


def week(days: Collection[date], today: date) -> Node:
    """Draws the last seven days, with a tick on those played, and a sentence on the streak."""

    def chip(day: date) -> Node:
        style = when(day in days, "played") + when(day == today, "today")
        return el(style, el("span", "✓" if day in days else ""), el("small", f"{day:%a}"))

    current, _ = streaks(days, today)
    words = "Any day is a good day to start a streak."
    if current:
        words = f"Streak: {plural(current, 'day')}."
        if today not in days:
            words += f" Today would make it {current + 1}."
        days_before_today = current - 1 if today in days else current
        if any(today - timedelta(days=back) not in days for back in range(1, days_before_today + 1)):
            words += " One rest day a week is free."
    chips = (chip(today - timedelta(days=back)) for back in reversed(range(_DAYS_SHOWN)))
    return el(".streak", el(".week", chips, aria_hidden="true"), el("p", words))
