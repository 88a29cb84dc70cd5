"""Stacks, bets and pots for a game with real cards. It deals nothing and sees no card."""

from itertools import takewhile
from typing import NamedTuple

from engine.errors import Illegal
from engine.table.betting import Action, put
from engine.table.match import MAX_SEATS
from engine.table.play import Phase, Play
from engine.table.stakes import Stakes, blind_positions, dealer_among

MAX_CHIPS = 1_000_000_000
MAX_PLAYERS = 100
"""The most players in one evening, counting those who have left."""


def _check_chips(chips: int) -> None:
    if not 1 <= chips <= MAX_CHIPS:
        raise Illegal(f"The number of chips must be from 1 to {MAX_CHIPS:,}.")


class Seat(NamedTuple):
    name: str
    stack: int
    """The player's chips, not counting what the present hand has won or cost."""
    bought: int
    sitting_out: bool = False
    has_left: bool = False
    taken_away: int = 0
    """The chips that the player took along on leaving the table."""

    @property
    def held(self) -> int:
        return self.stack + self.taken_away

    @property
    def net(self) -> int:
        return self.held - self.bought


class Settled(NamedTuple):
    play: Play
    order: tuple[int, ...]
    winners: tuple[tuple[int, ...], ...]
    """The positions that won each pot."""
    seats: tuple[Seat, ...]


