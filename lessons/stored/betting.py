"""A round of betting practice."""

from typing import Annotated

from engine.table.match import MAX_SEATS
from lessons.stored.events import Start
from lessons.stored.games import Format
from lessons.stored.moments import Line
from lessons.stored.quiz import MIXED, VARIED, RatingBefore
from lessons.stored.rounds import RoundEvent, RoundMove, RoundResult, RoundSetup
from lessons.stored.values import Key, RulesCode, between, require

Seats = Annotated[int, between(VARIED, MAX_SEATS)]


class StartBetting(Start):
    theme: Key = MIXED
    seats: Seats = VARIED
    slip: Key | None = None
    pattern: Key | None = None
    line: Line | None = None
    """The moves up to a spot of the solved game. It replaces the theme, as a `slip` or a `pattern` does."""
    blinds: bool = False
    """Whether questions on opening are for a game with blinds."""


class BettingSetup(RoundSetup, kw_only=True):
    theme: Key
    seats: Seats
    rating: RatingBefore
    line: Line | None = None
    blinds: bool = False
    rules: RulesCode | None = None
    """The rules of the chart that is being practised; None for Standard."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require(self.seats != 1, "seats is 1, and a table has two at least")


BETTING_FORMAT = Format(BettingSetup, RoundMove, RoundResult, StartBetting | RoundEvent)
