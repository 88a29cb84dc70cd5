"""A learner who looks at the trend every ten decisions."""

from functools import cache
from random import Random

from lessons.progress.trend import Direction, trend
from tests.support.learners import NOW, drill_log, practice_log, quiz_log, sloppy, table_of


@cache
def _real_decisions(mixed):
    """For their patterns, in the shares that play brings them."""
    rng = Random(1)
    games = [practice_log(sloppy(0), rng, NOW.timestamp()) for _ in range(20)]
    if mixed:
        games += [drill_log(0, rng, NOW.timestamp()) for _ in range(10)]
        games += [quiz_log(sloppy(0), rng, NOW.timestamp()) for _ in range(10)]
    return table_of(games)


def is_ever_told(rng, miss_rates, *, mixed=False):
    """Whether any look says better or worse. Each decision is missed with its own chance."""
    pool = _real_decisions(mixed)
    log = pool.iloc[rng.choices(range(len(pool)), k=len(miss_rates))].reset_index(drop=True)
    log = log[["when", "counted", "mode", "unit", "pattern", "difficulty", "retry", "told"]].assign(
        right=[rng.random() >= rate for rate in miss_rates]
    )
    looks = (trend(log.iloc[:count]).direction for count in range(10, len(log) + 1, 10))
    return any(direction in (Direction.BETTER, Direction.WORSE) for direction in looks)
