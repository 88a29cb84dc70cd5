"""The kinds of keep. Explanations, quizzes, review and progress all use them."""

from collections import Counter
from enum import StrEnum
from functools import cache

from engine.cards.card import ACE, HAND_SIZE, JACK, Cards
from engine.cards.ranking import STRAIGHTS, Category, made, natural_ranks
from engine.cards.rules import Wild


class KeepKind(StrEnum):
    """What a keep holds or draws to. Each value is worded to fit into a sentence."""

    MADE_HAND = "a made hand"
    PAT = "no made hand"
    QUADS = "four of a kind"
    TRIPS = "three of a kind"
    TRIPS_KICKER = "three of a kind and a kicker"
    TWO_PAIR = "two pair"
    PAIR = "a pair"
    PAIR_KICKER = "a pair and a kicker"
    PAIR_KICKERS = "a pair and two kickers"
    STRAIGHT_FLUSH_DRAW = "four to a straight flush"
    FLUSH_DRAW = "four to a flush"
    OPEN_STRAIGHT = "an open straight draw"
    GUTSHOT = "a gutshot"
    THREE_TO_STRAIGHT_FLUSH = "three to a straight flush"
    THREE_TO_FLUSH = "three to a flush"
    THREE_TO_STRAIGHT = "three to a straight"
    HIGH_CARDS = "high cards"
    HIGH_CARD = "one high card"
    TWO_SUITED = "two of a suit"
    LOW_CARD = "one card below a jack"
    LOOSE_CARDS = "loose cards"
    WILD_ALONE = "only what is wild"
    NOTHING = "nothing"


GOOD_DRAWS = (KeepKind.STRAIGHT_FLUSH_DRAW, KeepKind.FLUSH_DRAW, KeepKind.OPEN_STRAIGHT)
KICKERS = (KeepKind.PAIR_KICKER, KeepKind.PAIR_KICKERS, KeepKind.TRIPS_KICKER)
# Each key is the size of the largest group of one rank, and the number of cards kept.
_GROUPS = {
    (4, 4): KeepKind.QUADS,
    (3, 3): KeepKind.TRIPS,
    (3, 4): KeepKind.TRIPS_KICKER,
    (2, 2): KeepKind.PAIR,
    (2, 3): KeepKind.PAIR_KICKER,
    (2, 4): KeepKind.PAIR_KICKERS,
}


def keep_kind(keep: Cards, wild: Wild = Wild.NONE) -> KeepKind:
    if len(keep) == HAND_SIZE:
        return KeepKind.MADE_HAND if made(keep, wild).category >= Category.STRAIGHT else KeepKind.PAT
    ranks, suited = natural_ranks(keep, wild)
    if not ranks:
        return KeepKind.WILD_ALONE if keep else KeepKind.NOTHING
    return _kind(ranks, suited, len(keep) - len(ranks), wild)


@cache
def _kind(ranks: tuple[int, ...], suited: bool, wilds: int, wild: Wild) -> KeepKind:
    size = len(ranks) + wilds
    if wilds and wild == Wild.ACE_JOKER:
        return _kind((*ranks, ACE), suited, 0, Wild.NONE)
    unpaired = len(set(ranks)) == len(ranks)
    if unpaired and len(ranks) > 1 and (draw := _draw(frozenset(ranks), suited, wilds)):
        return draw
    if wild == Wild.BUG:
        ranks, wilds = ranks + (ACE,) * wilds, 0
    groups = sorted(Counter(ranks).values(), reverse=True)
    if groups == [2, 2]:
        return KeepKind.TWO_PAIR
    if groups[0] + wilds > 1:
        return _GROUPS[groups[0] + wilds, size]
    if min(ranks) >= JACK:
        return KeepKind.HIGH_CARD if size == 1 else KeepKind.HIGH_CARDS
    if size == 1:
        return KeepKind.LOW_CARD
    if size == 3 and max(ranks) - min(ranks) <= 3:
        return KeepKind.THREE_TO_STRAIGHT
    return KeepKind.TWO_SUITED if size == 2 and suited else KeepKind.LOOSE_CARDS


def _draw(ranks: frozenset[int], suited: bool, wilds: int) -> KeepKind | None:
    """Returns the straight or flush draw that these unpaired ranks and wild cards make, or None."""
    straights = sum(ranks <= set(straight) for straight in STRAIGHTS)
    size = len(ranks) + wilds
    if size == 4 and suited:
        return KeepKind.STRAIGHT_FLUSH_DRAW if straights else KeepKind.FLUSH_DRAW
    if size == 4 and straights and wilds < 2:
        return KeepKind.OPEN_STRAIGHT if straights > 1 else KeepKind.GUTSHOT
    if size == 3 and suited and straights:
        return KeepKind.THREE_TO_STRAIGHT_FLUSH
    return KeepKind.THREE_TO_FLUSH if size == 3 and suited and not wilds else None
