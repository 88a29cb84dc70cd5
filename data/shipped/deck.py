"""The deck that Decades comes with."""

from functools import cache
from pathlib import Path

from data.formats.decks import parse_deck
from lessons.stored.decks import EventCard


@cache
def shipped_deck() -> list[EventCard]:
    return parse_deck((Path(__file__).parent / "decades.csv").read_bytes()).events
