"""Cards are small integers: 0 is the two of clubs, 51 the ace of spades, 52 the joker."""

from collections.abc import Iterable, Sequence
from random import Random

Card = int
Cards = tuple[Card, ...]

HAND_SIZE = 5
TEN, JACK, QUEEN, KING, ACE = range(10, 15)
RANKS = range(2, ACE + 1)
SUITS = range(4)
PLAIN_DECK: Cards = tuple(range(52))
JOKER: Card = 52

RANK_LETTERS = "23456789TJQKA"
# Lowest first, as they break ties.
SUIT_LETTERS = "cdhs"
SUIT_SYMBOLS = "♣♦♥♠"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
RANK_NAMES = (
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace",
)  # fmt: skip

_CODES = (*(rank + suit for rank in RANK_LETTERS for suit in SUIT_LETTERS), "Jk")
_BY_CODE = {text: card for card, text in enumerate(_CODES)}


def make_card(rank: int, suit: int) -> Card:
    return (rank - 2) * 4 + suit


def rank_of(card: Card) -> int:
    """Returns the card's rank, from 2 to 14 (ace). The joker gives 15."""
    return card // 4 + 2


def suit_of(card: Card) -> int:
    return card % 4


def code(card: Card) -> str:
    """Returns the card's code, which is what is stored and what scripts read: `As`, `Td`, `Jk`."""
    return _CODES[card]


def to_codes(cards: Iterable[Card]) -> str:
    return " ".join(_CODES[card] for card in cards)


def from_codes(text: str) -> Cards:
    """Parses the output of `to_codes`. What people type goes through `engine.cards.notation` instead."""
    return tuple(_BY_CODE[word] for word in text.split())


def rank_label(rank: int) -> str:
    """Returns the rank as it is printed in a card's corner: `9`, `10`, `J`."""
    return "10" if rank == TEN else RANK_LETTERS[rank - 2]


def symbols(cards: Iterable[Card]) -> str:
    """Writes cards with suit symbols, for use in a sentence: `A♠ 10♦ Joker`."""
    return " ".join(
        "Joker" if card == JOKER else rank_label(rank_of(card)) + SUIT_SYMBOLS[suit_of(card)]
        for card in cards
    )


def card_name(card: Card) -> str:
    return "joker" if card == JOKER else f"{RANK_NAMES[rank_of(card) - 2]} of {SUIT_NAMES[suit_of(card)]}"


def shuffled(cards: Iterable[Card], rng: Random) -> Cards:
    """Returns the cards in a uniformly random order. The same seed gives the same order."""
    deck = list(cards)
    rng.shuffle(deck)
    return tuple(deck)


def without(cards: Iterable[Card], others: Cards) -> Cards:
    return tuple(card for card in cards if card not in others)


def dealt_hands(deck: Cards, players: int) -> tuple[Cards, ...]:
    """Deals five cards to each player, one at a time round the table, and returns the hands.

    >>> dealt_hands(PLAIN_DECK, 2)
    ((0, 2, 4, 6, 8), (1, 3, 5, 7, 9))
    """
    return tuple(deck[place : players * HAND_SIZE : players] for place in range(players))


def after_draw(deal: Cards, keep: Cards, stock: Sequence[Card]) -> Cards:
    """Returns the final hand, in which each discard is replaced by the next card of the stock."""
    fresh = iter(stock)
    return tuple(card if card in keep else next(fresh) for card in deal)
