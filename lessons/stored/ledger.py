"""A chip ledger. Amounts that people type come as text, so that a slip can be explained."""

from typing import Annotated, Literal

import msgspec

from engine.table.betting import Verb
from engine.table.ledger import MAX_CHIPS
from engine.table.match import MAX_SEATS
from lessons.stored.events import GameEvent, Start
from lessons.stored.games import Format, Move, Result, Setup
from lessons.stored.values import Name, between, items, require

Chips = Annotated[int, between(1, MAX_CHIPS)]
Amount = Annotated[int, between(0, 2**53)]
"""Top-ups and winnings can take a stack, and so a bet, far past `MAX_CHIPS`."""
SeatNumber = Annotated[int, between(0, MAX_SEATS - 1)]


class StartLedger(Start):
    names: dict[SeatNumber, str] = msgspec.field(default_factory=dict)
    stacks: dict[SeatNumber, str] = msgspec.field(default_factory=dict)
    forced: Literal["ante", "blinds"] = "ante"
    ante: str = ""
    small: str = ""
    big: str = ""
    opening: Literal["any", "jacks"] = "any"


class Deal(GameEvent, tag="deal"):
    pass


class Act(GameEvent, tag="act"):
    verb: Verb
    chips: Amount | None = None
    """What the button says; or else the typed `amount` counts."""
    amount: str = ""


class Award(GameEvent, tag="award"):
    """The marks are the winners' positions."""


class Join(GameEvent, tag="join"):
    name: str = ""
    buy: str = ""


class TopUp(GameEvent, tag="top-up"):
    seat: SeatNumber
    more: dict[SeatNumber, str] = msgspec.field(default_factory=dict)


class Sit(GameEvent, tag="sit"):
    seat: SeatNumber
    out: bool


class Undo(GameEvent, tag="undo"):
    pass


class LedgerSetup(Setup):
    players: Annotated[tuple[tuple[Name, Chips], ...], items(2, MAX_SEATS)]
    ante: Annotated[int, between(0, MAX_CHIPS)]
    blinds: tuple[Chips, Chips] | None
    jacks: bool

    def __post_init__(self) -> None:
        require(bool(self.ante) != bool(self.blinds), "ante or blinds is needed, not both")
        if self.blinds:
            require(self.blinds[0] <= self.blinds[1], "blinds has the big one first")
            require(not self.jacks, "jacks goes with antes only")


class HandBegun(Move, tag="deal"):
    pass


class TurnTaken(Move, tag="act"):
    verb: Verb
    amount: Amount


class Awarded(Move, tag="award"):
    winners: Annotated[tuple[SeatNumber, ...], items(0, MAX_SEATS)]


class Joined(Move, tag="join"):
    name: Name
    chips: Chips


class ToppedUp(Move, tag="top-up"):
    seat: SeatNumber
    chips: Chips


class Sat(Move, tag="sit"):
    seat: SeatNumber
    out: bool


class Undone(Move, tag="undo"):
    pass


LEDGER_FORMAT = Format(
    LedgerSetup,
    HandBegun | TurnTaken | Awarded | Joined | ToppedUp | Sat | Undone,
    Result,
    StartLedger | Deal | Act | Award | Join | TopUp | Sit | Undo,
)