class Ledger(NamedTuple):
    stakes: Stakes
    seats: tuple[Seat, ...] = ()
    """Everyone who has played, in the order of joining. A seat's number is its place here."""
    dealer: int | None = None
    carried: int = 0
    play: Play | None = None
    order: tuple[int, ...] = ()
    """The seats in the present hand, by position."""
    winners: tuple[tuple[int, ...], ...] = ()
    hands: tuple[Settled, ...] = ()
    ring: tuple[int, ...] = ()
    """The seat numbers, clockwise. Those who have left stay in it, so that the deal can pass on from them."""
    big_blind: int | None = None
    """The seat that posted the big blind in the latest hand, if that hand had blinds."""

    @property
    def present(self) -> list[int]:
        return [number for number in self.ring if not self.seats[number].has_left]

    @property
    def ready(self) -> list[int]:
        return [each for each in self.ring if self.seats[each].stack and not self.seats[each].sitting_out]

    def _ready_after(self, number: int) -> tuple[int, ...]:
        """Returns the seats that can be dealt in, clockwise from the left of seat `number`."""
        place, ready = self.ring.index(number) + 1, self.ready
        return tuple(each for each in self.ring[place:] + self.ring[:place] if each in ready)

    @property
    def left_of_the_dealer(self) -> int:
        """The first seat left of the dealer that can be dealt in; before any deal, the last such seat."""
        return self.ready[-1] if self.dealer is None else self._ready_after(self.dealer)[0]

    @property
    def next_dealer(self) -> int:
        """The seat that deals next. With blinds, the big blind moves on one player and decides this."""
        if self.big_blind is None or not self.stakes.blinds:
            return self.left_of_the_dealer
        return dealer_among(self._ready_after(self.big_blind))

    @property
    def blinds(self) -> tuple[int, ...]:
        """The seats of the small and big blinds, if any: in this hand, or between hands in the next."""
        if not self.stakes.blinds or not (self.play or len(self.ready) > 1):
            return ()
        order = self.order or self._ready_after(self.next_dealer)
        return tuple(order[place] for place in blind_positions(len(order)))

    def join(self, name: str, chips: int, after: int | None = None) -> "Ledger":
        """Seats a player with `chips`, to the left of seat `after` or else last.

        Someone who left and comes back under the same name keeps what they had won or lost.
        """
        self._between_hands()
        _check_chips(chips)
        if len(self.present) == MAX_SEATS:
            raise Illegal(f"The table is full: it has {MAX_SEATS} seats.")
        names = [seat.name.casefold() for seat in self.seats]
        if name.casefold() in names:
            number = names.index(name.casefold())
            if not (old := self.seats[number]).has_left:
                raise Illegal(f"There is a player called {name} already.")
            back = Seat(old.name, chips, old.bought + chips, taken_away=old.taken_away)
            seats = put(self.seats, number, back)
        elif len(names) < MAX_PLAYERS:
            number, seats = len(names), (*self.seats, Seat(name, chips, chips))
        else:
            raise Illegal(f"{MAX_PLAYERS} players have sat here, which is the limit. Start a new ledger.")
        ring = [each for each in self.ring if each != number]
        ring.insert(len(ring) if after is None else ring.index(self._at_the_table(after)) + 1, number)
        return self._replace(seats=seats, ring=tuple(ring))

    def leave(self, number: int) -> "Ledger":
        self._between_hands()
        seat = self.seats[self._at_the_table(number)]
        gone = Seat(seat.name, 0, seat.bought, has_left=True, taken_away=seat.held)
        return self._replace(seats=put(self.seats, number, gone))

    def with_stakes(self, stakes: Stakes) -> "Ledger":
        self._between_hands()
        return self._replace(stakes=stakes)

    def _at_the_table(self, number: int) -> int:
        if number not in self.present:
            raise Illegal("That seat is empty.")
        return number

    def top_up(self, number: int, chips: int) -> "Ledger":
        self._between_hands()
        _check_chips(chips)
        seat = self.seats[self._at_the_table(number)]
        topped_up = seat._replace(stack=seat.stack + chips, bought=seat.bought + chips)
        return self._replace(seats=put(self.seats, number, topped_up))

    def sit_out(self, number: int, out: bool) -> "Ledger":
        self._between_hands()
        seat = self.seats[self._at_the_table(number)]
        return self._replace(seats=put(self.seats, number, seat._replace(sitting_out=out)))

    def _between_hands(self) -> None:
        if self.play:
            raise Illegal("Finish this hand first.")

    def check_can_deal(self) -> None:
        self._between_hands()
        if len(self.ready) < 2:
            raise Illegal("A hand needs two players who have chips and are not sitting out.")

    def deal(self, dealer: int | None = None) -> "Ledger":
        self.check_can_deal()
        if dealer not in (None, *self.ready):
            raise Illegal("The dealer must be in the hand.")
        order = self._ready_after(self.next_dealer if dealer is None else dealer)
        big_blind = order[blind_positions(len(order))[-1]] if self.stakes.blinds else None
        play = Play.start(tuple(self.seats[number].stack for number in order), self.stakes, self.carried)
        return self._replace(dealer=order[-1], order=order, play=play, carried=0, big_blind=big_blind)

    def apply(self, action: Action) -> "Ledger":
        if self.play is None:
            raise Illegal("No hand is being played.")
        return self._replace(play=self.play.apply(action))._settled()

    def award(self, winners: tuple[int, ...]) -> "Ledger":
        """Gives the next pot, the main one first, to these positions. After the last, the hand is paid."""
        if self.play is None or self.play.phase != Phase.SHOWDOWN:
            raise Illegal("There is no pot to award now.")
        self.play.pots[len(self.winners)].shares(winners)  # Refuses winners who are not in this pot.
        return self._replace(winners=(*self.winners, tuple(sorted(set(winners)))))._settled()

    def called_off(self) -> "Ledger":
        """Ends the evening: cancels any unfinished hand, and refunds antes from deals that nobody opened."""
        stacks = [seat.stack for seat in self.seats]
        for hand in takewhile(lambda hand: hand.play.phase == Phase.DEAD, reversed(self.hands)):
            for number, paid in zip(hand.order, hand.play.paid, strict=True):
                stacks[number] += paid
        seats = tuple(seat._replace(stack=stack) for seat, stack in zip(self.seats, stacks, strict=True))
        return self._replace(seats=seats, carried=0, play=None, order=(), winners=())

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
        return self._closed(play, winners, play.stacks_after(winners))

    def _closed(self, play: Play, winners: tuple[tuple[int, ...], ...], stacks: tuple[int, ...]) -> "Ledger":
        after = dict(zip(self.order, stacks, strict=True))
        seats = tuple(seat._replace(stack=after.get(at, seat.stack)) for at, seat in enumerate(self.seats))
        hands = (*self.hands, Settled(play, self.order, winners, seats))
        return self._replace(seats=seats, play=None, order=(), winners=(), hands=hands)
