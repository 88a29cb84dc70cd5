"""Decks for Decades, from CSV as spreadsheets really save it."""

import csv
import io
import re
import unicodedata
from itertools import takewhile
from typing import NamedTuple

from data.errors import BadFile
from data.formats.text import MB, check_size, decoded
from engine.errors import Illegal
from lessons.stored.decks import MAX_EVENT, Event, check_deck

MAX_DECK_BYTES = 1 * MB
_DELIMITERS = ",;\t|"
_EVENT_HEADINGS = (r"^events?$", r"\bevents?\b", r"\b(description|what|title|name)\b")
_YEAR_HEADINGS = (r"^years?$", r"\b(years?|dates?|when)\b")
_LAST_YEAR = 2999
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_TIME = r"(?:[ t]\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)? ?(?:am|pm|z)?)?"
_YEARS = [
    re.compile(pattern)
    for pattern in (
        r"(?:ad |ce )?(\d{1,4})(?:[.,]0+)?(?: ?(?:ad|ce))?",
        r"([12][,. ']\d{3})(?:\.0+)?",
        rf"(\d{{4}})[-/.]\d\d?[-/.]\d\d?{_TIME}",
        rf"\d\d?[-/.] ?\d\d?[-/.] ?(\d{{4}}){_TIME}",
        rf"(?:[a-z]+day,? )?(?:\d\d?(?:st|nd|rd|th|\.)?[ -](?:of )?)?(?:{_MONTHS})[a-z]*\.?,?[ "
        rf"-](?:\d\d?(?:st|nd|rd|th)?,? )?(\d{{4}})",
    )
]
Row = tuple[int, list[str]]


class LoadedDeck(NamedTuple):
    events: list[Event]
    passed_over: list[int]
    """The rows above the events that were taken for titles or headings."""


class _Layout(NamedTuple):
    delimiter: str
    headings: int
    """How many of the rows that are not empty come before the events."""
    event: int
    year: int
    width: int


def parse_deck(content: bytes) -> LoadedDeck:
    check_size(len(content), MAX_DECK_BYTES, "a deck")
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise BadFile("That is a workbook. Save it as CSV, and load that.")
    text = re.sub(r"(?i)\A\"?sep=.\"?\n", "\n", decoded(content))
    layout = _layout(text)
    rows = _rows(text, layout.delimiter, strict=True)
    above = rows[: layout.headings]
    repeats = [cells for _, cells in above]  # Where two sheets were pasted together.
    events = [
        _event(number, cells, layout) for number, cells in rows[layout.headings :] if cells not in repeats
    ]
    try:
        check_deck(events)
    except Illegal as error:
        raise BadFile(str(error)) from None
    return LoadedDeck(events, [number for number, _ in above])


def _rows(text: str, delimiter: str, *, strict: bool = False) -> list[Row]:
    rows: list[Row] = []
    try:
        tidy = re.sub(rf'" +(?=[{delimiter}\n])', '"', text)
        for cells in csv.reader(io.StringIO(tidy), delimiter=delimiter, skipinitialspace=True, strict=strict):
            rows.append((len(rows) + 1, [_tidied(cell) for cell in cells]))
    except csv.Error:
        raise BadFile(f"Row {len(rows) + 1}: a quotation mark is out of place, or is never closed.") from None
    return [row for row in rows if any(row[1])]


def _tidied(cell: str) -> str:
    return " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", unicodedata.normalize("NFC", cell)).split())


def _column(cells: list[str], patterns: tuple[str, ...], besides: int | None = None) -> int | None:
    found = (
        place
        for pattern in patterns
        for place, cell in enumerate(cells)
        if re.search(pattern, cell.replace("_", " "), re.I)
    )
    return next((place for place in found if place != besides), None)


def _layout(text: str) -> _Layout:
    """Of all the ways to read the file, the one that finds the most years."""
    found: list[tuple[int, bool, _Layout]] = []
    for delimiter in _DELIMITERS:
        rows = _rows(text, delimiter)
        for place, (_, cells) in enumerate(rows[:20]):
            year = _column(cells, _YEAR_HEADINGS)
            event = _column(cells, _EVENT_HEADINGS, year)
            if event is not None and year is not None and all(_year(cell) is None for cell in cells):
                years = sum(_has_year(row, year) for row in rows[place:])
                found.append((years, True, _Layout(delimiter, place + 1, event, year, len(cells))))
        # With no headings that we know, there must be two columns.
        for year in (0, 1):
            titles = takewhile(
                bool, [len(cells) == 1 or not re.search(r"\d", cells[year]) for _, cells in rows[:3]]
            )
            if (years := sum(_has_year(row, year) for row in rows)) > len(rows) / 2:
                found.append((years, False, _Layout(delimiter, len(list(titles)), 1 - year, year, 2)))
    if not found:
        raise BadFile("No events were found. A deck is a CSV file with the columns event and year.")
    return max(found, key=lambda each: (each[1] and each[0] > 0, each[0], each[2].headings))[2]


def _has_year(row: Row, column: int) -> bool:
    return len(row[1]) > max(1, column) and _year(row[1][column]) is not None


def _year(cell: str) -> int | None:
    typed = unicodedata.normalize("NFKC", cell).lower().lstrip("'")
    found = next(filter(None, (pattern.fullmatch(typed) for pattern in _YEARS)), None)
    return int(re.sub(r"\D", "", found[1])) if found else None


def _event(number: int, cells: list[str], layout: _Layout) -> Event:
    text, typed = ((cells + [""] * layout.width)[column] for column in (layout.event, layout.year))
    year = _year(typed)
    if any(cells[layout.width :]):
        problem = "it has more cells than there are columns. An event with a comma needs quotation marks"
    elif not text or not typed:
        problem = f"the {'year' if text else 'event'} is missing"
    elif len(text) > MAX_EVENT:
        problem = f"the event is longer than {MAX_EVENT} characters"
    elif year is None or not 1 <= year <= _LAST_YEAR:
        problem = f"“{typed[:30]}” is not a year from 1 to {_LAST_YEAR}, or a date with its year in full"
    else:
        return Event(text, year)
    raise BadFile(f"Row {number}: {problem}.")
