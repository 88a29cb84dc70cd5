"""What the ranking drills ask about. Each topic deals a hand to name, or two hands to compare."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from engine.cards.card import ACE, HAND_SIZE, JACK, JOKER, RANKS, Cards, rank_of, shuffled
from engine.cards.names import a_category
from engine.cards.ranking import STRAIGHTS, Category, categories, made
from engine.cards.rules import RULE_SETS, Rules, Wild
from lessons.grading.slips.rankings import WRAPS
from lessons.questions.hands import hand_of, until, with_ranks

Maker = Callable[[Random, Wild], tuple[Cards, Cards]]

CLEAR_CASES, CLOSE_CALLS, TRAPS, HOUSE_RULES = 1, 2, 3, 4
LEVELS = {CLEAR_CASES: "Clear cases", CLOSE_CALLS: "Close calls", TRAPS: "Traps", HOUSE_RULES: "House rules"}

_SUITED_SHARE = 0.2
COMPARING = ("wins", "order")


@dataclass(frozen=True)
class Topic:
    key: str
    """The key is stored with each decision, so it never changes."""
    title: str
    levels: tuple[int, ...]
    make: Maker
    """Deals the hand that the topic is about, and a rival, which is empty if the topic compares none."""
    drills: tuple[str, ...] = ("name", "complete", *COMPARING)
    wild: Wild | None = None
    """The wild cards that it needs, whatever the learner plays with."""
    any_rule_set: bool = False
    needs_wild_cards: bool = False
    """Whether it needs a wild card that can be a fifth of a rank. If so, games with no wild cards skip it."""
    ties_without_kickers: bool = False
    """Whether its two hands are equal under rules in which kickers don't count."""

    def rules_for(self, own: Rules, rng: Random) -> Rules:
        rules = rng.choice(list(RULE_SETS.values())) if self.any_rule_set else own
        if self.needs_wild_cards and rules.wild != Wild.DEUCES:
            return rules.with_wild(Wild.JOKER)
        return rules if self.wild is None else rules.with_wild(self.wild)


def _apart(least: int, most: int) -> Maker:
    """Returns a maker of two hands that are from `least` to `most` places apart in the ranking."""

    def make(rng: Random, wild: Wild) -> tuple[Cards, Cards]:
        first = rng.choice(categories(wild))
        second = rng.choice([other for other in categories(wild) if least <= abs(other - first) <= most])
        return hand_of(first, rng, wild), hand_of(second, rng, wild)

    return make


def _spotting(category: Category) -> Topic:
    def make(rng: Random, wild: Wild) -> tuple[Cards, Cards]:
        return hand_of(category, rng, wild), ()

    drills = ("name",) if category == Category.HIGH_CARD else ("name", "complete")
    return Topic(
        f"spot-{category.key}",
        f"Spotting {a_category(category)}",
        (CLEAR_CASES, CLOSE_CALLS),
        make,
        drills,
        needs_wild_cards=category == Category.FIVE_OF_A_KIND,
    )


def _wheel(rng: Random, wild: Wild) -> tuple[Cards, Cards]:
    rival = hand_of(
        rng.choice([Category.STRAIGHT, Category.STRAIGHT, Category.THREE_OF_A_KIND, Category.TWO_PAIR]), rng
    )
    return with_ranks(STRAIGHTS[-1], rng, suited=rng.random() < _SUITED_SHARE), rival


def _wrap(rng: Random, wild: Wild) -> tuple[Cards, Cards]:
    rival = hand_of(
        rng.choice([Category.HIGH_CARD, Category.HIGH_CARD, Category.ONE_PAIR, Category.THREE_OF_A_KIND]), rng
    )
    return with_ranks(rng.choice(WRAPS), rng, suited=rng.random() < _SUITED_SHARE), rival


def _that_stays(category: Category, wild: Wild, deal: Callable[[], Cards]) -> Cards:
    """Deals again until no wild card or chance of the suits lifts the hand out of its category."""
    return until(deal, lambda hand: made(hand, wild).category == category)


def _flush_or_straight(rng: Random, wild: Wild) -> tuple[Cards, Cards]:
    low = range(2, JACK)
    flush = _that_stays(Category.FLUSH, wild, lambda: with_ranks(rng.sample(low, 5), rng, suited=True))
    straight = _that_stays(Category.STRAIGHT, wild, lambda: with_ranks(rng.choice(STRAIGHTS[:4]), rng))
    return (flush, straight) if rng.random() < 0.5 else (straight, flush)


def twins(rng: Random, changed: int, wild: Wild = Wild.NONE) -> tuple[Cards, Cards]:
    """Returns two hands of one category, with the same ranks but for the `changed` least important ones.

    Suits are random, so the hands may share a card.
    """
    return until(
        lambda: _likely_twins(rng, changed),
        lambda two: made(two[0], wild).category == made(two[1], wild).category,
    )


