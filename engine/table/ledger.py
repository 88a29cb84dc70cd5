"""Stacks, bets and pots for a game with real cards. It deals nothing and sees no card."""

from typing import NamedTuple

from engine.errors import Illegal
from engine.table.betting import Action, put
from engine.table.match import MAX_SEATS, seats_from_dealer
from engine.table.play import Phase, Play, Stakes

MAX_CHIPS = 1_000_000_000


def _check_chips(chips: int) -> None:
    if not 1 <= chips <= MAX_CHIPS:
        raise Illegal(f"The number of chips must be from 1 to {MAX_CHIPS:,}.")


class Seat(NamedTuple):
    name: str
    stack: int
    """As of the last finished hand."""
    bought: int
    sitting_out: bool = False

    @property
    def net(self) -> int:
        return self.stack - self.bought


class Settled(NamedTuple):
    """A finished hand."""

    play: Play
    order: tuple[int, ...]
    winners: tuple[tuple[int, ...], ...]
    """For each pot, by position."""
    seats: tuple[Seat, ...]


class Ledger(NamedTuple):
    stakes: Stakes
    seats: tuple[Seat, ...] = ()
    dealer: int | None = None
    carried: int = 0
    play: Play | None = None
    order: tuple[int, ...] = ()
    """The seats in the present hand, by position."""
    winners: tuple[tuple[int, ...], ...] = ()
    hands: tuple[Settled, ...] = ()

    @property
    def ready(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.stack and not seat.sitting_out]

    @property
    def next_dealer(self) -> int:
        """The last seat deals first."""
        return self.ready[-1] if self.dealer is None else seats_from_dealer(self.dealer, self.ready)[0]

    def join(self, name: str, chips: int) -> "Ledger":
        self._between_hands()
        _check_chips(chips)
        if len(self.seats) == MAX_SEATS:
            raise Illegal(f"The table is full: it has {MAX_SEATS} seats.")
        if name.casefold() in (seat.name.casefold() for seat in self.seats):
            raise Illegal(f"There is a player called {name} already.")
        return self._replace(seats=(*self.seats, Seat(name, chips, chips)))

    def top_up(self, number: int, chips: int) -> "Ledger":
        self._between_hands()
        _check_chips(chips)
        seat = self.seats[number]
        topped_up = seat._replace(stack=seat.stack + chips, bought=seat.bought + chips)
        return self._replace(seats=put(self.seats, number, topped_up))

    def sit_out(self, number: int, out: bool) -> "Ledger":
        self._between_hands()
        return self._replace(seats=put(self.seats, number, self.seats[number]._replace(sitting_out=out)))

    def _between_hands(self) -> None:
        if self.play:
            raise Illegal("Finish this hand first.")

    def deal(self) -> "Ledger":
        self._between_hands()
        if len(self.ready) < 2:
            raise Illegal("A hand needs two players who have chips and are not sitting out.")
        order = seats_from_dealer(self.next_dealer, self.ready)
        play = Play.start(tuple(self.seats[number].stack for number in order), self.stakes, self.carried)
        return self._replace(dealer=order[-1], order=order, play=play, carried=0)

    def apply(self, action: Action) -> "Ledger":
        if self.play is None:
            raise Illegal("No hand is being played.")
        return self._replace(play=self.play.apply(action))._settled()

    def award(self, winners: tuple[int, ...]) -> "Ledger":
        """Names the winners of the next pot, by position. The main pot comes first."""
        if self.play is None or self.play.phase != Phase.SHOWDOWN:
            raise Illegal("There is no pot to award now.")
        self.play.pots[len(self.winners)].shares(winners)  # Refuses winners who are not in this pot.
        return self._replace(winners=(*self.winners, tuple(sorted(set(winners)))))._settled()

    def _settled(self) -> "Ledger":
        """Awards each pot that only one player can win, and closes the hand once every pot has winners."""
        play, winners = self.play, self.winners
        if play is None or play.actor is not None:
            return self
        if play.phase == Phase.DEAD:
            return self._closed(play, (), play.betting.stacks)._replace(carried=play.pot)
        for pot in play.pots[len(winners) :]:
            if len(pot.players) > 1:
                return self._replace(winners=winners)
            winners += (pot.players,)
        return self._closed(play, winners, play.stacks_after(list(winners)))

    def _closed(self, play: Play, winners: tuple[tuple[int, ...], ...], stacks: tuple[int, ...]) -> "Ledger":
        after = dict(zip(self.order, stacks, strict=True))
        seats = tuple(
            seat._replace(stack=after.get(number, seat.stack)) for number, seat in enumerate(self.seats)
        )
        hands = (*self.hands, Settled(play, self.order, winners, seats))
        return self._replace(seats=seats, play=None, order=(), winners=(), hands=hands)
