"""Reads a deck for Decades from CSV, in the many ways that spreadsheets and people write it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import chain, takewhile
from typing import NamedTuple

from dateutil.parser import parserinfo

from data.errors import BadFile
from data.formats.files import MB, check_size
from data.formats.text import decoded
from engine.errors import Illegal
from lessons.stored.decks import LAST_YEAR, MAX_CARDS, MAX_EVENT, EventCard, check_deck
from lessons.wording.numbers import plural

MAX_DECK_BYTES = 1 * MB
_DELIMITERS = "\t;|,"  # The comma is last, since it is often part of an event or a date.
_EVENT_HEADINGS = (r"^events?$", r"\bevents?\b", r"\b(description|what|title|name|topic|subject)\b")
_YEAR_HEADINGS = (r"^years?$", r"\b(years?|dates?|when|decades?)\b")
_BEFORE_A_YEAR = re.compile(r"\A'?(?:ad |ce |ca?\. ?)?")
_PLAIN_YEAR = re.compile(r"([12][,. ']\d{3}|\d{1,4})(?:[.,]0+)?(?: ?(?:ad|ce|\u5e74))?")
_SHORT_SPAN = re.compile(r"(.*(\d\d)\d\d ?(?:[-–—/&]|\bto\b|\band\b) ?)(\d\d)")  # 1914–18
_NAMES_IN_DATES = chain(*parserinfo.MONTHS, *parserinfo.WEEKDAYS, *parserinfo.AMPM, parserinfo.UTCZONE)
_DATE_WORDS = {*map(str.lower, _NAMES_IN_DATES), *parserinfo.JUMP, "to", *"–—&:+"}
_DECADE = re.compile(r"(?:the )?(?:early |mid[ -]|late )?([12][0-9]{2}0)['’]?s", re.IGNORECASE)
# "99" and "the '90s" could be in any century.
_NO_CENTURY = re.compile(r"(?:the )?['‘’]?\d\d?(?:[.,]0+|['’]?s)?", re.IGNORECASE)
# Headings are looked for in the first rows. Without headings, the first few may be titles.
_HEADINGS_WITHIN, _TITLES_WITHIN = 20, 3
# The layout is told from so many rows.
_SAMPLE_ROWS = 200
# These bound the work. They leave room for notes beside a full deck.
_MOST_LINES, _MOST_COLUMNS, _LONGEST_CELL = 5 * MAX_CARDS, 50, 2 * MAX_EVENT
_MOST_READ_AGAIN = 2 * MAX_DECK_BYTES  # An unclosed quotation mark makes characters be read twice.
_MOST_LISTED = 50
_QUOTED = 40  # A message quotes this many characters of a cell.
_EMPTY_ROW = re.compile(f"^[{_DELIMITERS} ]+$", re.MULTILINE)
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")
_WORD = re.compile(r"[^\W\d_]")
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class OddRow(NamedTuple):
    number: int
    cause: str

    def __str__(self) -> str:
        return f"Row {self.number}: {self.cause}."


class LoadedDeck(NamedTuple):
    events: list[EventCard]
    passed_over: list[int]
    """These rows, above the events, were taken for titles or for unknown headings."""
    left_out: list[OddRow]
    doubtful: str = ""
    """If the file is not UTF-8 its encoding is a guess, and the user should check this event's spelling."""


class _Layout(NamedTuple):
    delimiter: str
    headings: int
    """The events start after this many rows, not counting empty ones."""
    event: int
    year: int
    width: int
    has_headings: bool


