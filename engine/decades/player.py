"""The computer's choices at Decades. It sees its own cards and knows the deck, and nothing more."""

from collections.abc import Sequence

from engine.cards.card import HAND_SIZE
from engine.decades.odds import Census, ranked_decades_keeps
from engine.decades.ranking import value_of


def cards_to_swap(hand: Sequence[int], deck: Census) -> list[int]:
    """Returns the indexes of the cards that the computer swaps."""
    kept = ranked_decades_keeps(hand, deck)[0].places
    return [place for place in range(HAND_SIZE) if place not in kept]


def card_to_give_up(hand: Sequence[int], offered: int) -> int:
    """Returns the index of the card to swap for one of the decade `offered`, to leave the best hand."""
    return max(range(HAND_SIZE), key=lambda place: value_of([*hand[:place], offered, *hand[place + 1 :]]))
