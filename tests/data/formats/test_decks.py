import pytest

from data.errors import BadFile
from data.formats.decks import left_out_lines, parse_deck
from lessons.stored.decks import EventCard
from lessons.stored.values import from_data, to_data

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
        sheet("", "{text}\tJuly 20, {year}").encode(),
        sheet("Class 7, spring\nevent\tyear", "{text}\tJuly 20, {year}").encode(),
        sheet(row='"{text}",20. Juli {year}').encode(),
        sheet(row='"{text}",{year}-07-20T10:00:00.000+01:00').encode(),
        sheet(row='"{text}",7/20/{year} 0:00').encode(),
        sheet(row='"{text}",20 July {year}').encode(),
        sheet("Year,Topic,Notes", '{year},"{text}",from the album').encode(),
        sheet("event,year,tags", '"{text}",{year},war;europe').encode(),
        sheet("Year,Event,Date", 'Year 7,"{text}",20 July {year}').encode(),
        sheet(row='"{text}",{year}年7月20日').encode(),
        sheet("Source,Year,Milestone", 'the album,{year},"{text}"').encode(),
    ],
    ids=lambda content: repr(content[:40]),
)
def test_a_deck_as_spreadsheets_save_it(content):
    assert parse_deck(content).events == EVENTS


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("event,year\nMoon landing,1969", "too small"),
        ("name,price\napple,3\npear,4", "No columns are headed event and year"),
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


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("title", ["", "Our deck", "Key dates, spring", "Class 7; 2026"])
def test_the_delimiter_is_the_one_in_the_headings_whatever_the_other_cells_hold(delimiter, title):
    events = [EventCard(f"Event {year}", year) for year in range(1900, 1920)]
    notes = "a, b" if delimiter != "," else "war;europe"
    rows = [("event", "year", "notes"), *((text, str(year), notes) for text, year in events)]
    assert parse_deck("\n".join([title, *map(delimiter.join, rows)]).encode()).events == events


@pytest.mark.parametrize("heading", ["event,year\n", ""])
def test_a_stray_quotation_mark_costs_no_other_row(heading):
    typed = '"Moon landing,1969\n"Titanic" sinks,1912\n"Jaws" opens, at last,1975\n"Never closed,1980\n'
    deck = parse_deck((heading + typed + sheet().partition("\n")[2]).encode())
    strays = [('"Moon landing', 1969), ('"Titanic" sinks', 1912), ('"Never closed', 1980)]
    assert deck.events == [*(EventCard(*each) for each in strays), *EVENTS]
    assert [row.number for row in deck.left_out] == [3 + bool(heading)]


@pytest.mark.parametrize("row", ["{text},{year}", "{year};{text}"])
def test_two_stray_marks_do_not_run_the_rows_between_them_together(row):
    events = [EventCard(f"Event {year}", year) for year in range(1900, 1920)]
    events[3], events[9] = EventCard('"Thriller is released', 1982), EventCard('A single on 12"', 1975)
    lines = [row.format(text=text, year=year) for text, year in [("event", "year"), *events]]
    assert parse_deck("\n".join(lines).encode()) == (events, [], [], "")


def test_a_title_about_dates_is_not_taken_for_the_headings():
    events = [EventCard(f"Event {year}", year) for year in range(1900, 1920)]
    lines = ["Key dates, spring", *(f"{text}\t{year}" for text, year in events)]
    assert parse_deck("\n".join(lines).encode()).events == events


def test_a_year_column_with_a_gap_comes_before_another_column_of_dates():
    content = sheet("event,year,date added", '"{text}",{year},2026-01-05') + "Flood,,2026-01-05"
    assert parse_deck(content.encode()).events == EVENTS


def test_a_cell_of_several_lines_stays_one():
    content = sheet("number,event,year", '7,"{text}",{year}').replace("; ok", ";\nok")
    assert parse_deck(content.encode()) == (EVENTS, [], [], "")


def test_rows_taken_for_titles_are_reported():
    assert parse_deck(sheet("Waterloo,unknown").encode()) == (EVENTS, [1], [], "")
    assert parse_deck(sheet("Our deck\nevent,year").encode()) == (EVENTS, [1], [], "")
    assert parse_deck(sheet().encode()) == (EVENTS, [], [], "")


def test_odd_rows_are_left_out_each_with_its_cause():
    odd = {
        "Moon landing,7/20/69": "“7/20/69” is not a year",
        "Rome,753 BC": "“753 BC” is not a year",
        "War,1939-1945": "“1939-1945” spans more than one decade",
        "Winter,December 1969 – January 1970": "“December 1969 – January 1970” spans",
        "Backwards,1918-1914": "“1918-1914” is not a year",
        "Moon,Apollo 1969": "“Apollo 1969” is not a year",
        "Troy,-1200": "“-1200” is not a year",
        "Party,99": "“99” is ambiguous",
        "Party,'90s": "“'90s” is ambiguous",
        "Moon landing,": "the year is missing",
        ",1969": "the event is missing",
        "Apollo,11,1969": "it has more cells",
        f"{'long ' * 41},1969": "the event is longer than 200",
    }
    deck = parse_deck((sheet() + "\n" + "\n".join(odd)).encode())
    count, *lines = left_out_lines(deck.left_out)
    assert (deck.events, count) == (EVENTS, "13 rows left out:")
    for number, (line, cause) in enumerate(zip(lines, odd.values(), strict=True), 23):
        assert line.startswith(f"Row {number}: {cause}")


def test_a_deck_that_its_odd_rows_leave_too_small_lists_the_first_fifty():
    with pytest.raises(BadFile, match=r"(?s)too small.*60 rows left out.*Row 51: .*10 more, from row 52"):
        parse_deck(("event,year\n" + "Rome,753 BC\n" * 60).encode())


@pytest.mark.parametrize(
    "date",
    [
        "March–April 1962",
        "Mar/Apr 1962",
        "16–28 October 1962",
        "October 16-28, 1962",
        "30 March to 2 April 1962",
        "March 30 – April 2, 1962",
        "1962–1965",
        "1962-65",
        "December 1962 - January 1963",
    ],
)
def test_a_span_within_a_decade_counts_as_its_first_year(date):
    assert parse_deck(f'{sheet()}Flood,"{date}"'.encode()).events[-1] == EventCard("Flood", 1962)


@pytest.mark.parametrize(
    ("typed", "when"), [("1940s", "1940s"), ("the 1940's", "1940s"), ("1900S", "1900s"), ("AD 79", 79)]
)
def test_a_decade_stays_a_decade_and_a_short_year_can_be_meant(typed, when):
    card = parse_deck(f"{sheet()}Flood,{typed}".encode()).events[-1]
    assert (card, card.decade) == (("Flood", when), int(str(when).rstrip("s")) // 10)
    assert from_data(to_data(card), EventCard) == card


def test_where_the_encoding_is_a_guess_an_event_is_offered_to_check_it_by():
    assert parse_deck(sheet().encode("cp1252")).doubtful == EVENTS[0].text
