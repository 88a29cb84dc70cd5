"""What the ranking drills ask about. Each topic makes two hands that are easy to get the wrong way round."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from engine.cards import ACE, JACK, JOKER, KING, QUEEN, RANKS, Cards, rank_of, shuffled
from engine.names import a_category
from engine.ranking import STRAIGHTS, Category, categories, made
from engine.rules import RULE_SETS, Rules, Wild
from lessons.questions.hands import hand_of, with_ranks

Maker = Callable[[Random, Wild], tuple[Cards, Cards]]
C = Category

_WRAPS = ((KING, ACE, 2, 3, 4), (QUEEN, KING, ACE, 2, 3), (JACK, QUEEN, KING, ACE, 2))
COMPARING = ("wins", "order")


@dataclass(frozen=True)
class Topic:
    key: str
    title: str
    make: Maker
    """The first hand is the one that the topic is about."""
    kinds: tuple[str, ...] = ("name", "complete", *COMPARING)
    wild: Wild | None = None
    """The wild cards that it needs, whatever the learner plays with."""
    any_rule_set: bool = False

    def rules_for(self, own: Rules, rng: Random) -> Rules:
        rules = rng.choice(list(RULE_SETS.values())) if self.any_rule_set else own
        if self.key == _spotting(C.FIVE_OF_A_KIND).key and rules.wild != Wild.DEUCES:
            return rules.with_wild(Wild.JOKER)
        return rules if self.wild is None else rules.with_wild(self.wild)


def _apart(least: int, most: int) -> Maker:
    def make(rng: Random, wild: Wild) -> tuple[Cards, Cards]:
        first = rng.choice(categories(wild))
        second = rng.choice([other for other in categories(wild) if least <= abs(other - first) <= most])
        return hand_of(first, rng, wild), hand_of(second, rng, wild)

    return make


def _spotting(category: Category) -> Topic:
    def make(rng: Random, wild: Wild) -> tuple[Cards, Cards]:
        return hand_of(category, rng, wild), ()

    kinds = ("name",) if category == C.HIGH_CARD else ("name", "complete")
    return Topic(f"spot-{category.key}", f"Spotting {a_category(category)}", make, kinds)


def _wheel(rng: Random, wild: Wild) -> tuple[Cards, Cards]:
    rival = hand_of(rng.choice([C.STRAIGHT, C.STRAIGHT, C.THREE_OF_A_KIND, C.TWO_PAIR]), rng)
    return with_ranks(STRAIGHTS[-1], rng, suited=rng.random() < 0.2), rival


def _wrap(rng: Random, wild: Wild) -> tuple[Cards, Cards]:
    rival = hand_of(rng.choice([C.HIGH_CARD, C.HIGH_CARD, C.ONE_PAIR, C.THREE_OF_A_KIND]), rng)
    return with_ranks(rng.choice(_WRAPS), rng, suited=rng.random() < 0.2), rival


def _flush_or_straight(rng: Random, wild: Wild) -> tuple[Cards, Cards]:
    flush = with_ranks(rng.sample(range(2, JACK), 5), rng, suited=True)
    straight = with_ranks(rng.choice(STRAIGHTS[:4]), rng)
    return (flush, straight) if rng.random() < 0.5 else (straight, flush)


def _twins(rng: Random, changed: int) -> tuple[Cards, Cards]:
    """Two hands of one category, alike but for the last `changed` ranks."""
    category = rng.choice([C.HIGH_CARD, C.ONE_PAIR, C.ONE_PAIR, C.TWO_PAIR, C.FLUSH])
    first = hand_of(category, rng)
    same = made(first).ranks[: 5 - changed]
    lower = [rank for rank in RANKS if rank not in same and (rank < same[-1] or category == C.TWO_PAIR)]
    ranks = (*same, *rng.sample(lower, changed))
    return first, with_ranks(ranks, rng, suited=category == C.FLUSH)


def _lower_pair(rng: Random, wild: Wild) -> tuple[Cards, Cards]:
    low, middle, top = sorted(rng.sample(RANKS, 3))
    kickers = rng.sample([rank for rank in RANKS if rank not in (low, middle, top)], 2)
    return with_ranks((top, top, middle, middle, kickers[0]), rng), with_ranks(
        (top, top, low, low, kickers[1]), rng
    )


def _ties(rng: Random, wild: Wild) -> tuple[Cards, Cards]:
    return _twins(rng, rng.choice([0, 0, 1]))


def _five(rng: Random, wild: Wild) -> tuple[Cards, Cards]:
    rival = hand_of(rng.choice([C.ROYAL_FLUSH, C.STRAIGHT_FLUSH, C.FOUR_OF_A_KIND]), rng)
    own = hand_of(rng.choice([C.FOUR_OF_A_KIND, C.FOUR_OF_A_KIND, C.FULL_HOUSE]), rng)
    return _with_joker(own, rng), rival


def _bug(rng: Random, wild: Wild) -> tuple[Cards, Cards]:
    category = rng.choice([C.ONE_PAIR, C.TWO_PAIR, C.THREE_OF_A_KIND, C.STRAIGHT, C.FLUSH])
    own = _with_joker(hand_of(category, rng), rng)
    near = Category(max(0, made(own, wild).category + rng.choice([-1, 1])))
    return own, hand_of(min(near, C.ROYAL_FLUSH), rng)


def _with_joker(hand: Cards, rng: Random) -> Cards:
    """The joker takes the place of the least important card."""
    last = next(card for card in hand if rank_of(card) == made(hand).ranks[-1])
    return shuffled((JOKER if card == last else card for card in hand), rng)


SPOTTING = {category: _spotting(category) for category in Category}
CLEAR = Topic("ranking-order", "The order of the hands", _apart(2, 10), COMPARING)
CLOSE = (
    Topic("neighbours", "Hands next to each other in the ranking", _apart(1, 1), COMPARING),
    Topic("same-category", "Two hands of the same kind", _apart(0, 0), COMPARING),
)
TRAPS = (
    Topic("wheel", "The wheel: A-2-3-4-5", _wheel, wild=Wild.NONE),
    Topic("wrap", "Straights don't wrap", _wrap, wild=Wild.NONE),
    Topic("flush-beats-straight", "Flush against straight", _flush_or_straight),
    Topic("last-kicker", "The last kicker", lambda rng, wild: _twins(rng, 1), COMPARING),
    Topic("lower-pair", "The lower of two pairs", _lower_pair, COMPARING),
    Topic("ties", "Equal hands", _ties, COMPARING),
)
HOUSE = (
    Topic("house-ties", "Equal hands under each rule set", _ties, COMPARING, Wild.NONE, any_rule_set=True),
    Topic("five-of-a-kind", "Five of a kind", _five, wild=Wild.JOKER),
    Topic("bug", "The bug", _bug, wild=Wild.BUG),
)
TOPICS = {topic.key: topic for topic in (*SPOTTING.values(), CLEAR, *CLOSE, *TRAPS, *HOUSE)}
