"""CSV files that a spreadsheet opens safely."""

import csv
import io
from collections.abc import Iterable, Sequence
from datetime import datetime, tzinfo

from data.record import Record
from engine.rules import Rules

_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_EXPORTED = (
    "mode", "kind", "pattern", "cards", "choice", "answer", "final", "grade", "goal", "opponents",
    "loss", "score", "hints", "retry", "seconds",
)  # fmt: skip


def to_csv(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """Text that could run as a formula gets an apostrophe in front. The BOM tells Excel that it is UTF-8."""
    text = io.StringIO()
    # Quoted, so that a spreadsheet that splits at semicolons finds no formula inside a name.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_inert, headings))
    writer.writerows(map(_inert, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS) else cell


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
