"""One round of Decades, from the deal to a single winner. A card is its place in the deck's list."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards.card import HAND_SIZE, Cards, after_draw, dealt_hands
from engine.decades.odds import MOST_SWAPPED
from engine.decades.ranking import Value, value_of
from engine.errors import Illegal
from engine.table.betting import put

MAX_DECADES_PLAYERS = 10
ROUNDS_TO_WIN = 3
MOST_FACE_OFFS = 12
"""The limit on face-offs, as some decks could tie for ever. Then the tied player first in turn wins."""


def cards_needed(players: int) -> int:
    """Returns the size of deck that lets every player swap three cards without a reshuffle."""
    return players * (HAND_SIZE + MOST_SWAPPED)


class DecadesRound(NamedTuple):
    decades: Sequence[int]
    """The decade of each card of the deck."""
    hands: tuple[Cards, ...]
    stock: Cards
    waiting: tuple[int, ...]
    contenders: tuple[int, ...]
    swapped: tuple[int | None, ...]
    discards: Cards = ()
    face_offs: int = 0
    extra: Cards = ()
    """The card dealt to each of the contenders in a face-off, which is how a tie is broken."""

    @classmethod
    def deal(cls, decades: Sequence[int], players: int, order: Cards) -> "DecadesRound":
        if not 2 <= players <= MAX_DECADES_PLAYERS:
            raise Illegal(f"Decades takes 2 to {MAX_DECADES_PLAYERS} players, not {players}.")
        if len(order) < cards_needed(players):
            raise Illegal(
                f"This deck is too small: {players} players need {cards_needed(players)} cards, and it has "
                f"{len(order)}."
            )
        hands, stock = dealt_hands(order, players), order[players * HAND_SIZE :]
        everyone = tuple(range(players))
        return cls(decades, hands, stock, waiting=everyone, contenders=everyone, swapped=(None,) * players)

    @property
    def actor(self) -> int | None:
        return self.waiting[0] if self.waiting else None

    @property
    def winner(self) -> int | None:
        return None if self.waiting else self.contenders[0]

    @property
    def offered(self) -> int:
        """The extra card that the player to act must swap into their hand, in a face-off to break a tie."""
        return self.extra[self.contenders.index(self.waiting[0])]

    def value(self, place: int) -> Value:
        return value_of(self.decades[card] for card in self.hands[place])

    def swap(self, thrown: Sequence[int]) -> "DecadesRound":
        """Replaces the cards at the indexes `thrown` in the hand of the player to act, and moves on."""
        place = self.actor
        if place is None:
            raise Illegal("This round is over.")
        if len(set(thrown)) != len(thrown) or not set(thrown) <= set(range(HAND_SIZE)):
            raise Illegal("Those are not cards of this hand.")
        if self.face_offs and len(thrown) != 1:
            raise Illegal("In a face-off you must swap exactly one card.")
        if len(thrown) > MOST_SWAPPED:
            raise Illegal("You may swap up to three cards.")
        held = self.hands[place]
        keep = tuple(card for spot, card in enumerate(held) if spot not in thrown)
        fresh: Cards
        if self.face_offs:
            fresh, stock, swapped = (self.offered,), self.stock, self.swapped
        else:
            fresh, stock = self.stock[: len(thrown)], self.stock[len(thrown) :]
            swapped = put(self.swapped, place, len(thrown))
        moved = self._replace(
            hands=put(self.hands, place, after_draw(held, keep, fresh)),
            stock=stock,
            waiting=self.waiting[1:],
            swapped=swapped,
            discards=self.discards + tuple(held[spot] for spot in thrown),
        )
        return moved if moved.waiting else moved._compared()

    def _compared(self) -> "DecadesRound":
        best = max(map(self.value, self.contenders))
        tied = tuple(place for place in self.contenders if self.value(place) == best)
        if len(tied) == 1 or self.face_offs == MOST_FACE_OFFS:
            return self._replace(contenders=tied, extra=())
        stock, discards = self.stock, self.discards
        if len(stock) < len(tied):
            stock, discards = stock + discards, ()  # The discards go under the deck, oldest first.
        return self._replace(
            stock=stock[len(tied) :],
            extra=stock[: len(tied)],
            discards=discards,
            waiting=tied,
            contenders=tied,
            face_offs=self.face_offs + 1,
        )
