"""Decks for Decades, from CSV as spreadsheets really save it."""

import csv
import io
import re
import unicodedata
from functools import cache
from pathlib import Path

from data.errors import BadFile
from data.files import MB, check_size, decoded
from engine.errors import Illegal
from lessons.decades.deck import MAX_EVENT, Event, check_deck

MAX_DECK_BYTES = 1 * MB
_DELIMITERS = ",;\t|"
_EVENT_HEADINGS = ("event", "events", "description", "what", "title", "name")
_YEAR_HEADINGS = ("year", "years", "date", "when")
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


@cache
def shipped_deck() -> list[Event]:
    return parse_deck((Path(__file__).parent / "decades.csv").read_bytes())


def parse_deck(content: bytes) -> list[Event]:
    check_size(len(content), MAX_DECK_BYTES, "a deck")
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise BadFile("That is a workbook. Save it as CSV, and load that.")
    text = re.sub(r"(?i)\A\"?sep=.\"?\n", "\n", decoded(content))
    rows, event_column, year_column, width = _table(text)
    events = [_event(number, cells, event_column, year_column, width) for number, cells in rows]
    try:
        check_deck(events)
    except Illegal as error:
        raise BadFile(str(error)) from None
    return events


def _rows(text: str, delimiter: str) -> list[Row]:
    rows: list[Row] = []
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            rows.append(
                (len(rows) + 1, [" ".join(unicodedata.normalize("NFC", cell).split()) for cell in cells])
            )
    except csv.Error:
        raise BadFile(
            f"Row {len(rows) + 1} is too long, or has a quotation mark that is never closed."
        ) from None
    return [row for row in rows if any(row[1])]


def _table(text: str) -> tuple[list[Row], int, int, int]:
    """The rows of events, the columns of the event and the year, and how many columns there are."""
    readings = [_rows(text, delimiter) for delimiter in _DELIMITERS]
    for rows in readings:
        for place, (_, cells) in enumerate(rows[:20]):
            headings = [cell.lower().strip(":\"'") for cell in cells]
            event, year = (
                next((headings.index(name) for name in names if name in headings), None)
                for names in (_EVENT_HEADINGS, _YEAR_HEADINGS)
            )
            if event is not None and year is not None:
                return [row for row in rows[place + 1 :] if row[1] != cells], event, year, len(cells)
    # With no known headings there must be two columns, and one is full of years.
    layouts = [(rows, year) for rows in readings for year in (1, 0)]
    rows, year = max(layouts, key=lambda layout: sum(_has_year(row, layout[1]) for row in layout[0]))
    if sum(_has_year(row, year) for row in rows) <= len(rows) / 2:
        raise BadFile("No events were found. A deck is a CSV file with the columns event and year.")
    while not any(map(str.isdigit, "".join(rows[0][1][year : year + 1]))) and (
        sum(map(bool, rows[0][1])) == 1 or len(rows[0][1][1 - year].split()) == 1
    ):
        rows = rows[1:]  # A title, or headings in another language.
    return rows, 1 - year, year, 2


def _has_year(row: Row, column: int) -> bool:
    return len(row[1]) > 1 and _year(row[1][column]) is not None


def _year(cell: str) -> int | None:
    typed = unicodedata.normalize("NFKC", cell).lower().lstrip("'")
    found = next(filter(None, (pattern.fullmatch(typed) for pattern in _YEARS)), None)
    return int(re.sub(r"\D", "", found[1])) if found else None


def _event(number: int, cells: list[str], event_column: int, year_column: int, width: int) -> Event:
    text, typed = ((cells + [""] * width)[column] for column in (event_column, year_column))
    year = _year(typed)
    if any(cells[width:]):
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