def parse_deck(content: bytes) -> LoadedDeck:
    check_size(len(content), MAX_DECK_BYTES, "a deck")
    if content.startswith(_WORKBOOK_STARTS):
        raise BadFile("That is a workbook. Save it as CSV, and load that.")
    # Excel may name the delimiter on a first line of its own.
    text = re.sub(r"(?i)\A\"?sep=.\"?\n", "\n", decoded(content))
    text = _EMPTY_ROW.sub("", _CONTROLS.sub(" ", text))
    if len(re.findall(".+", text)) > _MOST_LINES:
        raise BadFile(f"That file has over {_MOST_LINES:,} rows, and a deck may have {MAX_CARDS:,} cards.")
    layout = _best_layout(text)
    rows = list(_rows(text, layout.delimiter).items())
    above, below = dict(rows[: layout.headings]), rows[layout.headings :]
    # Sheets that were pasted together repeat their headings.
    read = [_event(number, cells, layout) for number, cells in below if cells not in above.values()]
    events = [each for each in read if isinstance(each, EventCard)]
    left_out = [each for each in read if isinstance(each, OddRow)]
    try:
        check_deck(events)
    except Illegal as error:
        cause = str(error) if layout.has_headings else f"No columns are headed event and year. {error}"
        raise BadFile("\n".join([cause, *left_out_lines(left_out)])) from None
    title_rows = list(above)[:-1] if layout.has_headings else list(above)
    is_utf8 = "\ufffd" not in content.decode(errors="replace")
    doubtful = "" if is_utf8 else next((each.text for each in events if not each.text.isascii()), "")
    return LoadedDeck(events, title_rows, left_out, doubtful)


def left_out_lines(rows: Sequence[OddRow]) -> list[str]:
    """Returns a line that counts the rows that were left out, and then a line with the cause of each."""
    if not rows:
        return []
    lines = [f"{plural(len(rows), 'row')} left out:", *map(str, rows[:_MOST_LISTED])]
    if rest := rows[_MOST_LISTED:]:
        lines.append(f"And {len(rest):,} more, from row {rest[0].number} on.")
    return lines


def _rows(text: str, delimiter: str) -> dict[int, list[str]]:
    """Returns the tidied cells of each row that is not empty, by its number (from 1)."""
    tidy = re.sub(rf'" +(?=[{delimiter}\n])', '"', text)
    return {
        number: tidied
        for number, cells in enumerate(_records(tidy, delimiter), 1)
        if cells and any(tidied := [cell and _tidied(cell) for cell in cells[:_MOST_COLUMNS]])
    }


def _records(text: str, delimiter: str) -> Iterator[list[str]]:
    """Yields each row's cells. Stray quotation marks, as in `"Thriller" is released,1982`, stay as text."""
    file, read_in_vain = io.StringIO(text), 0
    reader = csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=True)
    while (start := file.tell()) < len(text):
        try:
            cells = next(reader)
            if not cells or not _are_rows_run_together(text[start : file.tell()].strip("\n"), delimiter):
                yield cells
                continue
        except csv.Error:
            pass
        read_in_vain += file.tell() - start
        if read_in_vain > _MOST_READ_AGAIN:
            raise BadFile("That file has too many quotation marks that are never closed.")
        file.seek(start)
        yield file.readline().split(delimiter)


def _are_rows_run_together(record: str, delimiter: str) -> bool:
    """Says whether a stray quotation mark has joined several rows into this one CSV record.

    The sign of it is that the first line and a later one both begin, or both end, with a year.
    """
    if "\n" not in record:
        return False
    first, *later = (line.split(delimiter) for line in record.split("\n") if line)
    return any(_has_year(first, end) and any(_has_year(cells, end) for cells in later) for end in (0, -1))


def _tidied(cell: str) -> str:
    return unicodedata.normalize("NFC", " ".join(cell.split())[:_LONGEST_CELL])


def _column(cells: list[str], patterns: tuple[str, ...], besides: int | None = None) -> int | None:
    """Returns the index of the first cell to match the earliest pattern that matches, skipping `besides`."""
    for pattern in patterns:
        for place, cell in enumerate(cells):
            if place != besides and re.search(pattern, cell.replace("_", " "), re.IGNORECASE):
                return place
    return None


def _best_layout(text: str) -> _Layout:
    """Works out the file's delimiter, where its events start, and which columns hold event and year.

    A layout with known headings wins, and then the one that finds the most years. A CSV sniffer won't do: it
    splits `Moon landing;July 20, 1969` at the comma.
    """
    merits = {}
    for delimiter in _DELIMITERS:
        rows = list(_rows(text, delimiter).values())[:_SAMPLE_ROWS]
        for layout in (*_by_headings(rows, delimiter), *_as_two_columns(rows, delimiter)):
            years = sum(_has_year(row, layout.year) for row in rows[layout.headings :])
            merits[layout] = (layout.has_headings and years > 0, years, layout.headings)
    if not merits:
        raise BadFile("No events were found. A deck is a CSV file with the columns event and year.")
    return max(merits, key=merits.__getitem__)


