"""Sample deals for each line of a strategy card. A deal "takes" the first line that fits it."""

from collections import defaultdict
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cards.card import HAND_SIZE, Cards, shuffled, without
from engine.cards.rules import Rules, Wild
from engine.odds.goals import Goal
from engine.odds.keeps import KEEPS, keep_cards
from engine.odds.shapes import Ints
from engine.strategy.card import StrategyCard
from engine.strategy.holdings import holding, wild_cards
from engine.strategy.pricing import lines_taken
from lessons.grading.keep_kinds import keep_kind
from lessons.grading.verdicts import grade_keep
from lessons.questions.keeps import set_keep_question
from lessons.questions.lookalikes import resuited
from lessons.stored.questions import KeepQuestion

# This many hands are dealt for each number of wild cards. A line that none takes is too rare to teach.
_DEALT = 20_000
_KEPT_FOR_A_LINE = 300
_LOOKED_AT = 8
_SEARCHED_FOR_A_CHOICE = 30


class LineDeals(NamedTuple):
    some: NDArray[np.int8]
    """Some deals that take the line, one to a row."""
    share: float
    """The estimated share of deals that take the line, among those with as many wild cards."""


@lru_cache(maxsize=128)
def deals_by_line(card: StrategyCard) -> dict[int, LineDeals]:
    """Returns sample deals for each line of the card, by the line's index. They are the same every time.

    A line that is too rare to turn up in the sample is left out.
    """
    found = {}
    for deals in _samples(card.wild):
        places = lines_taken(card, deals)
        for place in np.unique(places).tolist():
            taken = np.flatnonzero(places == place)
            found[place] = LineDeals(deals[taken[:_KEPT_FOR_A_LINE]], len(taken) / _DEALT)
    return found


@cache
def _samples(wild: Wild) -> list[NDArray[np.int8]]:
    """Returns a fixed sample of deals for each number of wild cards that a deal can hold."""
    generator = np.random.default_rng(0)
    return [_dealt(wild, held, generator).astype(np.int8) for held in range(len(wild_cards(wild)) + 1)]


def _dealt(wild: Wild, held: int, generator: np.random.Generator) -> Ints:
    """Returns random deals, one to a row, that each hold `held` wild cards."""
    wilds = wild_cards(wild)
    naturals = np.array(without(wild.deck, wilds))
    picks = generator.random((_DEALT, len(naturals))).argpartition(HAND_SIZE)[:, : HAND_SIZE - held]
    return np.hstack([np.tile(np.array(wilds[:held], dtype=np.intp), (_DEALT, 1)), naturals[picks]])


def often_has_a_choice(card: StrategyCard, place: int) -> bool:
    """Says whether the card's line at `place` can leave a choice between keeps of different ranks.

    It looks only at a few sample deals, and one with such a choice is enough.
    """

    def ways(deal: Cards) -> int:
        merits = (card.lines[place].merit(holding(keep_cards(deal, number), card.wild)) for number in KEEPS)
        return len(set(filter(None, merits)))

    deals = deals_by_line(card)[place].some[:_SEARCHED_FOR_A_CHOICE].tolist()
    return any(ways(tuple(deal)) > 1 for deal in deals)


def line_question(card: StrategyCard, place: int, rules: Rules, goal: Goal, rng: Random) -> KeepQuestion:
    """Asks what to keep from a deal that takes the card's line at `place`.

    It prefers a deal where the line's keep really is best. If the line covers several kinds of keep, a rare
    kind gets about as much of a turn as a common one.
    """
    deals = list(map(tuple, rng.choices(deals_by_line(card)[place].some.tolist(), k=_LOOKED_AT)))
    by_kind = defaultdict(list)
    for deal in deals:
        keep = card.read(deal).keeps[0]
        by_kind[keep_kind(keep, rules.wild)].append((deal, keep))
    in_turn = [each for kind in rng.sample(list(by_kind), len(by_kind)) for each in by_kind[kind]]
    right = (deal for deal, keep in in_turn if not grade_keep(deal, keep, rules, goal).loss)
    [deal] = resuited((next(right, deals[0]),), rng)
    return set_keep_question(shuffled(deal, rng), rules, goal)
