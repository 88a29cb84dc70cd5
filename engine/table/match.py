"""A match: hand after hand, with the deal moving round."""

from typing import NamedTuple

from engine.cards.card import Cards
from engine.cards.rules import Rules
from engine.errors import Illegal
from engine.table.betting import Action, clockwise_from
from engine.table.hand import Hand
from engine.table.play import Phase
from engine.table.stakes import NO_BETTING, Stakes, blind_positions, dealer_among

STARTING_POINTS = 100
MAX_SEATS = 8
HANDS_A_LEVEL = 5
"""Where the blinds rise, they double after this many hands."""


class Match(NamedTuple):
    rules: Rules
    stakes: Stakes
    length: int
    scores: tuple[int, ...]
    """Each seat's points as of the last finished hand, or its hands won if there is no betting."""
    dealer: int
    played: int = 0
    """The number of finished hands. A deal that nobody opens doesn't count, so no pot is left over."""
    carried: int = 0
    seats: tuple[int, ...] = ()
    hand: Hand | None = None
    blinds_rise: bool = False
    sitting_out: frozenset[int] = frozenset()
    """The seats that are not to be dealt in."""

    @classmethod
    def start(
        cls,
        rules: Rules,
        stakes: Stakes,
        players: int,
        length: int,
        stack: int = STARTING_POINTS,
        *,
        blinds_rise: bool = False,
    ) -> "Match":
        """Returns a match with no hand dealt yet, in which the last seat will deal first."""
        if not 2 <= players <= MAX_SEATS:
            raise Illegal(f"A table has 2 to {MAX_SEATS} seats, not {players}.")
        score = 0 if stakes == NO_BETTING else stack
        # Every deal first moves the dealer on by one seat.
        return cls(rules, stakes, length, (score,) * players, dealer=players - 2, blinds_rise=blinds_rise)

    @property
    def has_betting(self) -> bool:
        return self.stakes != NO_BETTING

    @property
    def playing(self) -> list[int]:
        able = (seat for seat, score in enumerate(self.scores) if score or not self.has_betting)
        return [seat for seat in able if seat not in self.sitting_out]

    @property
    def actor(self) -> int | None:
        """The seat whose turn it is."""
        place = self.hand.play.actor if self.hand else None
        return None if place is None else self.seats[place]

    @property
    def over(self) -> bool:
        return self.played == self.length or len(self.playing) < 2

    @property
    def next_stakes(self) -> Stakes:
        return self.stakes.with_blinds_times(2 ** (self.played // HANDS_A_LEVEL) if self.blinds_rise else 1)

    def _next_dealer(self) -> int:
        if not (self.stakes.blinds and self.seats):
            return clockwise_from(self.dealer + 1, self.playing)[0]
        # The big blind moves on one player, so that nobody posts it twice running when another goes out.
        big_blind = self.seats[blind_positions(len(self.seats))[1]]
        return dealer_among(clockwise_from(big_blind + 1, self.playing))

    def deal(self, deck: Cards, second_shuffle: Cards) -> "Match":
        if self.over:
            raise Illegal("The match is over.")
        if self.actor is not None:
            raise Illegal("This hand is not finished.")
        dealer = self._next_dealer()
        seats = clockwise_from(dealer + 1, self.playing)
        stacks = tuple(self.scores[seat] if self.has_betting else 0 for seat in seats)
        hand = Hand.deal(self.rules, self.next_stakes, stacks, deck, second_shuffle, self.carried)
        return self._replace(dealer=dealer, seats=seats, hand=hand, carried=0)

    def apply(self, action: Action) -> "Match":
        if self.hand is None:
            raise Illegal("No hand has been dealt.")
        hand = self.hand.apply(action)
        if hand.play.actor is not None:
            return self._replace(hand=hand)
        scores = self._scores_after(hand)
        if hand.play.phase == Phase.DEAD:
            return self._replace(hand=hand, scores=scores, carried=hand.play.pot)
        return self._replace(hand=hand, scores=scores, played=self.played + 1, carried=0)

    def _scores_after(self, hand: Hand) -> tuple[int, ...]:
        scores = list(self.scores)
        if self.has_betting:
            for seat, stack in zip(self.seats, hand.stacks, strict=True):
                scores[seat] = stack
        else:
            for place in hand.winners:
                scores[self.seats[place]] += 1
        return tuple(scores)
