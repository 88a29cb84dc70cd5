"""What Progress shows first: how often the learner is right, stretch by stretch, and one habit to work on."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from lessons.progress.skills import Leak, leaks
from lessons.wording.units import Unit

_MOST_STRETCHES = 8
_SHORTEST_STRETCH = 10
# A habit that has not shown in so many decisions is not the one to work on.
_LATELY = 200


class Stretch(NamedTuple):
    label: str
    right: int
    asked: int


def stretches(log: pd.DataFrame) -> list[Stretch]:
    """Splits the first tries into up to eight nearly equal runs, oldest first, and counts the right answers.

    Answers that a hint gave away are left out. With fewer than 20 tries, each is a run of its own. A label is
    the run's last day, or the tries' numbers if the runs are single tries or all end on one day.
    """
    # An answer that was told is neither right nor wrong of the learner's own.
    tries = log.loc[~log["retry"] & ~log["told"], ["when", "right"]]
    count = len(tries)
    if count >= 2 * _SHORTEST_STRETCH:
        count = min(_MOST_STRETCHES, count // _SHORTEST_STRETCH)
    if not count:
        return []
    parts = np.array_split(np.arange(len(tries)), count)
    ends = [tries["when"].iloc[part[-1]] for part in parts]
    labels = [f"{end.day} {end:%b}" for end in ends]
    if count == len(tries):
        labels = [str(part[0] + 1) for part in parts]
    elif len(set(labels)) == 1:
        labels = [f"{part[0] + 1}–{part[-1] + 1}" for part in parts]
    return [
        Stretch(label, int(tries["right"].iloc[part].sum()), len(part))
        for label, part in zip(labels, parts, strict=True)
    ]


def habit_to_work_on(log: pd.DataFrame) -> Leak | None:
    """Returns the one slip to work on, from the latest 200 decisions, or None if they show none.

    Costs in different units, such as points and pots, can't be compared. So it takes the top slip of `leaks`
    for each unit, and picks the one made most often.
    """
    lately = log.tail(_LATELY)
    costliest = (found[0] for unit in lately["unit"].unique() if (found := leaks(lately, Unit(unit))))
    return max(costliest, key=lambda leak: (leak.misses, leak.worst.when), default=None)
