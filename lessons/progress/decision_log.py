"""The table of decisions that every figure starts from."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

import pandas as pd

from engine.rules import Rules
from lessons.grading.grades import Grade

COLUMNS = (
    "game_id", "turn", "at", "mode", "kind", "rules", "pattern", "grade", "cards", "choice", "answer",
    "goal", "opponents", "loss", "hints", "retry", "trivial", "seconds", "final", "worth", "par", "score",
    "difficulty",
)  # fmt: skip
_NUMBERS = ("at", "loss", "seconds", "worth", "par", "score", "difficulty")


def decision_table(rows: Sequence[Sequence[Any]], now: datetime) -> pd.DataFrame:
    """`rows` hold `COLUMNS`, oldest first. Times come out on the clock of `now`."""
    table = pd.DataFrame(rows, columns=COLUMNS, dtype=object)
    table = table.astype(dict.fromkeys(_NUMBERS, float) | {"hints": int, "retry": bool, "trivial": bool})
    when = pd.to_datetime((table["at"] * 1000).astype("int64"), unit="ms", utc=True)
    return table.assign(
        when=when.dt.tz_convert(now.tzinfo).dt.tz_localize(None),
        right=table["grade"].isin([grade.value for grade in Grade if grade.right]),
        # A disguise is chosen with open eyes, so its price is no sign of weaker play.
        counted=(table["hints"] == 0)
        & ~table["retry"]
        & ~table["trivial"]
        & (table["grade"] != Grade.DISGUISE.value),
    )


def rules_played(table: pd.DataFrame) -> list[str]:
    return sorted({Rules.from_code(code).label for code in table["rules"].unique()})


def filtered(
    table: pd.DataFrame, now: datetime, days: int | None, mode: str | None, rules: str | None
) -> pd.DataFrame:
    """`rules` is a label from `rules_played`."""
    if days is not None:
        table = table[table["when"] >= pd.Timestamp(now.date() - timedelta(days=days - 1))]
    if mode is not None:
        table = table[table["mode"] == mode]
    if rules is not None:
        table = table[
            table["rules"].isin(
                [code for code in table["rules"].unique() if Rules.from_code(code).label == rules]
            )
        ]
    return table
