"""A learner's decisions as a spreadsheet."""

from collections.abc import Container
from datetime import tzinfo
from typing import Any

from data.formats.spreadsheets import time_cell, to_csv
from data.store.record import Record
from lessons.coach.options import choice_in_words
from lessons.progress.habit import time_as_played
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

    def cells(utc_offset: int | None, *row: Any) -> list[object]:
        values = dict(zip(_COLUMNS, row, strict=True))
        values["at"] = time_cell(time_as_played(values["at"], utc_offset, record.first_zone or zone))
        values["rules"] = RulesCode(values["rules"]).value.label
        for field in ("choice", "answer"):
            values[field] = choice_in_words(values["kind"], values["cards"], values[field])
        values["retry"] = bool(values["retry"])
        return [record.name, *values.values()]

    headings = ["learner", *(_HEADINGS.get(name, name) for name in _COLUMNS)]
    rows = record.decision_rows("game_id", "turn", "utc_offset", *_COLUMNS)
    return to_csv(headings, (cells(*row[2:]) for row in rows if only is None or row[:2] in only))
