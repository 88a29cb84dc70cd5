"""Ranks five cards: their category, and one integer strength by which hands are compared."""

from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cards.card import ACE, HAND_SIZE, RANKS, Cards, rank_of, suit_of
from engine.cards.rules import STANDARD, Rules, Wild


class Category(IntEnum):
    HIGH_CARD = 0
    ONE_PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9
    FIVE_OF_A_KIND = 10

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()


CATEGORY_BY_KEY = {category.key: category for category in Category}


def categories(wild: Wild) -> list[Category]:
    """Lists the categories that are possible with these wild cards, lowest first."""
    return [each for each in Category if wild != Wild.NONE or each != Category.FIVE_OF_A_KIND]


Ranks = tuple[int, ...]

# The ranks of each straight, best first. The ace of a wheel is last, as it plays low.
STRAIGHTS: tuple[Ranks, ...] = (
    *(tuple(range(top, top - 5, -1)) for top in range(ACE, 5, -1)),
    (5, 4, 3, 2, ACE),
)
_STRAIGHT_SETS = [(straight, frozenset(straight)) for straight in STRAIGHTS]

# By the size of the largest group and the number of different ranks.
_GROUPED = {
    (1, 5): Category.HIGH_CARD,
    (2, 4): Category.ONE_PAIR,
    (2, 3): Category.TWO_PAIR,
    (3, 3): Category.THREE_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (4, 2): Category.FOUR_OF_A_KIND,
    (5, 1): Category.FIVE_OF_A_KIND,
}
_CORE_SIZES = {
    Category.HIGH_CARD: 1,
    Category.ONE_PAIR: 2,
    Category.TWO_PAIR: 4,
    Category.THREE_OF_A_KIND: 3,
    Category.FOUR_OF_A_KIND: 4,
}
WITH_A_KICKER = (Category.ONE_PAIR, Category.TWO_PAIR, Category.THREE_OF_A_KIND, Category.FOUR_OF_A_KIND)
# A strength is the category, then five ranks, then a suit, each in bits of its own. So strengths compare as
# hands do.
_RANK_BITS = 4
_SUIT_BITS = 2


def core_size(category: Category) -> int:
    """Returns how many cards make the category. The rest are kickers."""
    return _CORE_SIZES.get(category, HAND_SIZE)


def pack_ranks(category: Category, ranks: Ranks, places: int) -> int:
    """Packs a category and `places` ranks into an integer, a hex digit each. Missing ranks are 0.

    >>> hex(pack_ranks(Category.TWO_PAIR, (9, 9, 4, 4), places=5))
    '0x299440'
    """
    packed = int(category)
    for rank in ranks:
        packed = packed << _RANK_BITS | rank
    return packed << _RANK_BITS * (places - len(ranks))


