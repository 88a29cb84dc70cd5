"""What one seat may know of a match. Pages are drawn from this, so they can't show another seat's cards."""

from typing import NamedTuple, Self

from engine.cards.card import Cards
from engine.table.hand import Openers, View
from engine.table.match import Match
from engine.table.play import Phase

NOT_DEALT_IN = -1
"""The position of a seat that only watches the hand."""


class MatchView(NamedTuple):
    seat: int
    hand: View
    dealt: Cards
    seats: tuple[int, ...]
    """The seats in this hand, by position. The dealer is last."""
    scores: tuple[int, ...]
    """Each seat's points in front of it now, or its hands won if there is no betting."""
    has_betting: bool
    hand_number: int
    length: int
    turned_over: dict[int, Cards]
    """The cards that are face up, by position."""
    pot_winners: list[tuple[int, ...]]
    """The positions that won each pot, the main pot first. It is empty until the hand has been won."""
    openers: Openers | None = None

    @property
    def winners(self) -> set[int]:
        return {place for takers in self.pot_winners for place in takers}

    @classmethod
    def of(cls, match: Match, seat: int, *, all_face_up: bool = False) -> Self:
        """Returns the match as a seat sees it. `all_face_up` shows everyone's cards, for a review."""
        hand, is_dealt_in = match.hand, seat in match.seats
        assert hand
        position = match.seats.index(seat) if is_dealt_in else NOT_DEALT_IN
        stacks = dict(zip(match.seats, hand.stacks, strict=True)) if match.has_betting else {}
        is_counted = match.actor is None and hand.play.phase != Phase.DEAD
        face_up = range(len(match.seats)) if all_face_up else hand.shown
        return cls(
            seat=seat,
            hand=hand.view(position) if is_dealt_in else View(hand.rules, hand.play, position, ()),
            dealt=hand.dealt[position] if is_dealt_in else (),
            seats=match.seats,
            scores=tuple(stacks.get(each, score) for each, score in enumerate(match.scores)),
            has_betting=match.has_betting,
            hand_number=match.played if is_counted else match.played + 1,
            length=match.length,
            turned_over={place: hand.cards[place] for place in face_up},
            pot_winners=hand.pot_winners,
            openers=hand.openers,
        )
