"""Describes a keep by the few facts that a line of a strategy card can ask about."""

from functools import cache
from typing import NamedTuple

from engine.cards.card import ACE, HAND_SIZE, Cards
from engine.cards.ranking import STRAIGHTS, Category, Made, Ranks, made, natural_ranks
from engine.cards.rules import Wild

NO_STRAIGHT, IN_A_STRAIGHT = 0, 1

_GROUPS = {2: Category.ONE_PAIR, 3: Category.THREE_OF_A_KIND, 4: Category.FOUR_OF_A_KIND}


class Holding(NamedTuple):
    """The facts about a keep that decide whether it fits a line of a strategy card.

    `closeness` scores how near its ranks are to a straight: see `_closeness`.
    """

    size: int
    ranks: Ranks
    """The ranks of the cards that are not wild, highest first."""
    suited: bool
    hand: Made | None
    """The hand that the cards make, if it is a pair or better and uses every one of them."""
    closeness: int

    @property
    def wilds(self) -> int:
        return self.size - len(self.ranks)

    @property
    def is_four_and_kicker(self) -> bool:
        """Says whether the cards are four of a kind and a kicker, with no wild card."""
        return len(self.ranks) == HAND_SIZE and self.ranks.count(self.ranks[1]) == HAND_SIZE - 1

    @property
    def is_pointless_pat(self) -> bool:
        """Says whether this keeps all five cards though some add nothing, as no strategy card advises.

        Four of a kind with its kicker and no wild card is not pointless, as some scorings pay for the kicker.
        """
        return self.size == HAND_SIZE and self.hand is None and not self.is_four_and_kicker

    def is_loose(self, count: int, wilds: int) -> bool:
        """Says whether the cards are exactly `count` different ranks and `wilds` wild cards."""
        return self.size == count + wilds and count == len(self.ranks) == len(set(self.ranks))


def wild_cards(wild: Wild) -> Cards:
    """Returns the cards that a strategy card treats as wild. A joker that is only ever an ace is not one."""
    return () if wild == Wild.ACE_JOKER else wild.cards


def holding(keep: Cards, wild: Wild) -> Holding:
    ranks, suited = natural_ranks(keep, wild)
    if wild == Wild.ACE_JOKER and len(ranks) < len(keep):
        ranks = (ACE, *ranks)
    if len(keep) < HAND_SIZE:
        return _short_holding(len(keep), ranks, suited, wild)
    whole = made(keep, wild)
    return Holding(HAND_SIZE, ranks, suited, whole if whole.core_size == HAND_SIZE else None, NO_STRAIGHT)


@cache
def _short_holding(size: int, ranks: Ranks, suited: bool, wild: Wild) -> Holding:
    joins = ACE if wild == Wild.BUG or not ranks else ranks[0]
    played = (joins,) * (size - len(ranks)) + ranks
    hand = None
    if ranks and size in _GROUPS and len(set(played)) == 1:
        hand = Made(_GROUPS[size], played)
    elif size == 4 and played[0] == played[1] and played[2] == played[3]:
        # Any other wild card would make three of a kind, not a second pair.
        hand = Made(Category.TWO_PAIR, played) if len(ranks) == size or wild == Wild.BUG else None
    return Holding(size, ranks, suited, hand, _closeness(ranks))


def closeness_with(gaps: int, count: int) -> int:
    """Scores how near `count` ranks are to a straight, if `gaps` ranks are missing between them.

    This score is their "closeness". It is 1 with the most gaps that a straight can hold, and 1 more for each
    gap fewer. None of the ranks may be an ace.
    """
    return IN_A_STRAIGHT + gaps_allowed(IN_A_STRAIGHT, count) - gaps


def gaps_allowed(closeness: int, count: int) -> int:
    """Returns the most gaps that `count` ranks may have and still score `closeness` for a straight."""
    return HAND_SIZE - count - (closeness - IN_A_STRAIGHT)


def _closeness(ranks: Ranks) -> int:
    """Scores how near the ranks are to a straight: 0 if no straight holds them all, and else 1 or more.

    With an ace the score is always 1. Without, it rises by 1 for each gap fewer than a straight could hold.

    >>> [_closeness(ranks) for ranks in [(9, 2), (9, 5), (9, 7), (9, 8), (ACE, 13)]]
    [0, 1, 3, 4, 1]
    """
    different = set(ranks)
    if not ranks or len(different) < len(ranks) or not any(different <= set(each) for each in STRAIGHTS):
        return NO_STRAIGHT
    if ACE in different:
        return IN_A_STRAIGHT
    return closeness_with(ranks[0] - ranks[-1] + 1 - len(ranks), len(ranks))
