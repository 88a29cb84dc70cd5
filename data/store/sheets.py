"""A learner's decisions as a spreadsheet."""

from collections.abc import Container
from datetime import tzinfo
from typing import Any

from data.formats.spreadsheets import time_cell, to_csv
from data.store.record import Record
from lessons.coach.options import choice_in_words
from lessons.progress.habit import time_as_played
from lessons.stored.decisions import Decision
from lessons.stored.values import RulesCode

_COLUMNS = (
    "learner", "time", "rules", "mode", "kind", "pattern", "cards", "choice", "answer", "final", "grade",
    "goal", "opponents", "loss", "score", "hints", "retry", "seconds",
)  # fmt: skip


def decisions_csv(
    record: Record, zone: tzinfo | None, only: Container[tuple[int, int]] | None = None
) -> bytes:
    """Returns the learner's decisions as CSV: all of them, or those whose (game id, turn) is in `only`."""
    stored = ("game_id", "turn", "at", "utc_offset", "mode", *Decision.__struct_fields__)
    rows = (dict(zip(stored, row, strict=True)) for row in record.decision_rows(*stored))
    wanted = (row for row in rows if only is None or (row["game_id"], row["turn"]) in only)
    return to_csv(_COLUMNS, (_cells(row, record, zone) for row in wanted))


def _cells(row: dict[str, Any], record: Record, zone: tzinfo | None) -> list[object]:
    cells = row | {
        "learner": record.name,
        "time": time_cell(time_as_played(row["at"], row["utc_offset"], record.first_zone or zone)),
        "rules": RulesCode(row["rules"]).value.label,
        "choice": choice_in_words(row["kind"], row["cards"], row["choice"]),
        "answer": choice_in_words(row["kind"], row["cards"], row["answer"]),
        "goal": row["unit"],
        "retry": bool(row["retry"]),
    }
    return [cells[name] for name in _COLUMNS]
