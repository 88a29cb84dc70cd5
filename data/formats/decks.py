"""Reads a deck for Decades: finds the columns of a CSV file, and makes a card of each row."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from data.errors import BadFile
from data.formats.deck_rows import DELIMITERS, WORDS_FOR_YEAR, delimiter_of, has_year, rows_of
from data.formats.files import MB, check_size
from data.formats.text import decoded
from data.formats.years import DECADE, span_in, year_in
from engine.errors import Illegal
from lessons.stored.decks import LAST_YEAR, MAX_CARDS, MAX_EVENT, EventCard, check_deck
from lessons.wording.numbers import plural

MAX_DECK_BYTES = 1 * MB
_EVENT_HEADINGS = (r"^events?$", r"\bevents?\b", r"\b(description|what|title|name|topic|subject)\b")
_YEAR_HEADINGS = (r"^years?$", rf"\b({WORDS_FOR_YEAR})\b")
# "99" and "the '90s" could be in any century.
_NO_CENTURY = re.compile(r"(?:the )?['‘’]?\d\d?(?:[.,]0+|['’]?s)?", re.IGNORECASE)
# Headings are looked for in the first rows. Without headings, the first few may be titles.
_HEADINGS_WITHIN, _TITLES_WITHIN = 20, 3
# The layout is told from so many rows.
_SAMPLE_ROWS = 200
_MOST_LINES = 5 * MAX_CARDS  # This leaves room for notes beside a full deck.
_MOST_LISTED = 50
_QUOTED = 40  # A message quotes this many characters of a cell.
_EMPTY_ROW = re.compile(f"^[{DELIMITERS} ]+$", re.MULTILINE)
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
    lines = re.findall(".+", text)
    if len(lines) > _MOST_LINES:
        raise BadFile(f"That file has over {_MOST_LINES:,} rows, and a deck may have {MAX_CARDS:,} cards.")
    delimiter = delimiter_of(lines)
    rows = list(rows_of(text, delimiter).items())
    layout = _best_layout([cells for _, cells in rows[:_SAMPLE_ROWS]])
    above, below = dict(rows[: layout.headings]), rows[layout.headings :]
    # Sheets that were pasted together repeat their headings.
    entries = [(number, cells) for number, cells in below if cells not in above.values()]
    read = [_event(number, cells, layout, delimiter) for number, cells in entries]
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


def _columns(cells: list[str], patterns: tuple[str, ...]) -> list[int]:
    """Lists the indexes of the cells that match any of the patterns, those of the earliest pattern first."""
    found = []
    for pattern in patterns:
        for place, cell in enumerate(cells):
            if place not in found and re.search(pattern, cell.replace("_", " "), re.IGNORECASE):
                found.append(place)
    return found


def _best_layout(rows: list[list[str]]) -> _Layout:
    """Works out where the events start, and which columns hold event and year.

    A layout with known headings wins, and then the one that finds the most years.
    """

    def merit(layout: _Layout) -> tuple[bool, int, int]:
        years = sum(has_year(row, layout.year) for row in rows[layout.headings :])
        return layout.has_headings and years > 0, years, layout.headings

    layouts = [*_by_headings(rows), *_as_two_columns(rows)]
    if not layouts:
        raise BadFile("No events were found. A deck is a CSV file with the columns event and year.")
    return max(layouts, key=merit)


def _by_headings(rows: list[list[str]]) -> Iterator[_Layout]:
    for place, cells in enumerate(rows[:_HEADINGS_WITHIN]):
        dated, below = _columns(cells, _YEAR_HEADINGS), rows[place + 1 :]
        if not dated or any(year_in(cell) is not None for cell in cells):
            continue
        # In a school's sheet, "Year" may hold the class and "Date" the year.
        year = next((each for each in dated[:2] if any(has_year(row, each) for row in below)), dated[0])
        event = next((each for each in _columns(cells, _EVENT_HEADINGS) if each != year), None)
        if event is None:
            event = _wordiest_column(below, len(cells), besides=year)
        if event is not None:
            yield _Layout(place + 1, event, year, len(cells), has_headings=True)


def _wordiest_column(rows: list[list[str]], width: int, besides: int) -> int | None:
    """Guesses the index of the events' column: the one with the most different texts, `besides` aside."""

    def variety(column: int) -> int:
        return len({cell for row in rows for cell in row[column : column + 1] if _WORD.search(cell)})

    return max((column for column in range(width) if column != besides), key=variety, default=None)


def _as_two_columns(rows: list[list[str]]) -> Iterator[_Layout]:
    for event, year in ((1, 0), (0, 1)):
        if sum(has_year(row, year) for row in rows) > len(rows) / 2:
            yield _Layout(_count_titles(rows, year), event, year, width=2, has_headings=False)


def _count_titles(rows: list[list[str]], year: int) -> int:
    """Counts the first rows that look like titles, having no digit where a year should be."""
    titles = takewhile(lambda row: len(row) == 1 or not re.search(r"\d", row[year]), rows[:_TITLES_WITHIN])
    return len(list(titles))


def _event(number: int, cells: list[str], layout: _Layout, delimiter: str) -> EventCard | OddRow:
    text, typed = ((cells + [""] * layout.width)[column] for column in (layout.event, layout.year))
    year = year_in(typed)
    if any(cells[layout.width :]):
        problem = "it has more cells than there are headings"
        if not layout.has_headings:
            problem = "it has more than two cells. Head the columns event and year"
        if delimiter == ",":
            problem += ". If an event has a comma, put it in quotation marks"
    elif not text or not typed:
        problem = f"the {'year' if text else 'event'} is missing"
    elif len(text) > MAX_EVENT:
        problem = f"the event is longer than {MAX_EVENT} characters"
    elif _NO_CENTURY.fullmatch(typed):
        problem = f"“{typed}” is ambiguous. Write the year in full, such as 1999 or AD 99"
    elif year is None and span_in(typed):
        problem = f"“{typed[:_QUOTED]}” spans more than one decade. Give one year"
    elif year is None or not 1 <= year <= LAST_YEAR:
        problem = f"“{typed[:_QUOTED]}” is not a year from AD 1 to {LAST_YEAR}"
        problem += ", or a date such as 20 July 1969 or 1969-07-20"
    else:
        return EventCard(text, f"{year}s" if DECADE.fullmatch(typed) else year)
    return OddRow(number, problem)
