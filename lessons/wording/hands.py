"""The kinds of hand, as they are taught and as a video poker machine names them."""

from engine.cards.card import ACE, Cards, from_codes
from engine.cards.names import rank_plural, sentence_case
from engine.cards.ranking import Category
from engine.cards.rules import Wild
from engine.odds.scoring import ScoreRow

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


def machine_name(row: ScoreRow, wild: Wild) -> str:
    """Names a row of a pay table in few words, such as "Jacks or better" or "Four aces + 2–4"."""
    if row.hand is None:  # The leading rank of four wild cards is that of the fifth card.
        return f"Four deuces + {_span(row.ranks, plural=False)}" if row.ranks else "Four deuces"
    name = row.hand.label
    if row.hand == Category.ROYAL_FLUSH and wild.cards:
        name = "Natural royal" if row.wilds == 0 else "Wild royal"
    elif row.hand == Category.ONE_PAIR and row.ranks:
        name = sentence_case(f"{rank_plural(min(row.ranks))} or better")
    elif row.ranks:
        name = f"{name.split()[0]} {_span(row.ranks, plural=True)}"
    return f"{name} + {_span(row.kicker, plural=False)}" if row.kicker else name


def _span(ranks: frozenset[int], *, plural: bool) -> str:
    if ranks == {ACE}:
        return "aces" if plural else "ace"
    low, high = "A" if ACE in ranks else min(ranks), max(ranks - {ACE})
    return f"{low}s–{high}s" if plural else f"{low}–{high}"
