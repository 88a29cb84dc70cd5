"""A learner's decisions as a spreadsheet."""

from datetime import datetime, tzinfo

from data.formats.spreadsheets import to_csv
from data.store.record import Record
from engine.rules import Rules

_EXPORTED = (
    "mode", "kind", "pattern", "cards", "choice", "answer", "final", "grade", "goal", "opponents",
    "loss", "score", "hints", "retry", "seconds",
)  # fmt: skip


def decisions_csv(record: Record, zone: tzinfo | None) -> bytes:
    rows = (
        (
            record.name,
            datetime.fromtimestamp(at, zone).isoformat(" ", "seconds"),
            Rules.from_code(rules).label,
            *rest,
        )
        for at, rules, *rest in record.decision_rows("at", "rules", *_EXPORTED)
    )
    return to_csv(("learner", "time", "rules", *_EXPORTED), rows)
