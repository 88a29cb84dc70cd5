"""The first layer of feedback: what to keep and why, with no figure."""

from collections import Counter
from typing import NamedTuple

from engine.cards.card import HAND_SIZE, JACK, RANKS, SUIT_NAMES, TEN, Cards, card_name, rank_of, suit_of
from engine.cards.names import category_noun, listed, rank_plural, rank_word
from engine.cards.ranking import Category, made
from engine.cards.rules import Wild
from engine.odds.goals import Goal, PointsGoal
from engine.strategy.holdings import holding
from engine.strategy.words import COUNTS, spelled, wild_noun
from lessons.grading.explanations.bonuses import bonus_reason
from lessons.grading.keep_kinds import KICKERS, KeepKind, keep_kind
from lessons.grading.slips import Slip
from lessons.grading.slips import keeps as slips

_IN_MOST_STRAIGHTS = range(5, 11)
_GROUP_NAMES = {2: "the pair", 3: "the three of a kind", 4: "the four of a kind"}

# Why a keep of this kind is good, whatever the goal.
_MERITS = {
    KeepKind.MADE_HAND: "Draw to a made hand, and you usually end worse.",
    KeepKind.PAT: "In this game these five are worth keeping.",
    KeepKind.QUADS: "The odd card adds nothing.",
    KeepKind.TRIPS: "Two new cards improve it more often than one.",
    KeepKind.TWO_PAIR: "It is good already, and can become a full house.",
    KeepKind.PAIR: "A pair is a head start.",
    KeepKind.TRIPS_KICKER: "For once the kicker earns its place.",
    KeepKind.PAIR_KICKER: "For once the kicker earns its place.",
    KeepKind.PAIR_KICKERS: "For once the kickers earn their places.",
    KeepKind.STRAIGHT_FLUSH_DRAW: "One card can make a flush, or a straight flush.",
    KeepKind.FLUSH_DRAW: "Any card of that suit makes a flush.",
    KeepKind.OPEN_STRAIGHT: "More than one rank makes the straight.",
    KeepKind.GUTSHOT: "That straight is a long shot, but the best here.",
    KeepKind.THREE_TO_STRAIGHT_FLUSH: "They can become a straight or a flush.",
    KeepKind.THREE_TO_FLUSH: "They keep a flush in reach.",
    KeepKind.THREE_TO_STRAIGHT: "They keep a straight in reach.",
    KeepKind.WILD_ALONE: "A wild card goes with anything.",
    KeepKind.NOTHING: "No card here earns its place.",
}
# What is wrong with a habit. A slip that is not here is answered by what sets the two keeps apart.
_FAULTS = {
    slips.THREW_WILD: "No new card is as good as a wild one.",
    slips.BROKE_MADE: _MERITS[KeepKind.MADE_HAND],
    slips.BROKE_TRIPS: "Break it, and you seldom get as much back.",
    slips.BROKE_TWO_PAIR: "Break two pair, and you seldom get as much back.",
    slips.THREW_PAIR: "Don't throw away a sure pair.",
    slips.KEPT_KICKER: "A kicker takes the place of a new card.",
    slips.STOOD_PAT: "Standing pat gives up your one chance to improve.",
    slips.PLAYED_SAFE: "This rare draw is worth more than the sure hand.",
    slips.CHASED_GUTSHOT: "Only one rank fills your straight draw.",
    slips.KEPT_SECOND_PAIR: "In this game a second pair adds too little.",
    slips.KEPT_EXTRA: "Extra cards just take the place of new ones.",
}
_CHASED = {slips.CHASED_FLUSH: "flush", slips.CHASED_STRAIGHT: "straight"}
_LONG_SHOTS = (
    KeepKind.THREE_TO_STRAIGHT_FLUSH, KeepKind.THREE_TO_FLUSH, KeepKind.THREE_TO_STRAIGHT,
    KeepKind.TWO_SUITED, KeepKind.HIGH_CARDS, KeepKind.HIGH_CARD, KeepKind.LOW_CARD, KeepKind.LOOSE_CARDS,
    KeepKind.NOTHING,
)  # fmt: skip


class Missed(NamedTuple):
    """A keep that was a miss, and the habit behind it."""

    keep: Cards
    slip: Slip


def rule(deal: Cards, keep: Cards, wild: Wild, goal: Goal, missed: Missed | None = None) -> str:
    """Tells the learner to make `keep`, and why. Given `missed`, the reason answers that miss if it can."""
    reason = (_against(missed, keep, wild, goal) if missed else None) or _merit(deal, keep, wild, goal)
    if isinstance(goal, PointsGoal):
        reason = bonus_reason(deal, keep, wild, goal.scoring, missed.slip if missed else None) or reason
    return f"{instruction(deal, keep, wild)} {reason}"


