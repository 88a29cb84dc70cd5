"""The slips of the draw."""

from engine.cards.card import JACK, Card, Cards, rank_of, suit_of
from engine.cards.ranking import Category, made
from engine.cards.rules import Wild
from engine.strategy.holdings import wild_cards
from lessons.grading.keep_kinds import KICKERS, KeepKind, keep_kind
from lessons.grading.slips import Slip

THREW_WILD = Slip("threw-wild", "Throwing a wild card away")
BROKE_MADE = Slip("broke-made", "Breaking a made hand")
BROKE_TRIPS = Slip("broke-trips", "Breaking three of a kind")
BROKE_TWO_PAIR = Slip("broke-two-pair", "Breaking two pair")
THREW_PAIR = Slip("threw-pair", "Throwing a pair away")
KEPT_KICKER = Slip("kept-kicker", "Keeping a kicker")
STOOD_PAT = Slip("stood-pat", "Keeping all five when a swap is better")
PLAYED_SAFE = Slip("played-safe", "Keeping a made hand that is worth breaking")
CHASED_GUTSHOT = Slip("chased-gutshot", "Chasing a gutshot")
CHASED_STRAIGHT = Slip("chased-straight", "Chasing a straight")
CHASED_FLUSH = Slip("chased-flush", "Chasing a flush")
LONG_SHOT = Slip("long-shot", "Drawing two to a straight or flush")
WEAKER_DRAW = Slip("weaker-draw", "Taking the weaker of two draws")
PASSED_STRAIGHT_FLUSH = Slip("passed-straight-flush", "Passing up a straight flush draw")
PASSED_FLUSH = Slip("passed-flush", "Passing up a flush draw")
PASSED_STRAIGHT = Slip("passed-straight", "Passing up a straight draw")
PASSED_SUITED = Slip("passed-suited", "Passing up three of a suit")
PASSED_TWO_SUITED = Slip("passed-two-suited", "Passing up two of a suit")
KEPT_SECOND_PAIR = Slip("kept-second-pair", "Keeping both pairs when one is better")
KEPT_EXTRA = Slip("kept-extra", "Keeping cards that don't help")
KEPT_TOO_FEW = Slip("kept-too-few", "Keeping too few cards")
KEPT_LOW = Slip("kept-low", "Keeping a lower card over a higher one")
KEPT_HIGH = Slip("kept-high", "Keeping cards just because they are high")
WRONG_CARDS = Slip("wrong-cards", "Picking badly from a poor hand")

KEEP_SLIPS = (
    THREW_WILD, BROKE_MADE, BROKE_TRIPS, BROKE_TWO_PAIR, THREW_PAIR, KEPT_KICKER, STOOD_PAT, PLAYED_SAFE,
    CHASED_GUTSHOT, CHASED_STRAIGHT, CHASED_FLUSH, LONG_SHOT, WEAKER_DRAW, PASSED_STRAIGHT_FLUSH,
    PASSED_FLUSH, PASSED_STRAIGHT, PASSED_SUITED, PASSED_TWO_SUITED, KEPT_SECOND_PAIR, KEPT_EXTRA,
    KEPT_TOO_FEW, KEPT_LOW, KEPT_HIGH, WRONG_CARDS,
)  # fmt: skip

# The slip for each kind of draw that the learner wrongly kept.
_CHASING = {
    KeepKind.STRAIGHT_FLUSH_DRAW: CHASED_FLUSH,
    KeepKind.FLUSH_DRAW: CHASED_FLUSH,
    KeepKind.OPEN_STRAIGHT: CHASED_STRAIGHT,
    KeepKind.GUTSHOT: CHASED_GUTSHOT,
}
_TWO_CARD_DRAWS = (KeepKind.THREE_TO_STRAIGHT_FLUSH, KeepKind.THREE_TO_FLUSH, KeepKind.THREE_TO_STRAIGHT)
# The slip for each kind of draw that the learner should have kept.
_PASSING_UP = {
    KeepKind.STRAIGHT_FLUSH_DRAW: PASSED_STRAIGHT_FLUSH,
    KeepKind.FLUSH_DRAW: PASSED_FLUSH,
    KeepKind.OPEN_STRAIGHT: PASSED_STRAIGHT,
    KeepKind.GUTSHOT: PASSED_STRAIGHT,
    KeepKind.THREE_TO_STRAIGHT_FLUSH: PASSED_SUITED,
    KeepKind.THREE_TO_FLUSH: PASSED_SUITED,
}
_BREAKING = {
    KeepKind.TRIPS: BROKE_TRIPS,
    KeepKind.TRIPS_KICKER: BROKE_TRIPS,
    KeepKind.TWO_PAIR: BROKE_TWO_PAIR,
    KeepKind.PAIR: THREW_PAIR,
    KeepKind.PAIR_KICKER: THREW_PAIR,
    KeepKind.PAIR_KICKERS: THREW_PAIR,
}


