"""The lines that a strategy card is made from. Each is one rule, such as "keep a pair of jacks or better".

Lines come in families. A family puts the keeps that fit it in order, and a line is a family cut off at a
level: "a pair", cut off at jacks. So one look at a deal serves all the lines of a family.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from engine.cards.card import ACE, HAND_SIZE, JACK, KING, RANKS, TEN
from engine.cards.ranking import Category, Ranks
from engine.strategy.holdings import IN_A_STRAIGHT, NO_STRAIGHT, Holding, closeness_with

Merit = tuple[int, ...]
"""A keep's sort key in a family: its level, and then tie-breakers. The highest is the one to keep."""

ANY_LEVEL = -99
"""The level of a line that takes every keep in its family."""

_MIDDLE = 7.5
_LEVELS_OF_A_CATEGORY = 16  # Room for every rank.
# Only in these categories may a line ask for a least rank, as in "a pair of jacks or better".
_RANKED = (Category.ONE_PAIR, Category.TWO_PAIR, Category.THREE_OF_A_KIND)


class Measure(StrEnum):
    """The property of a keep that sets its level in a family, and so decides among keeps that fit."""

    TOP_CARD = "top-card"
    LOWEST_CARD = "lowest-card"
    MIDDLE = "middle"
    CLOSENESS = "closeness"
    HIGH_CARDS = "high-cards"
    NONE = "none"
    """The measure of a family with only one level, in which the lowest cards are kept."""


@dataclass(frozen=True)
class Hands:
    """The family of keeps that make a pair or better: of any category, or of the category `only`."""

    only: Category | None = None

    def merit(self, of: Holding, held: int) -> Merit | None:
        if of.hand is None or self.only not in (None, of.hand.category):
            return None
        category, ranks = of.hand
        return self.level(category, ranks[0] if category in _RANKED else 0), *ranks

    @staticmethod
    def level(category: Category, lead: int = 0) -> int:
        return category * _LEVELS_OF_A_CATEGORY + lead

    @staticmethod
    def least_hand(level: int) -> tuple[Category, int]:
        """Unpacks a level into the weakest hand that reaches it: a category and a rank, or 0 for any rank."""
        category, lead = divmod(level, _LEVELS_OF_A_CATEGORY)
        return Category(category), lead


@dataclass(frozen=True)
class PairAndAce:
    """The family of a pair with an ace kicker, which can pay when a joker makes a fifth ace."""

    def merit(self, of: Holding, held: int) -> Merit | None:
        ranks = of.ranks
        fits = of.size == len(ranks) == 3 and ranks[0] == ACE and ranks[0] > ranks[1] == ranks[2]
        return (0, ranks[1]) if fits else None


@dataclass(frozen=True)
class FourAndKicker:
    """The family of four of a kind with its kicker, for scorings that pay for a kicker.

    Its level limits how far both ranks may be from the ace: upward if `ace_is_low`, or else downward.
    """

    ace_is_low: bool

    def merit(self, of: Holding, held: int) -> Merit | None:
        if not of.is_four_and_kicker:
            return None
        return (-max(map(self._from_the_ace.index, of.ranks)),)

    def ranks_within(self, level: int) -> Ranks:
        """Returns the ranks that the four and the kicker may have: the ace, and the `-level` next to it.

        >>> FourAndKicker(ace_is_low=True).ranks_within(-3)
        (14, 2, 3, 4)
        """
        return self._from_the_ace[: 1 - level]

    @property
    def _from_the_ace(self) -> Ranks:
        return (ACE, *RANKS[:-1]) if self.ace_is_low else tuple(reversed(RANKS))


