"""The choice that a deal poses, such as "Pair or flush draw?". Every deal poses exactly one."""

from dataclasses import dataclass
from itertools import combinations

from engine.cards.card import Cards
from engine.cards.ranking import Category, made
from engine.cards.rules import Wild
from lessons.grading.keep_kinds import KICKERS, KeepKind, keep_kind
from lessons.grading.verdicts import Verdict


@dataclass(frozen=True)
class Dilemma:
    key: str
    """The key is stored with each decision, so it never changes."""
    title: str
    look_for: str
    """The first hint. It points at the choice, and does not make it."""
    contenders: tuple[KeepKind, ...] = ()
    """The keeps that the choice is between."""


_FLUSHES = (KeepKind.STRAIGHT_FLUSH_DRAW, KeepKind.FLUSH_DRAW)
_SINGLES = (KeepKind.HIGH_CARDS, KeepKind.HIGH_CARD, KeepKind.LOW_CARD)

KICKER = Dilemma(
    "kicker",
    "Kicker or not?",
    "You have a pair. Is a kicker worth the place of a new card?",
    (KeepKind.PAIR, KeepKind.PAIR_KICKER),
)
PAIR_OR_FLUSH = Dilemma(
    "pair-or-flush",
    "Pair or flush draw?",
    "You have a pair, and four to a flush. A sure thing, or a big maybe?",
    (KeepKind.PAIR, *_FLUSHES),
)
PAIR_OR_STRAIGHT = Dilemma(
    "pair-or-straight",
    "Pair or straight draw?",
    "You have a pair, and four in a row. A sure thing, or a big maybe?",
    (KeepKind.PAIR, KeepKind.OPEN_STRAIGHT),
)
GUTSHOT = Dilemma(
    "gutshot",
    "Chase the gutshot?",
    "You are one card from a straight, and one rank makes it. Weigh that against your other keeps.",
    (KeepKind.GUTSHOT, KeepKind.PAIR, *_SINGLES),
)
FLUSH_DRAW = Dilemma(
    "flush-draw",
    "Draw to the flush?",
    "Four of your cards share a suit. Weigh that draw against your highest cards.",
    (*_FLUSHES, *_SINGLES),
)
OPEN_STRAIGHT = Dilemma(
    "open-straight",
    "Draw to the straight?",
    "Four of your ranks are in a row. Weigh that draw against your highest cards.",
    (KeepKind.OPEN_STRAIGHT, *_SINGLES),
)
FLUSH_OR_STRAIGHT = Dilemma(
    "flush-or-straight",
    "Flush draw or straight draw?",
    "One card could make a flush, or a straight. Count the cards that complete each.",
    (*_FLUSHES, KeepKind.OPEN_STRAIGHT, KeepKind.GUTSHOT),
)
TWO_PAIR = Dilemma(
    "two-pair",
    "Keep both pairs?",
    "You have two pair. One new card, or three?",
    (KeepKind.TWO_PAIR, KeepKind.PAIR),
)
TRIPS = Dilemma(
    "trips",
    "Three of a kind: draw one or two?",
    "You have three of a kind. One new card, or two?",
    (KeepKind.TRIPS, KeepKind.TRIPS_KICKER),
)
BREAK_MADE = Dilemma(
    "break-made",
    "Break the made hand?",
    "You have a made hand, one card from a straight flush. A sure thing, or a big maybe?",
    (KeepKind.MADE_HAND, KeepKind.STRAIGHT_FLUSH_DRAW),
)
MADE = Dilemma("made", "Spot the made hand", "Look at all five cards together. What do they make?")
NOTHING = Dilemma(
    "nothing",
    "What to keep from nothing?",
    "No pair and no one-card draw. Which cards, if any, earn their place?",
)
WILD_CARD = Dilemma(
    "wild-card",
    "What goes with a wild card?",
    "You hold a wild card. What does it make already?",
)

DILEMMAS = (
    KICKER, NOTHING, PAIR_OR_FLUSH, PAIR_OR_STRAIGHT, GUTSHOT, FLUSH_DRAW, OPEN_STRAIGHT,
    FLUSH_OR_STRAIGHT, TWO_PAIR, TRIPS, BREAK_MADE, MADE, WILD_CARD,
)  # fmt: skip


def draws_in(deal: Cards, wild: Wild = Wild.NONE) -> set[KeepKind]:
    """Returns the kinds of keep that can be made with four of the deal's cards."""
    return {keep_kind(keep, wild) for keep in combinations(deal, 4)}


def dilemma_of(deal: Cards, wild: Wild = Wild.NONE) -> Dilemma:
    if any(card in wild.cards for card in deal):
        return WILD_CARD
    category = made(deal, wild).category
    if category in (Category.TWO_PAIR, Category.THREE_OF_A_KIND):
        return TWO_PAIR if category == Category.TWO_PAIR else TRIPS
    draws = draws_in(deal, wild)
    if category >= Category.STRAIGHT:
        return BREAK_MADE if category <= Category.FLUSH and KeepKind.STRAIGHT_FLUSH_DRAW in draws else MADE
    paired = category == Category.ONE_PAIR
    if not draws.isdisjoint(_FLUSHES):
        if paired:
            return PAIR_OR_FLUSH
        has_a_straight_draw = KeepKind.OPEN_STRAIGHT in draws or KeepKind.GUTSHOT in draws
        return FLUSH_OR_STRAIGHT if has_a_straight_draw else FLUSH_DRAW
    if KeepKind.OPEN_STRAIGHT in draws:
        return PAIR_OR_STRAIGHT if paired else OPEN_STRAIGHT
    if KeepKind.GUTSHOT in draws:
        return GUTSHOT
    return KICKER if paired else NOTHING


def dilemma_faced(verdict: Verdict) -> Dilemma:
    """Returns the dilemma to file a graded keep under, which is usually the one that the deal poses.

    With no wild card dealt, it is `GUTSHOT` if the learner lost something by drawing to one, and `KICKER` if
    their keep and the best are different kinds among a bare pair and the keeps with kickers.
    """
    wild = verdict.rules.wild
    posed = dilemma_of(verdict.deal, wild)
    if posed == WILD_CARD:
        return posed
    chosen, best = keep_kind(verdict.chosen.keep, wild), keep_kind(verdict.best.keep, wild)
    if verdict.loss and chosen == KeepKind.GUTSHOT:
        return GUTSHOT
    about_kicker = chosen != best and {chosen, best} <= {KeepKind.PAIR, *KICKERS}
    return KICKER if about_kicker else posed
