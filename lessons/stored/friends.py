"""A table for friends: the state that the server holds, and the part of it that goes into each record."""

from typing import Annotated, Any

import msgspec

from engine.table.match import MAX_SEATS
from lessons.stored.events import GameEvent
from lessons.stored.games import Format, Move, Result, Setup, Step
from lessons.stored.match import Acted, Dealt, Forced, Lineup, MatchKind, MatchLength, Stack
from lessons.stored.moments import Moment
from lessons.stored.values import CardCodes, Count, RulesCode, Stored, between, from_data

LONGEST_TABLE_NAME = 20
CLOCKS = (0, 30, 60)
"""The seconds that a host can allow for a turn. 0 is for no clock."""
Clock = Annotated[int, between(0, max(CLOCKS))]


class OwnMove(Acted, tag="own", kw_only=True):
    """One of the learner's moves, with all that they knew as they made it, and nothing more."""

    hand_number: Count
    held: CardCodes
    final: CardCodes
    """These are the learner's cards after the move."""
    players: Annotated[int, between(2, MAX_SEATS)]
    moment: Moment | None = None
    """The moment is stored here if `coach` does not hold it. A game without betting has none."""


PlainStep = dict[str, Any]
"""A step with an `OwnMove`, as plain data. It is read only when needed, since that is slow."""


def read_step(plain: PlainStep) -> Step[OwnMove]:
    return from_data(plain, Step[OwnMove])


class HandEnded(Move, tag="hand"):
    score: Annotated[int, between(-(10**9), 10**9)]
    """The points that the learner is up or down by now, or their hands won if there is no betting."""


class FriendsSetup(Setup):
    rules: RulesCode
    kind: MatchKind


FRIENDS_FORMAT = Format(FriendsSetup, OwnMove | HandEnded, Result)


class Terms(Stored):
    """The settings that the host chose for a table for friends."""

    rules: RulesCode
    kind: MatchKind
    level: Lineup
    length: MatchLength
    stack: Stack
    forced: Forced
    hints: bool
    clock: Clock


class Player(msgspec.Struct, omit_defaults=True):
    name: str
    learner: int | None
    """The id of their record; None for a computer player."""
    score: int = 0
    """Their points as of the last finished hand, or their hands won if there is no betting."""
    given: int = 0
    """All the points that they have been given, in one stack or in several."""
    utc_offset: int | None = None
    """The minutes by which their clock is ahead of UTC, for their record."""
    has_left: bool = False
    is_silent: bool = False
    """Whether their device has stopped asking for news."""
    timed_out: bool = False
    missed_a_turn: bool = False
    """Whether the table has moved for them in the latest hand."""
    is_ready: bool = False
    """Whether they have asked to go on from the hand that has just ended."""
    hint_shown: bool = False
    hinted: bool = False
    hands: int = 0
    decisions: int = 0
    right: int = 0
    """How many of the decisions were right without a hint."""
    steps: list[PlainStep] = []
    """Their moves in the latest hand, with grades that wait for its end."""
    last_miss: PlainStep | None = None
    """Their costliest miss in the hand before."""

    @property
    def is_person(self) -> bool:
        return self.learner is not None

    @property
    def is_away(self) -> bool:
        return self.is_silent or self.timed_out

    @property
    def is_here(self) -> bool:
        return not (self.has_left or self.is_away)

    @property
    def net(self) -> int:
        return self.score - self.given


class Deal(msgspec.Struct):
    """The latest hand. Of earlier ones, only what went into the players' own records is kept."""

    number: int
    """The number of this deal in the match, counting the dead deals, in which nobody opened."""
    played: int
    carried: int
    seats: tuple[int, ...]
    scores: tuple[int, ...]
    """The score of each of `seats` before the hand."""
    shuffle: Dealt
    topped_up: tuple[int, ...] = ()
    """The seats that had run out, and were given a fresh stack for this hand."""
    moves: list[Acted] = []


class TableState(msgspec.Struct):
    uid: str
    """The id of the match in its players' records."""
    terms: Terms
    players: list[Player]
    """Everyone who has sat in this match, clockwise. A player's seat is their place in this list."""
    since: float
    """The table has waited for the next move or deal since this time."""
    touched_at: float
    """A person last did something at this time."""
    deal: Deal | None = None
    is_last_hand: bool = False
    """Whether the host has ended the match early, and it stops after this hand."""
    is_over: bool = False


class AddComputer(GameEvent, tag="add-computer"):
    pass


class RemovePlayer(GameEvent, tag="remove-player"):
    seat: Count


class ComeBack(GameEvent, tag="come-back"):
    pass


class PlayOn(GameEvent, tag="play-on"):
    """Asks to go on without the player whose turn it is."""


class EndMatch(GameEvent, tag="end-match"):
    pass


class PlayAgain(GameEvent, tag="play-again"):
    pass
