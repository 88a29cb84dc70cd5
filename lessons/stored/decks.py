"""A deck of dated events from history, for the game of Decades."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta

from engine.decades.round import cards_needed
from engine.errors import Illegal, Unreadable
from lessons.stored.values import between, how_many, text

MAX_CARDS = 1000
MAX_EVENT = 200
LAST_YEAR = 2999
MAX_DECADES = 40
"""The most different decades in a deck. The work of counting exact odds grows with its cube."""
_EventText = Annotated[str, text(1, MAX_EVENT)]


class EventCard(NamedTuple):
    text: _EventText
    when: Annotated[int, between(1, LAST_YEAR)] | Annotated[str, Meta(pattern=r"\A[12][0-9]{2}0s\Z")]
    """The year; or a decade, such as "1940s", where the deck gave no more."""

    @property
    def year(self) -> int:
        return self.when if isinstance(self.when, int) else int(self.when.removesuffix("s"))

    @property
    def decade(self) -> int:
        return self.year // 10


Deck = Annotated[tuple[EventCard, ...], how_many(0, MAX_CARDS)]


def decade_name(decade: int) -> str:
    return f"{decade * 10}s"


def check_deck(events: Sequence[EventCard]) -> None:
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


def require_deck(field: str, events: Sequence[EventCard]) -> None:
    """Raises `Unreadable`, naming `field`, if a deck has too few or too many cards or decades."""
    try:
        check_deck(events)
    except Illegal as error:
        raise Unreadable(f"{field}: {error}") from None
