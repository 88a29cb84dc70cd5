"""Random hands of a wanted kind, however rarely a shuffle would bring them."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import TypeVar

from engine.cards.card import ACE, HAND_SIZE, RANKS, Cards, make_card, shuffled, without
from engine.cards.ranking import STRAIGHTS, Category, made
from engine.cards.rules import Wild

T = TypeVar("T")

_GROUP_SIZES = {
    Category.ONE_PAIR: (2, 1, 1, 1),
    Category.TWO_PAIR: (2, 2, 1),
    Category.THREE_OF_A_KIND: (3, 1, 1),
    Category.FULL_HOUSE: (3, 2),
    Category.FOUR_OF_A_KIND: (4, 1),
    Category.FIVE_OF_A_KIND: (4, 1),
}
_SUITED = (Category.FLUSH, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH)
_WILD_SHARE = 0.25
_MOST_TRIES = 20_000


def until(make: Callable[[], T], good: Callable[[T], object]) -> T:
    for _ in range(_MOST_TRIES):
        if good(candidate := make()):
            return candidate
    raise RuntimeError("No such hand exists.")


def all_different(hands: Iterable[Cards]) -> bool:
    cards = [card for hand in hands for card in hand]
    return len(set(cards)) == len(cards)


def with_ranks(ranks: Sequence[int], rng: Random, *, suited: bool = False) -> Cards:
    """Returns cards of these ranks in random order, with random suits or all of one random suit."""
    if suited:
        suit = rng.randrange(4)
        return shuffled((make_card(rank, suit) for rank in ranks), rng)
    groups = ((rank, rng.sample(range(4), ranks.count(rank))) for rank in dict.fromkeys(ranks))
    return shuffled((make_card(rank, suit) for rank, suits in groups for suit in suits), rng)


def filled(cards: Cards, rng: Random, wild: Wild) -> Cards:
    missing = HAND_SIZE - len(cards)
    others = rng.sample(without(wild.deck, cards), missing) if missing else ()
    return shuffled((*cards, *others), rng)


def hand_of(category: Category, rng: Random, wild: Wild = Wild.NONE) -> Cards:
    def attempt() -> Cards:
        hand = with_ranks(_ranks(category, rng), rng, suited=category in _SUITED)
        if wild.cards and (category == Category.FIVE_OF_A_KIND or rng.random() < _WILD_SHARE):
            return shuffled((rng.choice(wild.cards), *hand[1:]), rng)
        return hand

    return until(attempt, lambda hand: all_different([hand]) and made(hand, wild).category == category)


def _ranks(category: Category, rng: Random) -> Sequence[int]:
    if category == Category.ROYAL_FLUSH:
        return range(ACE, ACE - HAND_SIZE, -1)
    if category in (Category.STRAIGHT, Category.STRAIGHT_FLUSH):
        return rng.choice(STRAIGHTS[:-1])  # The wheel is asked about as a trap of its own.
    sizes = _GROUP_SIZES.get(category, (1,) * HAND_SIZE)
    ranks = rng.sample(RANKS, len(sizes))
    return [rank for rank, size in zip(ranks, sizes, strict=True) for _ in range(size)]