def keep_slip(deal: Cards, keep: Cards, best: Cards, wild: Wild, *, for_points: bool) -> Slip:
    """Names what the learner did wrong in keeping `keep` instead of `best`.

    If several slips fit, it picks the plainest to see at a table.
    """
    chosen, wanted = keep_kind(keep, wild), keep_kind(best, wild)
    thrown, extra = set(best) - set(keep), set(keep) - set(best)
    if not thrown.isdisjoint(wild_cards(wild)):
        return THREW_WILD
    threw_one_card = (chosen, wanted) == (KeepKind.QUADS, KeepKind.MADE_HAND)
    if threw_one_card and made(deal, wild).category == Category.FOUR_OF_A_KIND:
        return KEPT_TOO_FEW  # The hand is not broken: only a kicker that pays is gone.
    if thrown and wanted in (KeepKind.MADE_HAND, KeepKind.QUADS):
        return BROKE_MADE
    if chosen in (KeepKind.MADE_HAND, KeepKind.PAT):
        return PLAYED_SAFE if chosen == KeepKind.MADE_HAND and wanted != KeepKind.QUADS else STOOD_PAT
    if chosen in _CHASING:
        both_draw_one = wanted in _CHASING and (chosen != KeepKind.GUTSHOT or wanted == chosen)
        return WEAKER_DRAW if both_draw_one else _CHASING[chosen]
    if chosen in _TWO_CARD_DRAWS and extra and wanted not in _CHASING:
        return WEAKER_DRAW if wanted in _TWO_CARD_DRAWS else LONG_SHOT
    if wanted in _PASSING_UP and thrown:
        return _PASSING_UP[wanted]
    if wanted in _BREAKING and _breaks_a_group(deal, best, thrown, chosen, wild):
        return _BREAKING[wanted]
    if not thrown and chosen == KeepKind.TWO_PAIR:
        return KEPT_SECOND_PAIR
    if chosen in KICKERS and wanted in _BREAKING and extra and (not thrown or wanted in KICKERS):
        return KEPT_KICKER
    if not thrown:
        return KEPT_EXTRA
    return _among_loose_cards(deal, keep, best, wild, for_points=for_points) if extra else KEPT_TOO_FEW


def _breaks_a_group(deal: Cards, best: Cards, thrown: set[int], chosen: KeepKind, wild: Wild) -> bool:
    """Says whether the learner threw a card from a pair or three of a kind in the best keep.

    A pair made by a wild card does not count, and nor does keeping the wrong one of two pairs.
    """
    ranks = [rank_of(card) for card in best]
    kept_the_other_pair = chosen in _BREAKING and made(deal, wild).category == Category.TWO_PAIR
    if kept_the_other_pair and keep_kind(best, wild) != KeepKind.TWO_PAIR:
        return False
    return any(ranks.count(rank_of(card)) > 1 for card in thrown)


def _among_loose_cards(deal: Cards, keep: Cards, best: Cards, wild: Wild, *, for_points: bool) -> Slip:
    dealt, kept, wanted = (set(cards) - set(wild.cards) for cards in (deal, keep, best))
    ours, theirs = _ranks(kept - wanted), _ranks(wanted - kept)
    if not (ours and theirs):
        return WRONG_CARDS
    kept_the_highest = _ranks(kept) == _ranks(dealt)[: len(kept)]
    if ours[0] >= JACK > theirs[0] and (kept_the_highest or ours[-1] >= JACK):
        return KEPT_HIGH
    if for_points and _are_two_of_a_suit(wanted):
        return WEAKER_DRAW if _are_two_of_a_suit(kept) else PASSED_TWO_SUITED
    # For points, only cards that a scoring might pay for are kept for their rank.
    rank_counts = min(_ranks(wanted)) >= JACK if for_points else theirs[0] in _ranks(dealt)[: len(best)]
    return KEPT_LOW if rank_counts and ours[0] < theirs[0] else WRONG_CARDS


def _ranks(cards: set[Card]) -> list[int]:
    return sorted(map(rank_of, cards), reverse=True)


def _are_two_of_a_suit(cards: set[Card]) -> bool:
    return len(cards) == 2 and len(set(map(suit_of, cards))) == 1
