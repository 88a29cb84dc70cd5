"""Splits a deck's CSV text into rows of tidy cells."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from statistics import mode

from data.errors import BadFile
from data.formats.files import MB
from data.formats.years import year_in
from lessons.stored.decks import MAX_EVENT

DELIMITERS = "\t;|,"  # The comma is last, since it is often part of an event or a date.
WORDS_FOR_YEAR = "years?|dates?|when|decades?"
_HEADINGS = re.compile(rf"(?!.*\d{{4}}).*({WORDS_FOR_YEAR}).*", re.IGNORECASE)
# These bound the work.
_SNIFFED_LINES, _MOST_COLUMNS, _LONGEST_CELL = 100, 50, 2 * MAX_EVENT
_MOST_READ_AGAIN = 2 * MB  # An unclosed quotation mark makes characters be read twice.


def delimiter_of(lines: list[str]) -> str:
    """Returns the delimiter that most lines use, among those that the headings have.

    The sniffer is given one line at a time, since a title or an odd row among them would mislead it.
    """
    lines = [line[:_LONGEST_CELL] for line in lines[:_SNIFFED_LINES]]
    headings = "".join(filter(_HEADINGS.fullmatch, lines))
    common = [each for each in DELIMITERS if sum(each in line for line in lines) > len(lines) / 2]
    allowed = "".join(each for each in common if each in headings) or DELIMITERS
    sniffer, found = csv.Sniffer(), []
    sniffer.preferred = list(DELIMITERS)
    for line in lines:
        with suppress(csv.Error):
            found.append(sniffer.sniff(line, allowed).delimiter)
    return mode(found or ",")


def rows_of(text: str, delimiter: str) -> dict[int, list[str]]:
    """Returns the tidied cells of each row that is not empty, by its number (from 1)."""
    tidy = re.sub(rf'" +(?=[{delimiter}\n])', '"', text)
    return {
        number: tidied
        for number, cells in enumerate(_records(tidy, delimiter), 1)
        if cells and any(tidied := [cell and _tidied(cell) for cell in cells[:_MOST_COLUMNS]])
    }


def has_year(cells: list[str], column: int) -> bool:
    return len(cells) > max(1, column) and year_in(_tidied(cells[column])) is not None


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
    return any(has_year(first, end) and any(has_year(cells, end) for cells in later) for end in (0, -1))


def _tidied(cell: str) -> str:
    return unicodedata.normalize("NFC", " ".join(cell.split())[:_LONGEST_CELL])
