"""A learner's decisions as a spreadsheet."""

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


def decisions_csv(record: Record, zone: tzinfo | None) -> bytes:
    def cells(row: tuple[Any, ...]) -> list[object]:
        values = dict(zip(_COLUMNS, row, strict=True))
        values["at"] = datetime.fromtimestamp(values["at"], zone).isoformat(" ", "seconds")
        values["rules"] = RulesCode(values["rules"]).value.label
        values["retry"] = bool(values["retry"])
        return [record.name, *values.values()]

    headings = ["learner", *(_HEADINGS.get(name, name) for name in _COLUMNS)]
    return to_csv(headings, map(cells, record.decision_rows(*_COLUMNS)))