def _by_headings(rows: list[list[str]], delimiter: str) -> Iterator[_Layout]:
    for place, cells in enumerate(rows[:_HEADINGS_WITHIN]):
        year = _column(cells, _YEAR_HEADINGS)
        event = _column(cells, _EVENT_HEADINGS, year)
        if event is None and year is not None:
            event = _wordiest_column(rows[place + 1 :], len(cells), besides=year)
        if event is not None and year is not None and all(_year(cell) is None for cell in cells):
            yield _Layout(delimiter, place + 1, event, year, len(cells), has_headings=True)


def _wordiest_column(rows: list[list[str]], width: int, besides: int) -> int | None:
    """Guesses the index of the events' column: the one with the most different texts, `besides` aside."""

    def variety(column: int) -> int:
        return len({cell for row in rows for cell in row[column : column + 1] if _WORD.search(cell)})

    return max((column for column in range(width) if column != besides), key=variety, default=None)


def _as_two_columns(rows: list[list[str]], delimiter: str) -> Iterator[_Layout]:
    for event, year in ((1, 0), (0, 1)):
        if sum(_has_year(row, year) for row in rows) > len(rows) / 2:
            yield _Layout(delimiter, _count_titles(rows, year), event, year, width=2, has_headings=False)


def _count_titles(rows: list[list[str]], year: int) -> int:
    """Counts the first rows that look like titles, having no digit where a year should be."""
    titles = takewhile(lambda row: len(row) == 1 or not re.search(r"\d", row[year]), rows[:_TITLES_WITHIN])
    return len(list(titles))


def _has_year(cells: list[str], column: int) -> bool:
    return len(cells) > max(1, column) and _year(_tidied(cells[column])) is not None


def _year(cell: str) -> int | None:
    """Returns the year in a cell, or None. A decade, or a span within one, gives its first year."""
    span = _span(cell)
    return span[0] if span and span[0] // 10 == span[1] // 10 else None


def _span(cell: str) -> tuple[int, int] | None:
    """Returns the first and last year of a typed year, date or range, or None. "1990s" counts as 1990."""
    typed = _BEFORE_A_YEAR.sub("", unicodedata.normalize("NFKC", cell).lower())
    if found := _DECADE.fullmatch(typed) or _PLAIN_YEAR.fullmatch(typed):
        year = int(re.sub(r"\D", "", found[1]))
        return year, year
    if found := _SHORT_SPAN.fullmatch(typed):
        typed = found.expand(r"\1\2\3")
    years = [int(year) for year in re.findall(r"(?<!\d)\d{4}(?!\d)", typed)]
    if len(years) not in (1, 2) or years[0] > years[-1] or not typed[0].isalnum():
        return None
    # By their first three letters, many months of other languages are known too: "Juli", "mars".
    is_a_date = all(word[:3] in _DATE_WORDS for word in re.findall(r"[a-z]+|\D", typed))
    return (years[0], years[-1]) if is_a_date else None


def _event(number: int, cells: list[str], layout: _Layout) -> EventCard | OddRow:
    text, typed = ((cells + [""] * layout.width)[column] for column in (layout.event, layout.year))
    year = _year(typed)
    if any(cells[layout.width :]):
        problem = "it has more cells than there are columns. Head the columns event and year"
        if layout.delimiter == ",":
            problem += ", and put an event with a comma in quotation marks"
    elif not text or not typed:
        problem = f"the {'year' if text else 'event'} is missing"
    elif len(text) > MAX_EVENT:
        problem = f"the event is longer than {MAX_EVENT} characters"
    elif _NO_CENTURY.fullmatch(typed):
        problem = f"“{typed}” is ambiguous. Write the year in full, such as 1999 or AD 99"
    elif year is None and _span(typed):
        problem = f"“{typed[:_QUOTED]}” spans more than one decade. Give one year"
    elif year is None or not 1 <= year <= LAST_YEAR:
        problem = f"“{typed[:_QUOTED]}” is not a year from 1 to {LAST_YEAR}, or a date with its year in full"
    else:
        return EventCard(text, f"{year}s" if _DECADE.fullmatch(typed) else year)
    return OddRow(number, problem)
