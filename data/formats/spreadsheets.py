"""Writes CSV files that a spreadsheet opens safely."""

import csv
import io
from collections.abc import Iterable, Sequence
from datetime import datetime

_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def to_csv(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """Returns CSV with a byte order mark for Excel, and an apostrophe before any text like a formula."""
    text = io.StringIO()
    # Quoted, so that a spreadsheet that splits at semicolons finds no formula inside a name.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_inert, headings))
    writer.writerows(map(_inert, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def time_cell(when: datetime) -> str:
    """Writes a time as spreadsheets read one. With a UTC offset they would take it for text."""
    return f"{when:%Y-%m-%d %H:%M:%S}"


def _inert(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS) else cell
