"""A match: hand after hand, with the deal moving round."""

from typing import NamedTuple

from engine.cards import Cards
from engine.errors import Illegal
from engine.rules import Rules
from engine.table.betting import Action
from engine.table.hand import Hand
from engine.table.play import NO_BETTING, Phase, Stakes

STARTING_POINTS = 100
MAX_SEATS = 8


def seats_from_dealer(dealer: int, playing: list[int]) -> tuple[int, ...]:
    """The seats by position: the dealer's left first, the dealer last."""
    return tuple(sorted(playing, key=lambda seat: seat <= dealer))


class Match(NamedTuple):
    rules: Rules
    stakes: Stakes
    length: int
    scores: tuple[int, ...]
    """By seat, as of the last finished hand: points, or in a simple match hands won."""
    dealer: int
    played: int = 0
    """Dead deals don't count, so a match never ends with a pot on the table."""
    carried: int = 0
    seats: tuple[int, ...] = ()
    hand: Hand | None = None

    @classmethod
    def start(cls, rules: Rules, stakes: Stakes, players: int, length: int) -> "Match":
        """The last seat deals first."""
        if not 2 <= players <= MAX_SEATS:
            raise Illegal(f"A table has 2 to {MAX_SEATS} seats, not {players}.")
        return cls(
            rules, stakes, length, (0 if stakes == NO_BETTING else STARTING_POINTS,) * players, players - 2
        )

    @property
    def has_betting(self) -> bool:
        return self.stakes != NO_BETTING

    @property
    def playing(self) -> list[int]:
        return [seat for seat, score in enumerate(self.scores) if score or not self.has_betting]

    @property
    def actor(self) -> int | None:
        """The seat whose turn it is."""
        place = self.hand.play.actor if self.hand else None
        return None if place is None else self.seats[place]

    @property
    def over(self) -> bool:
        return self.played == self.length or len(self.playing) < 2

    def deal(self, deck: Cards, second_shuffle: Cards) -> "Match":
        if self.over or self.actor is not None:
            raise Illegal("The match is over." if self.over else "This hand is not finished.")
        dealer = seats_from_dealer(self.dealer, self.playing)[0]
        seats = seats_from_dealer(dealer, self.playing)
        stacks = tuple(self.scores[seat] * self.has_betting for seat in seats)
        hand = Hand.deal(self.rules, self.stakes, stacks, deck, second_shuffle, self.carried)
        return self._replace(dealer=dealer, seats=seats, hand=hand, carried=0)

    def apply(self, action: Action) -> "Match":
        if self.hand is None:
            raise Illegal("No hand has been dealt.")
        hand = self.hand.apply(action)
        if hand.play.actor is not None:
            return self._replace(hand=hand)
        scores, winners = list(self.scores), hand.winners
        for place, (seat, stack) in enumerate(zip(self.seats, hand.stacks, strict=True)):
            scores[seat] = stack if self.has_betting else scores[seat] + (place in winners)
        dead = hand.play.phase == Phase.DEAD
        return self._replace(
            hand=hand, scores=tuple(scores), played=self.played + (not dead), carried=hand.play.pot * dead
        )