@dataclass(frozen=True)
class Loose:
    """The family of `count` cards of different ranks, kept together with every wild card in the deal."""

    count: int
    measure: Measure
    suited: bool = False
    closeness: int = NO_STRAIGHT
    lowest: int = RANKS.start
    top: int = RANKS.start
    """The least rank for the highest card. `closeness` and `lowest` are minimums too."""

    def merit(self, of: Holding, held: int) -> Merit | None:
        ranks = of.ranks
        if not of.is_loose(self.count, held):
            return None
        if not ranks:
            return (0,)
        if self.suited > of.suited or of.closeness < self.closeness:
            return None
        if ranks[-1] < self.lowest or ranks[0] < self.top:
            return None
        return *self._measured(of), *ranks, of.suited

    def _measured(self, of: Holding) -> Merit:
        match self.measure:
            case Measure.TOP_CARD:
                return of.ranks
            case Measure.LOWEST_CARD:
                return of.ranks[::-1]
            case Measure.MIDDLE:
                return _middling(of.ranks)
            case Measure.CLOSENESS:
                return of.closeness, *_middling(of.ranks)
            case Measure.HIGH_CARDS:
                return (sum(rank >= JACK for rank in of.ranks),)
            case Measure.NONE:
                return 0, *(-rank for rank in of.ranks)


Family = Hands | PairAndAce | FourAndKicker | Loose


@dataclass(frozen=True)
class Line:
    family: Family
    level: int
    """The lowest level in the family that a keep may have and still fit."""
    held: int = 0
    """The number of wild cards in the deals that this line is for."""

    def merit(self, of: Holding) -> Merit | None:
        """Returns a sort key that is higher the better the keep suits this line; None if it does not fit."""
        merit = self.family.merit(of, self.held)
        return merit if merit and merit[0] >= self.level else None

    @property
    def closes(self) -> bool:
        """Says whether the line asks nothing of the deal, and so can end a card as its "otherwise"."""
        family = self.family
        if not isinstance(family, Loose) or family != Loose(family.count, family.measure):
            return False
        return family.count <= 2 and family.measure != Measure.CLOSENESS and self.level == ANY_LEVEL


def _middling(ranks: Ranks) -> Merit:
    """Scores each rank, the worst first: 0 for a 7 or an 8, and one less for each step away from them."""
    return tuple(sorted(-int(abs(rank - _MIDDLE)) for rank in ranks))


def middle_band(level: int) -> tuple[int, int]:
    """Returns the lowest and highest rank that are within `-level` steps of the middle ranks, 7 and 8.

    >>> middle_band(-2)
    (5, 10)
    """
    return int(_MIDDLE) + level, int(_MIDDLE) + 1 - level


@cache
def families(held: int) -> tuple[Family, ...]:
    """Lists the kinds of line that a strategy card may use for deals with `held` wild cards.

    The plainest come first, because the search takes the earlier of two lines that are worth the same.
    """
    one_category = [Hands(each) for each in Category if Category.ONE_PAIR <= each <= Category.FOUR_OF_A_KIND]
    loose = (family for count in range(HAND_SIZE - held) for family in _loose(count, count + held))
    kickers: list[Family] = [PairAndAce(), FourAndKicker(ace_is_low=True), FourAndKicker(ace_is_low=False)]
    return Hands(), *one_category, *loose, *([] if held else kickers)


def _loose(count: int, size: int) -> Iterator[Loose]:
    if count == 0:
        yield Loose(0, Measure.NONE)
        return
    if count == 1:
        yield from (Loose(1, Measure.TOP_CARD), Loose(1, Measure.MIDDLE))
        return
    in_a_row = closeness_with(0, count)
    for suited in (True, False):
        # Three or four cards that share no suit are worth keeping only for a straight.
        least = NO_STRAIGHT if suited or count == 2 else IN_A_STRAIGHT
        yield Loose(count, Measure.CLOSENESS, suited, IN_A_STRAIGHT)
        for closeness in range(least, in_a_row + 1):
            yield Loose(count, Measure.MIDDLE, suited, closeness)
            if closeness in (NO_STRAIGHT, IN_A_STRAIGHT, in_a_row):
                yield Loose(count, Measure.TOP_CARD, suited, closeness)
                yield Loose(count, Measure.LOWEST_CARD, suited, closeness)
            if size > 2 and (suited or size == 4):
                yield Loose(count, Measure.HIGH_CARDS, suited, closeness)
        if count == 2:
            yield from (Loose(2, Measure.LOWEST_CARD, suited, top=top) for top in (ACE, KING))
            yield from (Loose(2, Measure.NONE, suited, lowest=lowest) for lowest in (JACK, TEN))
