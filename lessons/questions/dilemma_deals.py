"""Random deals that pose a wanted dilemma, however rarely a shuffle would."""

from collections.abc import Callable
from random import Random

from engine.cards.card import RANKS, Cards, make_card, rank_of, shuffled, suit_of
from engine.cards.ranking import STRAIGHTS, Category
from engine.cards.rules import Wild
from lessons.grading import dilemmas
from lessons.grading.dilemmas import Dilemma, dilemma_of
from lessons.questions.hands import filled, hand_of, until, with_ranks


def likely_deal(dilemma: Dilemma, rng: Random, wild: Wild) -> Cards:
    """Returns a random deal that often poses the dilemma, but not always."""
    seed = (rng.choice(wild.cards),) if dilemma is dilemmas.WILD_CARD else _SEEDS[dilemma](rng)
    return filled(seed, rng, wild)


def deal_posing(dilemma: Dilemma, rng: Random, wild: Wild = Wild.NONE) -> Cards:
    return until(lambda: likely_deal(dilemma, rng, wild), lambda deal: dilemma_of(deal, wild) is dilemma)


def _four_suited(rng: Random) -> Cards:
    return with_ranks(rng.sample(RANKS, 4), rng, suited=True)


def _four_in_a_row(rng: Random) -> Cards:
    low = rng.randint(2, 10)
    return with_ranks(range(low, low + 4), rng)


def _four_of_a_straight(rng: Random) -> Cards:
    return with_ranks(rng.sample(rng.choice(STRAIGHTS), 4), rng)


def _paired(seed: Callable[[Random], Cards]) -> Callable[[Random], Cards]:
    def pair_one(rng: Random) -> Cards:
        cards = seed(rng)
        twins = [make_card(rank_of(cards[0]), suit) for suit in range(4)]
        return (*cards, rng.choice([card for card in twins if card != cards[0]]))

    return pair_one


def _two_draws(rng: Random) -> Cards:
    ranks = rng.sample(rng.choice(STRAIGHTS), 4)
    stray = rng.choice([rank for rank in RANKS if rank not in ranks])
    suited = with_ranks([*ranks[1:], stray], rng, suited=True)
    return (*suited, make_card(ranks[0], rng.randrange(4)))


def _of(*wanted: Category) -> Callable[[Random], Cards]:
    return lambda rng: hand_of(rng.choice(wanted), rng)


def _nearly_a_straight_flush(rng: Random) -> Cards:
    # Half are one card from a royal, where breaking can be right.
    ranks = shuffled(rng.choice([STRAIGHTS[0], rng.choice(STRAIGHTS)]), rng)
    four = with_ranks(ranks[:4], rng, suited=True)
    same_suit = [make_card(rank, suit_of(four[0])) for rank in RANKS if rank not in ranks]
    return (*four, rng.choice([make_card(ranks[4], rng.randrange(4)), rng.choice(same_suit)]))


# A few cards that make each dilemma likely; the rest of the deal is random.
_SEEDS: dict[Dilemma, Callable[[Random], Cards]] = {
    dilemmas.KICKER: _of(Category.ONE_PAIR),
    dilemmas.NOTHING: _of(Category.HIGH_CARD),
    dilemmas.PAIR_OR_FLUSH: _paired(_four_suited),
    dilemmas.PAIR_OR_STRAIGHT: _paired(_four_in_a_row),
    dilemmas.GUTSHOT: _four_of_a_straight,
    dilemmas.FLUSH_DRAW: _four_suited,
    dilemmas.OPEN_STRAIGHT: _four_in_a_row,
    dilemmas.FLUSH_OR_STRAIGHT: _two_draws,
    dilemmas.TWO_PAIR: _of(Category.TWO_PAIR),
    dilemmas.TRIPS: _of(Category.THREE_OF_A_KIND),
    dilemmas.BREAK_MADE: _nearly_a_straight_flush,
    dilemmas.MADE: _of(Category.STRAIGHT, Category.FLUSH, Category.FULL_HOUSE),
}