def unpack_lead(packed: NDArray[np.intp], places: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Returns the category and the first rank of each integer that `pack_ranks` made."""
    first_two_digits = packed >> _RANK_BITS * (places - 1)
    return np.divmod(first_two_digits, 1 << _RANK_BITS)


class Made(NamedTuple):
    """A hand's category, and its five ranks in the order in which they are compared."""

    category: Category
    ranks: Ranks

    @property
    def core_size(self) -> int:
        return core_size(self.category)

    @property
    def kicker(self) -> int | None:
        """The highest rank outside the pair, pairs or set; None if the category has no kicker."""
        return self.ranks[self.core_size] if self.category in WITH_A_KICKER else None

    def compared(self, rules: Rules) -> Ranks:
        """Returns the ranks that count when two hands of this category meet under these rules."""
        if rules.kickers_count:
            return self.ranks
        if self.category == Category.FLUSH:
            return self.ranks[:1]
        return self.ranks[: self.core_size]

    def rank_strength(self, rules: Rules) -> int:
        """Returns the hand's strength by category and ranks alone, with no tie-break by suit."""
        return pack_ranks(self.category, self.compared(rules), HAND_SIZE)


def natural_ranks(cards: Cards, wild: Wild) -> tuple[Ranks, bool]:
    """Returns the ranks of the cards that are not wild, highest first, and whether they share a suit."""
    wilds, ranks, suits = wild.cards, [], set()
    for card in cards:
        if card not in wilds:
            # `rank_of` and `suit_of`, without the calls: one question looks at thousands of cards.
            ranks.append(card // 4 + 2)
            suits.add(card % 4)
    ranks.sort(reverse=True)
    return tuple(ranks), len(suits) <= 1


def made(hand: Cards, wild: Wild = Wild.NONE) -> Made:
    """Returns the category and ranks of the best hand that five cards make."""
    ranks, suited = natural_ranks(hand, wild)
    # A hand with no wild card is the same in every game, so it is cached once.
    return _best(ranks, suited, wild if len(ranks) < HAND_SIZE else Wild.NONE)


def strength(hand: Cards, rules: Rules = STANDARD) -> int:
    """Returns an integer by which hands compare: the higher wins, and equal ones split the pot.

    >>> from engine import parse_hand
    >>> strength(parse_hand("3s 3d 2c 2h 4d")) > strength(parse_hand("As Ad Kc Qh Jd"))
    True
    """
    rules.check_hand(hand)
    value = made(hand, rules.wild)
    suit = leading_suit(hand, value) if rules.suits_break_ties else 0
    return value.rank_strength(rules) << _SUIT_BITS | suit


def leading_suit(hand: Cards, value: Made) -> int:
    """Returns the suit that breaks a tie: the best one among the cards whose rank is compared first."""
    return max(suit_of(card) for card in hand if rank_of(card) == value.ranks[0])


def arranged(hand: Cards, wild: Wild = Wild.NONE) -> Cards:
    """Sorts a hand in the order its cards are compared, with each wild card in the place that it fills."""
    # Natural cards first, so that a wild one takes only a place that none of them can.
    spare = sorted(hand, key=lambda card: (card not in wild.cards, card), reverse=True)
    order = []
    for rank in made(hand, wild).ranks:
        order.append(next(card for card in spare if rank_of(card) == rank or card in wild.cards))
        spare.remove(order[-1])
    return tuple(order)


def core(hand: Cards, wild: Wild = Wild.NONE) -> Cards:
    """Returns the hand without its kickers."""
    return arranged(hand, wild)[: made(hand, wild).core_size]


@cache
def _best(naturals: Ranks, suited: bool, wild: Wild) -> Made:
    """Returns the best hand that the ranks in `naturals` make, with wild cards for the rest of the five."""
    wilds = HAND_SIZE - len(naturals)
    held = set(naturals)
    joins = ACE if wild in (Wild.BUG, Wild.ACE_JOKER) else max(naturals, key=naturals.count)
    options = [_grouped(naturals + (joins,) * wilds)]
    if len(held) == len(naturals):
        if suited:
            fill = [rank for rank in reversed(RANKS) if rank not in held][:wilds]
            options.append(Made(Category.FLUSH, tuple(sorted([*naturals, *fill], reverse=True))))
        options += [_straight(ranks, suited) for ranks, needed in _STRAIGHT_SETS if held <= needed]
    if wild == Wild.ACE_JOKER and wilds:
        # This joker is only ever an ace, so the hand must have gained one.
        options = [option for option in options if option.ranks.count(ACE) > naturals.count(ACE)]
    return max(options)


def _grouped(ranks: Ranks) -> Made:
    highest_first = sorted(ranks, reverse=True)
    order = tuple(sorted(highest_first, key=ranks.count, reverse=True))  # Larger groups go ahead.
    return Made(_GROUPED[ranks.count(order[0]), len(set(ranks))], order)


def _straight(ranks: Ranks, suited: bool) -> Made:
    if not suited:
        return Made(Category.STRAIGHT, ranks)
    return Made(Category.ROYAL_FLUSH if ranks[0] == ACE else Category.STRAIGHT_FLUSH, ranks)
