"""The meaning of each kind of hand, and an example of it."""

from engine.cards.card import Cards, from_codes
from engine.cards.ranking import Category
from engine.cards.rules import Wild

MEANINGS = {
    Category.HIGH_CARD: "no two cards match, and they make nothing else",
    Category.ONE_PAIR: "two cards of one rank",
    Category.TWO_PAIR: "two cards of one rank and two of another",
    Category.THREE_OF_A_KIND: "three cards of one rank",
    Category.STRAIGHT: "five ranks in a row",
    Category.FLUSH: "five cards of one suit",
    Category.FULL_HOUSE: "three of one rank and two of another",
    Category.FOUR_OF_A_KIND: "four cards of one rank",
    Category.STRAIGHT_FLUSH: "five ranks in a row, all of one suit",
    Category.ROYAL_FLUSH: "10, jack, queen, king and ace of one suit",
    Category.FIVE_OF_A_KIND: "five cards of one rank, which takes a wild card",
}
_EXAMPLES = {
    Category.HIGH_CARD: "Kd Js 8h 5c 2d",
    Category.ONE_PAIR: "Ts Th Kc 6d 3s",
    Category.TWO_PAIR: "Jh Jc 4s 4d 9h",
    Category.THREE_OF_A_KIND: "7s 7h 7d Kc 2s",
    Category.STRAIGHT: "9c 8d 7s 6h 5c",
    Category.FLUSH: "Kd Td 7d 4d 2d",
    Category.FULL_HOUSE: "Qs Qh Qc 5d 5s",
    Category.FOUR_OF_A_KIND: "9s 9h 9d 9c 3h",
    Category.STRAIGHT_FLUSH: "8c 7c 6c 5c 4c",
    Category.ROYAL_FLUSH: "Ah Kh Qh Jh Th",
    Category.FIVE_OF_A_KIND: "6s 6h 6d 6c Jk",
}


def example_of(category: Category, wild: Wild) -> Cards:
    """Returns five cards that make this kind of hand, and no better one, in a game with these wild cards."""
    codes = _EXAMPLES[category]
    if wild == Wild.DEUCES:
        codes = codes.replace("2", "3").replace("Jk", "2s")
    elif wild != Wild.JOKER:
        codes = codes.replace("6s 6h 6d 6c", "As Ah Ad Ac")  # A limited joker makes no other five.
    return from_codes(codes)
