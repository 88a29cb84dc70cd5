"""Draws the streak and the last week."""

from collections.abc import Collection
from datetime import date, timedelta

from lessons.progress.habit import streaks
from lessons.wording.numbers import plural
from trainer.felt.nodes import Node, el, when

_DAYS_SHOWN = 7


def week(days: Collection[date], today: date) -> Node:
    """Draws the last seven days, with a tick on those played, and a sentence on the streak."""

    def chip(day: date) -> Node:
        style = when(day in days, "played") + when(day == today, "today")
        return el(style, el("span", "✓" if day in days else ""), el("small", f"{day:%a}"))

    current, _ = streaks(days, today)
    words = "Any day is a good day to start a streak."
    if current:
        words = f"{plural(current, 'day')} in a row." + (
            "" if today in days else f" Today would make it {current + 1}."
        )
    chips = (chip(today - timedelta(days=back)) for back in reversed(range(_DAYS_SHOWN)))
    return el(".streak", el(".week", chips, aria_hidden="true"), el("p", words))
