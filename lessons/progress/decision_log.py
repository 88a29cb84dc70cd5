"""A learner's decisions as one data frame, which every figure starts from."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta, tzinfo
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from engine.cards.rules import Rules
from engine.odds.goals import par
from lessons.grading.grades import Grade
from lessons.grading.slips import Slip
from lessons.modes.friends.record import FriendsMatch
from lessons.modes.match import TableGame
from lessons.modes.practice import Run
from lessons.modes.video_poker import VideoPoker
from lessons.questions.catalogue import topic_of
from lessons.questions.hints import RULE
from lessons.questions.misses import Miss, slip_in
from lessons.stored.decisions import Decision
from lessons.wording.units import Unit

COLUMNS = ("game_id", "turn", "at", "utc_offset", "mode", *Decision.__struct_fields__)
_TYPES = (
    dict.fromkeys(COLUMNS, "str")
    | dict.fromkeys(("at", "utc_offset", "loss", "seconds", "worth", "par", "score", "difficulty"), "float64")
    | dict.fromkeys(("game_id", "turn", "opponents", "hints"), "int64")
    | dict.fromkeys(("retry", "trivial"), "bool")
)
_ONE_HINT = (Run.mode, VideoPoker.mode, TableGame.mode, FriendsMatch.mode)
_OLDEST_FIRST = ["at", "game_id", "turn"]


def as_columns(rows: Sequence[Sequence[Any]]) -> pd.DataFrame:
    """Makes a typed data frame from rows that hold the values of `COLUMNS`."""
    return pd.DataFrame(rows, columns=COLUMNS, dtype=object).astype(_TYPES)


def with_rows(columns: pd.DataFrame, rows: Sequence[Sequence[Any]]) -> pd.DataFrame:
    if not rows:
        return columns
    both = pd.concat([columns, as_columns(rows)], ignore_index=True)
    return both if both["at"].is_monotonic_increasing else both.sort_values(_OLDEST_FIRST, ignore_index=True)


def dated(log: pd.DataFrame, otherwise: tzinfo | None) -> pd.DataFrame:
    """Returns the log with the columns that figures use: `when`, `cost`, `right`, `told` and `counted`.

    `when` is local time, in the zone `otherwise` if unknown. `cost` is the loss, with points scaled to the
    usual scoring. `told` is true if a hint gave the answer away. `counted` leaves out hints, retries, trivial
    choices and disguises.
    """
    when = pd.to_datetime((log["at"] * 1000).astype("int64"), unit="ms", utc=True)
    as_played = when.dt.tz_localize(None) + pd.to_timedelta(log["utc_offset"], unit="min")
    return log.assign(
        when=as_played.fillna(when.dt.tz_convert(otherwise).dt.tz_localize(None)),
        # Under a scoring that pays a hundred times as much, the same slip would lose a hundred times more.
        cost=log["loss"].mask(
            (log["unit"] == Unit.POINTS) & (log["par"] > 0), log["loss"] * (par() / log["par"])
        ),
        right=log["grade"].isin([grade.value for grade in Grade if grade.right]),
        # In hand practice and at the table, the one hint tells the answer. Elsewhere the first does not.
        told=log["hints"] >= np.where(log["mode"].isin(_ONE_HINT), 1, RULE),
        # A disguise is chosen with open eyes, so its price is no sign of weaker play.
        counted=(log["hints"] == 0)
        & ~log["retry"]
        & ~log["trivial"]
        & (log["grade"] != Grade.DISGUISE.value),
    )


def rules_played(log: pd.DataFrame) -> list[str]:
    return sorted({Rules.from_code(code).label for code in log["rules"].unique()})


def filtered(
    log: pd.DataFrame, now: datetime, days: int | None, mode: str | None, rules: str | None
) -> pd.DataFrame:
    """Returns the rows from the last `days` days that were played in `mode` and under `rules`.

    `rules` is a label from `rules_played`. Pass None to leave any of the three filters off.
    """
    if days is not None:
        log = log[log["when"] >= pd.Timestamp(now.date() - timedelta(days=days - 1))]
    if mode is not None:
        log = log[log["mode"] == mode]
    if rules is not None:
        codes = [code for code in log["rules"].unique() if Rules.from_code(code).label == rules]
        log = log[log["rules"].isin(codes)]
    return log


class LogEntry(NamedTuple):
    """The fields of one row of the log that pages show."""

    game_id: int
    turn: int
    when: datetime
    mode: str
    kind: str
    pattern: str
    rules: str
    grade: str
    cards: str
    choice: str
    answer: str
    unit: Unit
    opponents: int
    loss: float
    cost: float
    hints: int

    @property
    def miss(self) -> Miss:
        return Miss.of(self)

    @property
    def slip(self) -> Slip:
        """The slip behind this decision, which must be a miss."""
        return slip_in(self.miss)

    @property
    def title(self) -> str:
        return topic_of(self.pattern) if Grade(self.grade).right else self.slip.title


def entries(log: pd.DataFrame) -> list[LogEntry]:
    return list(map(LogEntry, *(log[name].tolist() for name in LogEntry._fields)))


def decisions_by_day(log: pd.DataFrame) -> dict[date, int]:
    counts = log["when"].dt.normalize().value_counts()
    return dict(zip(pd.DatetimeIndex(counts.index).date, counts.tolist(), strict=True))
