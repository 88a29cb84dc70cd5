"""Reasons for keeps under a scoring that pays extra for some fours of a kind, or for their kickers."""

from engine.cards.card import RANKS, Cards, rank_of
from engine.cards.names import a_category, rank_plural
from engine.cards.ranking import Category, made
from engine.cards.rules import Wild
from engine.odds.scoring import Scoring
from engine.odds.shapes import Floats, shapes
from lessons.grading.keep_kinds import KeepKind, keep_kind
from lessons.grading.slips import Slip
from lessons.grading.slips import keeps as slips

# A hand, and the part of it that draws to four of a kind.
_BROKEN_UP = ((Category.FULL_HOUSE, KeepKind.TRIPS), (Category.TWO_PAIR, KeepKind.PAIR))
# These slips come of playing as if there were no bonus. Any other slip has an answer of its own.
_BLIND_TO_A_BONUS = (
    slips.STOOD_PAT, slips.PLAYED_SAFE, slips.KEPT_TOO_FEW, slips.KEPT_SECOND_PAIR, slips.KEPT_LOW,
)  # fmt: skip


def bonus_reason(deal: Cards, keep: Cards, wild: Wild, scoring: Scoring, slip: Slip | None) -> str | None:
    """Returns a sentence on how a bonus for four of a kind, or for its kicker, makes this keep good.

    Returns None if no bonus bears on it, or if the learner's `slip` has nothing to do with one.
    """
    if scoring.is_plain or not keep or any(card in wild.cards for card in deal):
        return None
    dealt, kind = made(deal, wild).category, keep_kind(keep, wild)
    rank = max(map(rank_of, keep), key=list(map(rank_of, keep)).count)
    pays, four = _pays_for_four(rank, wild, scoring), f"four {rank_plural(rank)}"
    if slip == slips.KEPT_KICKER and kind == KeepKind.TRIPS and pays.max() > pays.min():
        return f"A kicker pays only beside {four}, and it takes one of your two chances at the fourth."
    if slip is not None and slip not in _BLIND_TO_A_BONUS:
        return None
    if dealt == Category.FOUR_OF_A_KIND:
        points = scoring.points(deal, wild)
        if kind == KeepKind.MADE_HAND and points > pays.min():
            return f"The fifth card stays too: beside {four}, that kicker pays extra."
        if kind == KeepKind.QUADS and points < pays.max():
            return f"Beside {four} some kickers pay extra, and a new card may be one of them."
    if (dealt, kind) in _BROKEN_UP and _has_a_bonus(rank, wild, scoring):
        return f"Here {four} pay extra, so drawing for them is worth more than {a_category(dealt)}."
    return None


def _pays_for_four(rank: int, wild: Wild, scoring: Scoring) -> Floats:
    """Returns the points that four of this rank score with no wild card, one entry for each kicker."""
    table = shapes(wild)
    fours = (table.categories == Category.FOUR_OF_A_KIND) & (table.wild_counts == 0)
    return scoring.final_points(wild).compress(fours & (table.leading_ranks == rank))


def _has_a_bonus(rank: int, wild: Wild, scoring: Scoring) -> bool:
    """Says whether four of this rank pay more than four of some other rank."""
    by_rank = {each: pays.mean() for each in RANKS if len(pays := _pays_for_four(each, wild, scoring))}
    return bool(by_rank[rank] > min(by_rank.values()))
