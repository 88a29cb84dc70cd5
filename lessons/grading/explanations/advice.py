"""The first layer of feedback: what to keep and why, with no figure."""

from collections import Counter

from engine.cards import HAND_SIZE, JACK, RANKS, SUIT_NAMES, Cards, card_name, rank_of, suit_of
from engine.goals import Goal, PointsGoal, WinGoal
from engine.names import category_noun, listed, rank_plural, rank_word
from engine.ranking import Category, made
from engine.rules import Wild
from engine.strategy.holdings import holding
from engine.strategy.words import COUNTS, wild_noun
from lessons.grading.explanations.bonuses import bonus_reason
from lessons.grading.keep_kinds import KICKERS, KeepKind, keep_kind
from lessons.grading.slips import Slip
from lessons.grading.slips import keeps as slips

_IN_MOST_STRAIGHTS = range(5, 11)
_GROUP_NAMES = {2: "the pair", 3: "the three of a kind", 4: "the four of a kind"}

# Why a keep of this kind is good, whatever the goal.
_MERITS = {
    KeepKind.MADE_HAND: "A made hand is a sure thing, and a draw from it usually ends worse.",
    KeepKind.PAT: "In this game these five are worth keeping as they are.",
    KeepKind.QUADS: "The odd card adds nothing to it.",
    KeepKind.TRIPS: "Two new cards improve it more often than one.",
    KeepKind.TWO_PAIR: "Two pair is good already, and one card can make it a full house.",
    KeepKind.PAIR: "A pair is a head start, and new cards can only improve it.",
    KeepKind.TRIPS_KICKER: "For once the side card is worth its place.",
    KeepKind.PAIR_KICKER: "For once the side card is worth its place.",
    KeepKind.PAIR_KICKERS: "For once the side cards are worth their places.",
    KeepKind.STRAIGHT_FLUSH_DRAW: "Any card of that suit makes a flush, and the right one a straight flush.",
    KeepKind.FLUSH_DRAW: "Any card of that suit makes a flush.",
    KeepKind.OPEN_STRAIGHT: "More than one rank completes the straight.",
    KeepKind.GUTSHOT: "That straight is a long shot, but this hand offers little else.",
    KeepKind.THREE_TO_STRAIGHT_FLUSH: "Close cards of one suit can become a straight, a flush, or both.",
    KeepKind.THREE_TO_FLUSH: "With little else in the hand, three of a suit keep a flush in reach.",
    KeepKind.THREE_TO_STRAIGHT: "With little else in the hand, close cards keep a straight in reach.",
    KeepKind.WILD_ALONE: "A wild card goes with anything, so make room for new cards.",
    KeepKind.NOTHING: "No card here earns its place.",
}
# What is wrong with a habit. A slip that is not here is answered by the merit of the best keep.
_FAULTS = {
    slips.THREW_WILD: "A wild card is worth more than any new card is likely to be.",
    slips.BROKE_MADE: _MERITS[KeepKind.MADE_HAND],
    slips.BROKE_TRIPS: "Break three of a kind, and you will seldom get as much back.",
    slips.BROKE_TWO_PAIR: "Break two pair, and you will seldom get as much back.",
    slips.THREW_PAIR: "Even a low pair is a head start that loose cards seldom make up.",
    slips.KEPT_KICKER: "A side card takes the place of a new one.",
    slips.STOOD_PAT: "Standing pat gives up your one chance to improve.",
    slips.PLAYED_SAFE: "This is the rare draw that is worth more than the sure hand.",
    slips.CHASED_GUTSHOT: "So few cards fill that straight that it usually misses.",
    slips.LONG_SHOT: "A straight or flush that needs two more cards is a very long shot.",
    slips.KEPT_SECOND_PAIR: "In this game a second pair adds too little, and takes the place of new cards.",
    slips.KEPT_EXTRA: "A card that doesn't help takes the place of a new one.",
}
_CHASED = {slips.CHASED_FLUSH: "flush", slips.CHASED_STRAIGHT: "straight"}


def rule(deal: Cards, keep: Cards, wild: Wild, goal: Goal, slip: Slip | None = None) -> str:
    """For a good keep; with `slip`, in answer to that."""
    reason = (_fault(slip, goal) if slip else None) or _merit(deal, keep, wild, goal)
    if slip == slips.KEPT_KICKER and keep_kind(keep, wild) in KICKERS:
        reason = "Any other side card only takes the place of a new one."
    if slip == slips.BROKE_MADE and keep_kind(keep, wild) == KeepKind.QUADS:
        reason = "Break four of a kind, and you will seldom get as much back."
    if isinstance(goal, PointsGoal):
        reason = bonus_reason(deal, keep, wild, goal.scoring, slip) or reason
    return f"{instruction(deal, keep, wild)} {reason}"