def instruction(deal: Cards, keep: Cards, wild: Wild) -> str:
    """Tells the learner to make this keep, in words that leave no doubt which cards are meant.

    >>> from engine.cards.card import from_codes
    >>> instruction(from_codes("8s 8d Kc 4h 2d"), from_codes("8s 8d"), Wild.NONE)
    'Keep the pair and draw three.'
    """
    if len(keep) == HAND_SIZE:
        category = made(deal, wild).category
        if category > Category.THREE_OF_A_KIND:
            return f"Keep the {category_noun(category)}: swap nothing."
        return "Keep all five."
    if not keep:
        return "Swap all five."
    named = keep_named(deal, keep, wild)
    return f"Keep {named}{',' if ' and ' in named else ''} and draw {COUNTS[HAND_SIZE - len(keep)]}."


def keep_named(deal: Cards, keep: Cards, wild: Wild, *, and_no_more: bool = False) -> str:
    """Names a keep of one to four cards, such as "the pair" or "just the ace"."""
    wilds = [card for card in keep if card in wild.cards]
    naturals = tuple(sorted(set(keep) - set(wilds), reverse=True))
    parts = _named(naturals, tuple(card for card in deal if card not in wild.cards)) if naturals else []
    if wilds:
        every_one = len(wilds) == sum(card in wild.cards for card in deal)
        parts.insert(0, f"{'the' if every_one else COUNTS[len(wilds)]} {wild_noun(wild, len(wilds))}")
    alone = "just " if and_no_more or len(keep) == 1 or not naturals else ""
    return f"{alone}{listed(parts)}"


def _named(keep: Cards, deal: Cards) -> list[str]:
    """Names the parts of a keep, which must be sorted highest first. Neither argument holds a wild card."""
    kept, dealt = Counter(map(rank_of, keep)), Counter(map(rank_of, deal))
    suit = suit_of(keep[0])
    if len(keep) > 1 and all(suit_of(card) == suit for card in keep):
        if len(keep) > 2 and len(keep) == sum(suit_of(card) == suit for card in deal):
            return [f"the {COUNTS[len(keep)]} {SUIT_NAMES[suit]}"]
        return [f"the {_ranks_named(list(kept))} of {SUIT_NAMES[suit]}"]
    if sorted(kept.values()) == [2, 2]:
        return ["both pairs"] if max(dealt.values()) == 2 else [f"the {card_name(card)}" for card in keep]
    if len(kept) == len(keep) > 2 and all(dealt[rank] == 1 for rank in kept):
        return [f"the {_ranks_named(list(kept))}"]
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


def _ranks_named(ranks: list[int]) -> str:
    return spelled(tuple(ranks)) if len(ranks) > 2 else listed(list(map(rank_word, ranks)))


def _against(missed: Missed, keep: Cards, wild: Wild, goal: Goal) -> str | None:
    """Says why `keep` is better than the learner's miss, or returns None if it has nothing special to say."""
    slip, kind = missed.slip, keep_kind(keep, wild)
    if slip == slips.KEPT_KICKER and kind in KICKERS:
        return "Any other kicker takes the place of a new card."
    if slip == slips.BROKE_MADE and kind == KeepKind.QUADS:
        return _FAULTS[slips.BROKE_TRIPS]
    if slip in _CHASED:
        price = "here it pays too little" if isinstance(goal, PointsGoal) else "a miss seldom wins"
        return f"A {_CHASED[slip]} draw usually misses, and {price}."
    if slip in _FAULTS:
        return _FAULTS[slip]
    return _between_long_shots(missed, keep, wild, goal) if kind in _LONG_SHOTS else None


