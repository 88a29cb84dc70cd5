"""An event is what the player asks for. It comes from the browser, and only what it leads to is stored."""

from collections.abc import Mapping
from typing import Annotated, Any, dataclass_transform

import msgspec

from engine.cards.card import JOKER, Cards
from engine.errors import Illegal, Unreadable
from lessons.stored.decisions import LONGEST_THOUGHT
from lessons.stored.values import between, from_data


@dataclass_transform(frozen_default=True, field_specifiers=(msgspec.field,))
class Event(msgspec.Struct, frozen=True, tag_field="do", omit_defaults=True):
    """The base of all events. The card table sends every field on screen, so unknown keys are let through."""


class GameEvent(Event, kw_only=True):
    token: str | None = None
    """Names the state of the game that the page showed, so that an event from a stale page can be refused."""
    marks: tuple[Annotated[int, between(0, JOKER)], ...] = ()
    """The indexes of the cards or options that the player marked, in the order of marking."""
    seconds: float | None = None
    now: float = 0.0
    """The time of the event, by the server's clock."""

    def unmarked(self, hand: Cards) -> Cards:
        """Returns the cards of the hand that are not marked, which are the keep."""
        return tuple(card for place, card in enumerate(hand) if place not in self.marks)

    @property
    def thinking_time(self) -> float | None:
        """The seconds that the learner took; None if that is unknown, or so long that they were away."""
        if self.seconds is None or not 0 <= self.seconds < LONGEST_THOUGHT:
            return None
        return round(self.seconds, 2)


class Start(GameEvent, tag="start"):
    """Asks for a new game. Each mode adds its choices, and a bare `Start` asks for their defaults."""


class Leave(GameEvent, tag="leave"):
    pass


class Resume(GameEvent, tag="resume"):
    """Asks to go back to a half-played game that a later one has hidden."""


class Hint(GameEvent, tag="hint"):
    pass


class Swap(GameEvent, tag="swap"):
    pass


class Next(GameEvent, tag="next"):
    pass


def read_event(fields: Mapping[str, object], kinds: Any) -> Any:
    """Reads a form's fields as one of `kinds`, an event class or a union of them, or raises `Illegal`."""
    try:
        return from_data(_with_rows(fields), kinds, from_form=True)
    except Unreadable as error:
        raise Illegal(f"That is not one of the choices here ({error}).") from None


def _with_rows(fields: Mapping[str, object]) -> dict[str, object]:
    """Returns the fields, adding for those such as `names.0` and `names.1` a dict `names`, keyed by row."""
    rows: dict[str, dict[str, object]] = {}
    for key, value in fields.items():
        name, dot, row = key.partition(".")
        if dot:
            rows.setdefault(name, {})[row] = value
    return {**fields, **rows}
