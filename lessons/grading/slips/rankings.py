"""The slips of reading a hand: which two were confused, or what was misread."""

from collections.abc import Callable
from itertools import permutations

from engine.cards.card import ACE, JACK, JOKER, KING, PLAIN_DECK, QUEEN, Cards, suit_of, without
from engine.cards.names import a_category
from engine.cards.ranking import STRAIGHTS, Category, Made, made, strength
from engine.cards.rules import Rules, Wild
from lessons.grading.slips import Slip

WRAPS = ((KING, ACE, 2, 3, 4), (QUEEN, KING, ACE, 2, 3), (JACK, QUEEN, KING, ACE, 2))
_WHEEL = STRAIGHTS[-1]

WRAPPED = Slip("wrapped", "Letting a straight wrap round the ace")
MISSED_WHEEL = Slip("missed-wheel", "Missing the straight in A-2-3-4-5")
WHEEL_HIGH = Slip("wheel-high", "Counting the ace as high in A-2-3-4-5")
FORGOT_WILD = Slip("forgot-wild", "Not using a wild card")
TOO_WILD = Slip("too-wild", "Letting a limited joker be any card")
SIDE_CARDS_FIRST = Slip("side-cards-first", "Comparing the other cards before the main pair or set")
LOWER_HAND = Slip("lower-hand", "Misjudging two hands of the same kind")
MISSED_TIE_BREAK = Slip("missed-tie-break", "Missing the card that breaks a tie")
TIE_RULE = Slip("tie-rule", "Settling equal hands by the wrong rule")
FALSE_SPLIT = Slip("false-split", "Splitting the pot between different kinds of hand")


def put_above(picked: Category, right: Category) -> Slip:
    return Slip(
        f"put-{picked.key}-above-{right.key}", f"Putting {a_category(picked)} above {a_category(right)}"
    )


def mistook(right: Category, said: Category) -> Slip:
    return Slip(f"took-{right.key}-for-{said.key}", f"Mistaking {a_category(right)} for {a_category(said)}")


def failed_to_make(aim: Category) -> Slip:
    return Slip(f"missed-card-for-{aim.key}", f"Missing the card that makes {a_category(aim)}")


RANKING_SLIPS = (
    WRAPPED, MISSED_WHEEL, WHEEL_HIGH, FORGOT_WILD, TOO_WILD, SIDE_CARDS_FIRST, LOWER_HAND, MISSED_TIE_BREAK,
    TIE_RULE, FALSE_SPLIT,
    *(put_above(low, high) for low, high in permutations(Category, 2) if low < high),
    *(mistook(right, said) for right, said in permutations(Category, 2)),
    *map(failed_to_make, Category),
)  # fmt: skip


def _is_suited(hand: Cards) -> bool:
    return len(set(map(suit_of, hand))) == 1


def wraps(hand: Cards, wild: Wild = Wild.NONE) -> bool:
    """Says whether the ranks run round from the king through the ace to the 2, which makes no straight."""
    return set(made(hand, wild).ranks) in map(set, WRAPS)


def _as_wrapping(hand: Cards, wild: Wild) -> Made:
    real = made(hand, wild)
    if not wraps(hand, wild):
        return real
    return Made(Category.STRAIGHT_FLUSH if _is_suited(hand) else Category.STRAIGHT, real.ranks)


def _without_the_wheel(hand: Cards, wild: Wild) -> Made:
    real = made(hand, wild)
    if real.ranks != _WHEEL:
        return real
    return Made(Category.FLUSH if _is_suited(hand) else Category.HIGH_CARD, (ACE, *_WHEEL[:-1]))


def _with_the_wheel_high(hand: Cards, wild: Wild) -> Made:
    real = made(hand, wild)
    return Made(real.category, (ACE, *_WHEEL[:-1])) if real.ranks == _WHEEL else real


def _without_wild_cards(hand: Cards, wild: Wild) -> Made:
    if JOKER not in hand:
        return made(hand)
    return min(made((*without(hand, (JOKER,)), card)) for card in without(PLAIN_DECK, hand))


def _with_a_full_joker(hand: Cards, wild: Wild) -> Made:
    return made(hand, Wild.JOKER if JOKER in hand else wild)


# Ways to get a hand wrong. One of them is the slip if the learner's answer would be right by it.
_MISREADINGS: dict[Slip, Callable[[Cards, Wild], Made]] = {
    WRAPPED: _as_wrapping,
    MISSED_WHEEL: _without_the_wheel,
    WHEEL_HIGH: _with_the_wheel_high,
    FORGOT_WILD: _without_wild_cards,
    TOO_WILD: _with_a_full_joker,
}


def naming_slip(hand: Cards, said: Category, wild: Wild) -> Slip:
    """Names the slip in calling a hand `said`: a misreading that explains it, or else a plain mix-up."""
    real = made(hand, wild).category
    explained = (slip for slip, read in _MISREADINGS.items() if read(hand, wild).category == said != real)
    # What is right today may have been a miss when it was stored.
    return next(explained, mistook(real, said) if said != real else LOWER_HAND)


def showdown_slip(picked: Cards, other: Cards, rules: Rules, *, said_split: bool = False) -> Slip:
    """Names the slip in wrongly putting `picked` above `other`, or level with it if `said_split`."""
    if strength(picked, rules) > strength(other, rules):
        picked, other = other, picked
    low, high = made(picked, rules.wild), made(other, rules.wild)
    if low.rank_strength(rules) == high.rank_strength(rules):
        return TIE_RULE
    if not said_split:
        for slip, read in _MISREADINGS.items():
            if read(picked, rules.wild).rank_strength(rules) > read(other, rules.wild).rank_strength(rules):
                return slip
    if low.category != high.category:
        return FALSE_SPLIT if said_split else put_above(low.category, high.category)
    if low.ranks[0] == high.ranks[0]:
        return MISSED_TIE_BREAK
    is_grouped = low.ranks[0] == low.ranks[1]
    others_are_higher = any(ours > theirs for ours, theirs in zip(low.ranks, high.ranks, strict=True))
    return SIDE_CARDS_FIRST if is_grouped and others_are_higher and not said_split else LOWER_HAND