def _between_long_shots(missed: Missed, keep: Cards, wild: Wild, goal: Goal) -> str | None:
    """Says why a keep with no pair and no one-card draw beats the miss; None if no simple reason fits."""
    ours, theirs = holding(keep, wild), holding(missed.keep, wild)
    is_for_points = isinstance(goal, PointsGoal)
    if worth := _worth_on_a_machine(keep, wild, goal):
        return worth
    # Neither draw is likely to come, so more new cards are what counts.
    if (0 if is_for_points else 1) < ours.size < theirs.size:
        pairs_count = not isinstance(goal, PointsGoal) or _paying_pairs(goal)
        return f"More new cards mean more chances{' of a pair' if pairs_count else ''}."
    is_nearer_a_flush = (
        len(ours.ranks) > 1 and ours.suited and not (theirs.suited and theirs.size >= ours.size)
    )
    if is_nearer_a_flush and (is_for_points or theirs.ranks[:1] >= ours.ranks[:1]):
        return "Cards of one suit keep a flush in reach."
    if missed.slip == slips.LONG_SHOT:
        return "A straight or flush seldom comes from two new cards."
    if isinstance(goal, PointsGoal):
        if missed.slip == slips.KEPT_HIGH and goal.scoring.is_plain:
            return "High cards score no more, and fit fewer straights."
        if ours.size == 1 >= theirs.size and goal.scoring.is_plain:
            return "That card fits more straights." if theirs.size else "One card to build on beats none."
        are_alike = ours.size == theirs.size > 1 and ours.suited == theirs.suited
        is_closer = are_alike and ours.closeness >= max(1, theirs.closeness)
        return "They fit more straights." if is_closer else None
    if not ours.ranks:
        return "A pair of those would seldom win."
    if not theirs.ranks:
        return "A high card can make a high pair."
    if ours.ranks[0] > theirs.ranks[0]:
        return "A higher card makes a higher pair."
    if ours.size > theirs.size or (ours.size == theirs.size and ours.ranks > theirs.ranks):
        is_high = ours.ranks[-1] >= JACK and ours.size == 2
        return "Either card can make a high pair." if is_high else _what_stays_in_reach(keep, wild)
    return _FAULTS[slips.KEPT_EXTRA] if ours.size < theirs.size else _what_stays_in_reach(keep, wild)


def _merit(deal: Cards, keep: Cards, wild: Wild, goal: Goal) -> str:
    """Returns a sentence on why a keep is good, without setting it against any other."""
    kind, naturals = keep_kind(keep, wild), [rank_of(card) for card in keep if card not in wild.cards]
    if kind == KeepKind.PAIR and len(naturals) == 1:
        return "With the wild card, that is a pair already."
    if kind == KeepKind.OPEN_STRAIGHT and len(naturals) == len(keep):
        return "A card at either end makes a straight."
    if kind in _LONG_SHOTS and (worth := _worth_on_a_machine(keep, wild, goal)):
        return worth
    if kind in _MERITS:
        return _MERITS[kind]
    if isinstance(goal, PointsGoal):
        pays = _pay_when_paired(naturals, goal)
        return "Only some pairs pay, and that can make one." if pays else _what_stays_in_reach(keep, wild)
    if naturals == [max(rank_of(card) for card in deal if card not in wild.cards)]:
        return "Your highest card makes the best pair."
    return "High cards make high pairs." if min(naturals) >= JACK else _what_stays_in_reach(keep, wild)


def _worth_on_a_machine(keep: Cards, wild: Wild, goal: Goal) -> str | None:
    """Says which paying hands two or three suited cards can make, under a video poker pay table.

    Returns None for any other keep or goal, and where there is little but a plain flush to hope for.
    """
    held = holding(keep, wild)
    if not isinstance(goal, PointsGoal) or goal.scoring.is_plain or not held.suited or len(held.ranks) < 2:
        return None
    pairs_pay = _pay_when_paired([max(held.ranks)], goal)
    if min(held.ranks) >= TEN:
        return f"They can make {'a paying pair, or even ' if pairs_pay else ''}a royal flush."
    if held.size > 2 and held.closeness:
        return "They can make a straight, a flush or a straight flush."
    return "They can make a paying pair, or a flush." if pairs_pay else None


def _paying_pairs(goal: PointsGoal) -> set[int]:
    pairs = [row for row in goal.scoring.rows if row.hand == Category.ONE_PAIR and row.points]
    return {rank for row in pairs for rank in row.ranks or RANKS}


def _pay_when_paired(ranks: list[int], goal: PointsGoal) -> bool:
    """Says whether only some pairs score, and a pair of each of these ranks is among them."""
    paying = _paying_pairs(goal)
    return paying != set(RANKS) and paying.issuperset(ranks)


def _what_stays_in_reach(keep: Cards, wild: Wild) -> str:
    held = holding(keep, wild)
    if len(keep) == 1:
        in_the_middle = rank_of(keep[0]) in _IN_MOST_STRAIGHTS
        return "A middle card fits the most straights." if in_the_middle else "Make room for new cards."
    hands = [hand for hand, within in (("a flush", held.suited), ("a straight", held.closeness)) if within]
    return f"They keep {listed(hands)} in reach." if hands else "This hand offers little else."
