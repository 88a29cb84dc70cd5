"""A deck of events."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engine.decades.round import cards_needed
from engine.errors import Illegal

MAX_CARDS = 1000
MAX_EVENT = 200
MAX_DECADES = 40
"""The exact odds grow with the cube of this."""


class Event(NamedTuple):
    text: str
    year: int

    @property
    def decade(self) -> int:
        return self.year // 10


def decade_name(decade: int) -> str:
    return f"{decade * 10}s"


def check_deck(events: Sequence[Event]) -> None:
    decades = len({event.decade for event in events})
    if len(events) < cards_needed(2):
        raise Illegal(
            f"This deck is too small: even two players need {cards_needed(2)} cards, and it has "
            f"{len(events)}."
        )
    if len(events) > MAX_CARDS:
        raise Illegal(f"This deck has {len(events):,} cards, and the limit is {MAX_CARDS:,}.")
    if not 2 <= decades <= MAX_DECADES:
        raise Illegal(
            f"A deck needs events from 2 to {MAX_DECADES} different decades, and this one has {decades}."
        )


def deck_from_data(data: Sequence[Sequence[Any]]) -> tuple[Event, ...]:
    events = tuple(Event(str(text)[:MAX_EVENT], int(year)) for text, year in data)
    check_deck(events)
    return events
