"""A learner's decisions as a spreadsheet."""

from collections.abc import Container
from datetime import datetime, tzinfo
from typing import Any

from data.formats.spreadsheets import to_csv
from data.store.record import Record
from lessons.stored.values import RulesCode

_COLUMNS = (
    "at", "rules", "mode", "kind", "pattern", "cards", "choice", "answer", "final", "grade", "unit",
    "opponents", "loss", "score", "hints", "retry", "seconds",
)  # fmt: skip
# The headings are released, and these differ from the columns' names.
_HEADINGS = {"at": "time", "unit": "goal"}


def decisions_csv(
    record: Record, zone: tzinfo | None, only: Container[tuple[int, int]] | None = None
) -> bytes:
    """`only` holds the game and the turn of each decision that is wanted."""

    def cells(row: tuple[Any, ...]) -> list[object]:
        values = dict(zip(_COLUMNS, row, strict=True))
        values["at"] = datetime.fromtimestamp(values["at"], zone).isoformat(" ", "seconds")
        values["rules"] = RulesCode(values["rules"]).value.label
        values["retry"] = bool(values["retry"])
        return [record.name, *values.values()]

    headings = ["learner", *(_HEADINGS.get(name, name) for name in _COLUMNS)]
    rows = record.decision_rows("game_id", "turn", *_COLUMNS)
    return to_csv(headings, (cells(row[2:]) for row in rows if only is None or row[:2] in only))
