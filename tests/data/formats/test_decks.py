import pytest

from data.errors import BadFile
from data.formats.decks import parse_deck
from lessons.stored.decks import EventCard

EVENTS = [EventCard(f"Café, “number” {number}; ok", 1900 + 3 * number) for number in range(20)]


def sheet(head="event,year", row='"{text}",{year}'):
    return "\n".join([head, *(row.format(text=text, year=year) for text, year in EVENTS)]) + "\n"


@pytest.mark.parametrize(
    "content",
    [
        sheet().encode("utf-8-sig"),
        sheet("Events, years and more\nHistorical event,Year it happened").encode(),
        sheet().replace("\n", "\r\n").encode("cp1252"),
        sheet("EVENT\tYear", "{text}\t{year}").encode("utf-16"),
        sheet("sep=;\n Year ;Event", '{year};"{text}"').encode(),
        sheet("Class 7 history,,\n,,\nNotes,Date,Event", 'x,{year}-07-20,"{text}"\n,,').encode(),
        sheet("", '"{text}",{year}.0').encode(),
        sheet("Our deck\nJahr;Ereignis", '20.07.{year};"{text}"').encode(),
        sheet(row='"{text}","July 20, {year}"').encode(),
        sheet(row='"{text}",7/20/{year} 0:00').encode(),
        sheet(row='"{text}",20 July {year}').encode(),
    ],
    ids=lambda content: repr(content[:40]),
)
def test_a_deck_as_spreadsheets_save_it(content):
    assert parse_deck(content).events == EVENTS


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (sheet() + "\nMoon landing,7/20/69", "Row 23: “7/20/69” is not a year"),
        (sheet() + "Rome,753 BC", "Row 22: “753 BC”"),
        (sheet() + "War,1914-1918", "Row 22: “1914-1918”"),
        (sheet() + "Moon landing,", "Row 22: the year is missing"),
        (sheet() + ",1969", "Row 22: the event is missing"),
        (sheet() + "Apollo,11,1969", "Row 22: it has more cells"),
        (sheet() + '"Moon landing,1969\n"Titanic" sinks,1912', "Row 22: a quotation mark"),
        ("event,year\nMoon landing,1969", "too small"),
        ("just some words", "No events"),
        ("", "No events"),
        ("PK\x03\x04", "workbook"),
        ("x" * 1_000_001, "up to 1 MB"),
    ],
    ids=lambda text: text[-24:],
)
def test_a_faulty_deck_is_refused_with_the_row_and_the_cause(content, words):
    with pytest.raises(BadFile, match=words):
        parse_deck(content.encode())


def test_rows_taken_for_titles_are_reported():
    assert parse_deck(sheet("Waterloo,unknown").encode()) == (EVENTS, [1])
