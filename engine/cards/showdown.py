"""Which hand wins, and the reason in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.cards.card import ACE, SUIT_NAMES, Cards, make_card, symbols
from engine.cards.names import (
    a_category,
    a_hand,
    a_rank,
    category_noun,
    listed,
    rank_plural,
    rank_word,
    sentence_case,
)
from engine.cards.ranking import Category, Made, arranged, leading_suit, made, strength
from engine.cards.rules import STANDARD, Rules, Wild
from engine.errors import Illegal

MAX_HANDS = 8
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_STRAIGHTS = (Category.STRAIGHT, Category.STRAIGHT_FLUSH)


@dataclass(frozen=True)
class Showdown:
    winners: tuple[int, ...]
    reason: str
    deciding: Cards
    """The cards of the two best hands that the reason speaks of."""

    @property
    def headline(self) -> str:
        numbers = listed([str(place + 1) for place in self.winners])
        return f"Hand {numbers} wins" if len(self.winners) == 1 else f"Hands {numbers} split the pot"


def showdown(hands: Sequence[Cards], rules: Rules = STANDARD) -> Showdown:
    """Returns the winners, as indexes into `hands`, and why the best hand beats or ties the next best."""
    if not 2 <= len(hands) <= MAX_HANDS:
        raise Illegal(f"A showdown takes 2 to {MAX_HANDS} hands, not {len(hands)}.")
    strengths = [strength(hand, rules) for hand in hands]
    cards = [card for hand in hands for card in hand]
    if repeated := sorted({card for card in cards if cards.count(card) > 1}):
        raise Illegal(f"More than one hand holds {symbols(repeated)}, and a deck has only one of each card.")
    best, second = sorted(range(len(hands)), key=lambda seat: -strengths[seat])[:2]
    winners = tuple(seat for seat, value in enumerate(strengths) if value == strengths[best])
    return Showdown(winners, *_explain(hands[best], hands[second], rules))


def _explain(best: Cards, second: Cards, rules: Rules) -> tuple[str, Cards]:
    high, low = made(best, rules.wild), made(second, rules.wild)
    best, second = arranged(best, rules.wild), arranged(second, rules.wild)
    cores = best[: high.core_size] + second[: low.core_size]
    if high.category != low.category:
        reason = f"{a_category(high.category)} beats {a_category(low.category)}."
        return sentence_case(reason), cores
    for place, (ours, theirs) in enumerate(zip(high.compared(rules), low.compared(rules), strict=True)):
        if ours != theirs:
            group = slice(place, place + high.ranks.count(ours))
            return _by_rank(high, low, place), best[group] + second[group]
    level = f"Both have {a_hand(best, rules)}"
    if len(high.compared(rules)) < len(high.ranks):
        other = "lower cards" if high.category in (Category.FLUSH, Category.HIGH_CARD) else "kickers"
        level += f", and {other} don't count in these rules"
    elif high.core_size < len(high.ranks) or high.category == Category.FLUSH:
        level += ", and all five ranks match"
    if not rules.suits_break_ties:
        where = "in these rules" if rules.wild == Wild.NONE else "in a game with wild cards"
        return f"{level}. Suits break no ties {where}, so the pot is split.", cores
    suits = leading_suit(best, high), leading_suit(second, low)
    deciding = tuple(make_card(high.ranks[0], suit) for suit in suits)
    by_suit = f"{SUIT_NAMES[suits[0]]} beat {SUIT_NAMES[suits[1]]}"
    return f"{level}. The best suit among the {rank_plural(high.ranks[0])} decides: {by_suit}.", deciding


def _by_rank(high: Made, low: Made, place: int) -> str:
    """Explains why `high` beats `low`, two hands of one category whose ranks first differ at `place`."""
    category, ours, theirs = high.category, high.ranks[place], low.ranks[place]
    both = f"Both have {a_category(category)}"
    groups = f"{rank_plural(ours)} beat {rank_plural(theirs)}"
    singles = f"{a_rank(ours)} beats {a_rank(theirs)}"
    lead = rank_plural(high.ranks[0])
    if category in _STRAIGHTS:
        wheel = " In A-2-3-4-5 the ace plays low." if low.ranks[-1] == ACE else ""
        return f"{both}, so the top card decides: {singles}.{wheel}"
    if category in (Category.HIGH_CARD, Category.FLUSH):
        opening = both if category == Category.FLUSH else "Neither has a pair"
        if place == 0:
            return f"{opening}, so the top card decides: {singles}."
        shared = "-".join(rank_word(rank) for rank in high.ranks[:place])
        return f"{opening}, and both start {shared}, so the {_ORDINALS[place]} card decides: {singles}."
    if place == 0:
        part = {Category.TWO_PAIR: "the higher pair", Category.FULL_HOUSE: "the three of a kind"}
        return f"{both}, so {part[category]} decides: {groups}." if category in part else f"{both}: {groups}."
    if place < high.core_size:
        part_name = "lower pair" if category == Category.TWO_PAIR else "pair"
        return f"{both} with {lead} on top, so the {part_name} decides: {groups}."
    which = "" if place == high.core_size else f"{_ORDINALS[place - high.core_size]} "
    return f"Both have the same {category_noun(category)}, so the {which}kicker decides: {singles}."
