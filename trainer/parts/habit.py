"""The day as Home and Today both show it: the streak, the last week, and the way to a review."""

from collections.abc import Collection
from datetime import date, timedelta

from lessons.progress.habit import streaks
from lessons.wording.numbers import plural
from trainer.felt.nodes import Node, el, when

GO_OVER = "Go over your mistakes"
_DAYS_SHOWN = 7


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
        if not {today - timedelta(days=back) for back in range(1, current + 1 - (today in days))} <= set(
            days
        ):
            words += " One rest day a week is free."
    chips = (chip(today - timedelta(days=back)) for back in reversed(range(_DAYS_SHOWN)))
    return el(".streak", el(".week", chips, aria_hidden="true"), el("p", words))
