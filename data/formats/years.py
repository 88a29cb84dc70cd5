"""Reads when an event happened, from a year, a decade, a date or a span of them."""

import re
import unicodedata
from datetime import UTC, datetime
from functools import lru_cache

from dateutil.parser import parse, parserinfo

DECADE = re.compile(r"(?:the )?(?:early |mid[ -]|late )?([12][0-9]{2}0)['’]?s", re.IGNORECASE)
# These are the forms that dateutil misreads: it takes "AD 79" for 1979, and "1,969" for 969.
_BEFORE_A_YEAR = re.compile(r"\A'?(?:ad |ce |ca?\. ?)?")
_PLAIN_YEAR = re.compile(r"([12][,. ']\d{3}|\d{1,4})(?:[.,]0+)?(?: ?(?:ad|ce|\u5e74))?")
_UNTIL = r"[-–—/&]|\bto\b|\band\b"
_SHORT_SPAN = re.compile(rf"(.*(\d\d)\d\d ?(?:{_UNTIL}) ?)(\d\d)")  # 1914–18
_JAPANESE_YEAR_MONTH_DAY = "\u5e74\u6708\u65e5"
_BETWEEN_PARTS = re.compile(rf"{_UNTIL}|[,{_JAPANESE_YEAR_MONTH_DAY}]|(?<!:\d\d)\.")
_MOST_PARTS = 8
_IN_A_LEAP_YEAR = datetime(2000, 1, 1, tzinfo=UTC)


class _ShortMonths(parserinfo):  # type: ignore[misc]
    """Knows a month by its first three letters, as many languages share them: "Juli", "mars"."""

    def month(self, name: str) -> object:
        return super().month(name[:3])


_WORDS_IN_DATES = _ShortMonths()


def year_in(cell: str) -> int | None:
    """Returns the year in a cell, or None. A decade, or a span within one, gives its first year."""
    span = span_in(cell)
    return span[0] if span and span[0] // 10 == span[1] // 10 else None


def span_in(cell: str) -> tuple[int, int] | None:
    """Returns the first and last year of a typed year, date or range, or None. "1990s" counts as 1990."""
    typed = _BEFORE_A_YEAR.sub("", unicodedata.normalize("NFKC", cell).lower())
    if found := DECADE.fullmatch(typed) or _PLAIN_YEAR.fullmatch(typed):
        year = int(re.sub(r"\D", "", found[1]))
        return year, year
    if found := _SHORT_SPAN.fullmatch(typed):
        typed = found.expand(r"\1\2\3")
    years = [int(year) for year in re.findall(r"(?<!\d)\d{4}(?!\d)", typed)]
    if len(years) not in (1, 2) or years[0] > years[-1] or not typed[0].isalnum():
        return None
    # dateutil knows no spans, so it is given one part at a time: "March" and "April 1962".
    parts = list(filter(str.strip, _BETWEEN_PARTS.split(typed)))
    is_a_date = len(parts) <= _MOST_PARTS and all(map(_is_part_of_a_date, parts))
    return (years[0], years[-1]) if is_a_date else None


@lru_cache(maxsize=4096)  # A cell is looked at once for each way in which its deck might be laid out.
def _is_part_of_a_date(text: str) -> bool:
    try:
        parse(text.upper(), _WORDS_IN_DATES, default=_IN_A_LEAP_YEAR, ignoretz=True)
    except (ValueError, ArithmeticError):
        return False
    return True