def instruction(deal: Cards, keep: Cards, wild: Wild) -> str:
    """It leaves no doubt which cards are meant.

    >>> from engine.cards import from_codes
    >>> instruction(from_codes("8s 8d Kc 4h 2d"), from_codes("8s 8d"), Wild.NONE)
    'Keep the pair and draw three.'
    """
    if len(keep) == HAND_SIZE:
        category = made(deal, wild).category
        return (
            f"Keep the {category_noun(category)}: swap nothing."
            if category > Category.THREE_OF_A_KIND
            else "Keep all five."
        )
    if not keep:
        return "Swap all five."
    wilds = [card for card in keep if card in wild.cards]
    naturals = tuple(sorted(set(keep) - set(wilds), reverse=True))
    parts = _named(naturals, tuple(card for card in deal if card not in wild.cards)) if naturals else []
    if wilds:
        every_one = len(wilds) == sum(card in wild.cards for card in deal)
        parts.insert(0, f"{'the' if every_one else COUNTS[len(wilds)]} {wild_noun(wild, len(wilds))}")
    alone = "just " if len(keep) == 1 or not naturals else ""
    pause = "," if " and " in listed(parts) else ""
    return f"Keep {alone}{listed(parts)}{pause} and draw {COUNTS[HAND_SIZE - len(keep)]}."


def _named(keep: Cards, deal: Cards) -> list[str]:
    """Neither holds a wild card, and `keep` is highest first."""
    kept, dealt = Counter(map(rank_of, keep)), Counter(map(rank_of, deal))
    suit = suit_of(keep[0])
    if len(keep) > 1 and all(suit_of(card) == suit for card in keep):
        if len(keep) > 2 and len(keep) == sum(suit_of(card) == suit for card in deal):
            return [f"the {COUNTS[len(keep)]} {SUIT_NAMES[suit]}"]
        return [f"the {listed(list(map(rank_word, kept)))} of {SUIT_NAMES[suit]}"]
    if sorted(kept.values()) == [2, 2]:
        return ["both pairs"] if max(dealt.values()) == 2 else [f"the {card_name(card)}" for card in keep]
    if len(kept) == len(keep) > 2 and all(dealt[rank] == 1 for rank in kept):
        return [f"the {listed(list(map(rank_word, kept)))}"]
    parts = []
    for rank, count in kept.most_common():
        if count < dealt[rank]:
            parts += [f"the {card_name(card)}" for card in keep if rank_of(card) == rank]
        elif count == 1:
            parts.append(f"the {rank_word(rank)}")
        elif sum(each == count for each in dealt.values()) == 1:
            parts.append(_GROUP_NAMES[count])
        else:
            parts.append(f"the pair of {rank_plural(rank)}")
    return parts


def _fault(slip: Slip, goal: Goal) -> str | None:
    if slip in _CHASED:
        price = (
            "a miss seldom wins"
            if isinstance(goal, WinGoal)
            else "here it pays too little to make up for that"
        )
        return f"A {_CHASED[slip]} draw usually misses, and {price}."
    if slip == slips.KEPT_HIGH and isinstance(goal, PointsGoal) and goal.scoring.is_plain:
        return "High cards score no more than low ones, so look for cards that fit a straight or a flush."
    return _FAULTS.get(slip)


def _merit(deal: Cards, keep: Cards, wild: Wild, goal: Goal) -> str:
    kind, naturals = keep_kind(keep, wild), [rank_of(card) for card in keep if card not in wild.cards]
    if kind == KeepKind.PAIR and len(naturals) == 1:
        return "With the wild card that is a pair already, and new cards can only improve it."
    if kind in _MERITS:
        return _MERITS[kind]
    highest = max(rank_of(card) for card in deal if card not in wild.cards)
    if isinstance(goal, WinGoal) and min(naturals) >= JACK:
        return "High cards make high pairs, and can win with no pair at all."
    if isinstance(goal, WinGoal) and max(naturals) == highest:
        return "With little else, your highest card gives the best pair that you can hope for."
    if isinstance(goal, PointsGoal) and _pay_when_paired(naturals, goal):
        return "Only some pairs pay in this scoring, so keep cards that can make one of those."
    return _what_stays_in_reach(keep, wild)


def _pay_when_paired(ranks: list[int], goal: PointsGoal) -> bool:
    pairs = [row for row in goal.scoring.rows if row.hand == Category.ONE_PAIR and row.points]
    paying = {rank for row in pairs for rank in row.ranks or RANKS}
    return paying != set(RANKS) and paying.issuperset(ranks)


def _what_stays_in_reach(keep: Cards, wild: Wild) -> str:
    held = holding(keep, wild)
    if len(keep) == 1:
        in_the_middle = rank_of(keep[0]) in _IN_MOST_STRAIGHTS
        return (
            "With little else, a card from 5 to 10 fits the most straights."
            if in_the_middle
            else "With nothing that works together, make room for new cards."
        )
    aims = [aim for aim, within in (("a flush", held.suited), ("a straight", held.closeness)) if within]
    if not aims:
        return "This hand offers little else."
    return f"With little else, these keep {listed(aims)} in reach."
