"""A chip ledger. Amounts that people type come as text, so that a typing error can be explained."""

from typing import Annotated, Literal

import msgspec

from engine.table.betting import Verb
from engine.table.ledger import MAX_PLAYERS
from engine.table.match import MAX_SEATS
from lessons.stored.events import GameEvent, Start
from lessons.stored.games import Format, Move, Result, Setup
from lessons.stored.moments import Chips, SomeChips
from lessons.stored.values import Name, between, how_many, require

Amount = Annotated[int, between(0, 2**53)]
"""The size of a bet. Top-ups and winnings can take a stack, and so a bet, far past `MAX_CHIPS`."""
SeatNumber = Annotated[int, between(0, MAX_SEATS - 1)]
"""A row of the first form, or a position in a hand."""
PlayerNumber = Annotated[int, between(0, MAX_PLAYERS - 1)]


class StartLedger(Start):
    names: dict[SeatNumber, str] = msgspec.field(default_factory=dict)
    stacks: dict[SeatNumber, str] = msgspec.field(default_factory=dict)
    forced: Literal["ante", "blinds"] = "ante"
    ante: str = ""
    small: str = ""
    big: str = ""
    opening: Literal["any", "jacks"] = "any"


class ChangeStakes(GameEvent, tag="stakes"):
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
    """The amount on the button that was pressed. If it is None, the typed `amount` counts."""
    amount: str = ""


class Award(GameEvent, tag="award"):
    """Awards the next pot to the positions that are marked."""


class Join(GameEvent, tag="join"):
    name: str = ""
    buy: str = ""
    after: PlayerNumber | None = None


class GoHome(GameEvent, tag="go-home"):
    seat: PlayerNumber


class TopUp(GameEvent, tag="top-up"):
    seat: PlayerNumber
    more: dict[PlayerNumber, str] = msgspec.field(default_factory=dict)


class Sit(GameEvent, tag="sit"):
    seat: PlayerNumber
    out: bool


class Undo(GameEvent, tag="undo"):
    pass


class LedgerSetup(Setup):
    players: Annotated[tuple[tuple[Name, SomeChips], ...], how_many(2, MAX_SEATS)]
    ante: Chips
    blinds: tuple[SomeChips, SomeChips] | None
    jacks: bool

    def __post_init__(self) -> None:
        _require_stakes(self)


class StakesChanged(Move, tag="stakes"):
    ante: Chips
    blinds: tuple[SomeChips, SomeChips] | None
    jacks: bool

    def __post_init__(self) -> None:
        _require_stakes(self)


def _require_stakes(stakes: LedgerSetup | StakesChanged) -> None:
    require(bool(stakes.ante) != bool(stakes.blinds), "ante or blinds is needed, not both")
    if stakes.blinds:
        require(stakes.blinds[0] <= stakes.blinds[1], "blinds has the big one first")
        require(not stakes.jacks, "jacks goes with antes only")


class HandBegun(Move, tag="deal"):
    dealer: PlayerNumber | None = None
    """The seat that deals. Format 1 has none: there the deal moves on one player, whatever the blinds."""


class TurnTaken(Move, tag="act"):
    verb: Verb
    amount: Amount


class Awarded(Move, tag="award"):
    winners: Annotated[tuple[SeatNumber, ...], how_many(0, MAX_SEATS)]


class Joined(Move, tag="join"):
    name: Name
    chips: SomeChips
    after: PlayerNumber | None = None


class WentHome(Move, tag="go-home"):
    seat: PlayerNumber


class ToppedUp(Move, tag="top-up"):
    seat: PlayerNumber
    chips: SomeChips


class Sat(Move, tag="sit"):
    seat: PlayerNumber
    out: bool


class Undone(Move, tag="undo"):
    pass


LEDGER_FORMAT = Format(
    LedgerSetup,
    HandBegun | TurnTaken | Awarded | Joined | ToppedUp | Sat | WentHome | StakesChanged | Undone,
    Result,
    StartLedger | Deal | Act | Award | Join | TopUp | Sit | GoHome | ChangeStakes | Undo,
)