def _likely_twins(rng: Random, changed: int) -> tuple[Cards, Cards]:
    """Returns two hands that are twins, unless a chance straight, flush or wild card sets them apart."""
    category = rng.choice(
        [Category.HIGH_CARD, Category.ONE_PAIR, Category.ONE_PAIR, Category.TWO_PAIR, Category.FLUSH]
    )

    def other_ranks(hand: Cards) -> list[int]:
        held = made(hand).ranks
        above = ACE + 1 if category == Category.TWO_PAIR else held[-1 - changed]
        return [rank for rank in RANKS if rank not in held and rank < above]

    first = until(lambda: hand_of(category, rng), lambda hand: len(other_ranks(hand)) >= changed)
    ranks = (*made(first).ranks[: HAND_SIZE - changed], *rng.sample(other_ranks(first), changed))
    return first, with_ranks(ranks, rng, suited=category == Category.FLUSH)


def _lower_pair(rng: Random, wild: Wild) -> tuple[Cards, Cards]:
    natural = [rank for rank in RANKS if rank != 2 or wild != Wild.DEUCES]
    low, middle, top = sorted(rng.sample(natural, 3))
    kickers = rng.sample([rank for rank in natural if rank not in (low, middle, top)], 2)
    better = with_ranks((top, top, middle, middle, kickers[0]), rng)
    return better, with_ranks((top, top, low, low, kickers[1]), rng)


def _ties(rng: Random, wild: Wild) -> tuple[Cards, Cards]:
    return twins(rng, rng.choice([0, 0, 1]), wild)


def _five(rng: Random, wild: Wild) -> tuple[Cards, Cards]:
    rival = hand_of(rng.choice([Category.ROYAL_FLUSH, Category.STRAIGHT_FLUSH, Category.FOUR_OF_A_KIND]), rng)
    own = hand_of(rng.choice([Category.FOUR_OF_A_KIND, Category.FOUR_OF_A_KIND, Category.FULL_HOUSE]), rng)
    return _with_joker(own, rng), rival


def _bug(rng: Random, wild: Wild) -> tuple[Cards, Cards]:
    category = rng.choice(
        [Category.ONE_PAIR, Category.TWO_PAIR, Category.THREE_OF_A_KIND, Category.STRAIGHT, Category.FLUSH]
    )
    own = _with_joker(hand_of(category, rng), rng)
    near = Category(max(0, made(own, wild).category + rng.choice([-1, 1])))
    return own, hand_of(min(near, Category.ROYAL_FLUSH), rng)


def _with_joker(hand: Cards, rng: Random) -> Cards:
    """Puts the joker in the place of the hand's least important card."""
    last = next(card for card in hand if rank_of(card) == made(hand).ranks[-1])
    return shuffled((JOKER if card == last else card for card in hand), rng)


WRAP = Topic("wrap", "Straights don't wrap", (TRAPS,), _wrap, wild=Wild.NONE)
TIES = Topic("ties", "Equal hands", (TRAPS,), _ties, COMPARING, ties_without_kickers=True)
HOUSE_TIES = Topic(
    "house-ties",
    "Equal hands under each rule set",
    (HOUSE_RULES,),
    _ties,
    COMPARING,
    Wild.NONE,
    any_rule_set=True,
)
TOPICS = (
    *map(_spotting, Category),
    Topic("ranking-order", "The order of the hands", (CLEAR_CASES,), _apart(2, 10), COMPARING),
    Topic("neighbours", "Hands next to each other in the ranking", (CLOSE_CALLS,), _apart(1, 1), COMPARING),
    Topic("same-category", "Two hands of the same kind", (CLOSE_CALLS,), _apart(0, 0), COMPARING),
    Topic("wheel", "The wheel: A-2-3-4-5", (TRAPS,), _wheel, wild=Wild.NONE),
    WRAP,
    Topic("flush-beats-straight", "Flush against straight", (TRAPS,), _flush_or_straight),
    Topic(
        "last-kicker",
        "The last kicker",
        (TRAPS,),
        lambda rng, wild: twins(rng, 1, wild),
        COMPARING,
        ties_without_kickers=True,
    ),
    Topic("lower-pair", "The lower of two pairs", (TRAPS,), _lower_pair, COMPARING),
    TIES,
    HOUSE_TIES,
    Topic("five-of-a-kind", "Five of a kind", (HOUSE_RULES,), _five, wild=Wild.JOKER),
    Topic("bug", "The bug", (HOUSE_RULES,), _bug, wild=Wild.BUG),
)
TOPICS_BY_KEY = {topic.key: topic for topic in TOPICS}
