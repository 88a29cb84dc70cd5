"""What deals of each worth draw, and what they end with: the prior for reading a range.

It is counted from a fixed sample of deals, so everything built on it is an estimate.
"""

from typing import NamedTuple

import numpy as np

from engine.caching import built_once
from engine.cards.card import HAND_SIZE
from engine.cards.rules import Rules
from engine.odds.goals import WinGoal
from engine.odds.keeps import DRAWN, DRAWS, KEEPS_DRAWING, PAT, STAYS, legal_in_bulk
from engine.odds.percentiles import HEADS_UP, made_hand_totals, middle_percentiles, strength_groups
from engine.odds.shapes import Flags, Floats, Ints, shapes
from engine.odds.worths import Worths
from engine.players import easy
from engine.players.judging import DRAW_WORTH, one_card_chances, rests_on_draw, winning_keeps

_SAMPLE = 40_000  # Deals.
_AT_A_TIME = 5_000  # All at once would take 45 MB.
_STEPS = 100  # A deal's worth before the draw is rounded to one of this many steps.
_GROUPS = 70  # Final hands fall into roughly this many groups.
_CONTESTED = WinGoal(2)  # An opponent who paid to draw is stronger than average, which is like facing two.
_ODD_DRAW = 0.001  # The weight of a draw that no habit explains, so that no range is ever empty.
_HIT_WEIGHT = 10  # For a player who draws to a big hand, hitting it counts so much more than just winning.
_ILLEGAL = -1.0  # Below every chance.


class Outlook(NamedTuple):
    worths: Floats
    """The worth that each step stands for, before the draw."""
    percentiles: Floats
    """The percentile of each group of final hands."""
    groups: Ints
    """The group of each final shape."""
    sound: Floats
    """The chance of each (cards drawn, step of worth, final group), for a player who draws soundly."""
    beginner: Floats
    """The same chances for a player who draws as Easy does."""


class _Sample:
    """Random deals, each with the five cards that would replace its own. The deals are the last axis."""

    def __init__(self, rules: Rules, generator: np.random.Generator) -> None:
        self._shapes = shapes(rules.wild)
        decks = np.tile(np.array(rules.wild.deck, dtype=np.int8), (_AT_A_TIME, 1))
        cards = generator.permuted(decks, axis=1)[:, : 2 * HAND_SIZE].astype(np.intp)
        self._deals, self._stocks = np.hsplit(cards, 2)
        self._subsets = self._shapes.of_many_subsets(self._deals)
        self._legal = legal_in_bulk(self._deals, rules)
        self.categories: Ints = self._shapes.categories[self._subsets[PAT] - self._shapes.first_final]

    def keep_means(self, worths: Worths) -> Floats:
        """Returns the mean worth of each keep of each deal, or `_ILLEGAL` for a keep that is not allowed."""
        return np.where(self._legal, worths.of_keeps(self._deals, self._subsets), _ILLEGAL)

    def allows(self, keeps: Ints) -> Flags:
        return self._legal[keeps, np.arange(_AT_A_TIME)]

    def finals(self, keeps: Ints) -> Ints:
        return self._shapes.finals_of(np.where(STAYS[keeps], self._deals, self._stocks)).astype(np.intp)


def outlook(rules: Rules) -> Outlook:
    return _outlook(rules.for_shared_tables)


@built_once
def _outlook(rules: Rules) -> Outlook:
    groups, generator = strength_groups(rules, _GROUPS), np.random.default_rng(0)
    sound, beginner = np.zeros((2, len(DRAWS), _STEPS, groups.max() + 1))
    for _ in range(_SAMPLE // _AT_A_TIME):
        _count(_Sample(rules, generator), rules, sound, beginner)
    return Outlook(
        worths=(np.arange(_STEPS) + 0.5) / _STEPS,
        percentiles=middle_percentiles(rules, groups),
        groups=groups,
        sound=sound / _SAMPLE,
        beginner=beginner / _SAMPLE,
    )


def _count(sample: _Sample, rules: Rules, sound: Floats, beginner: Floats) -> None:
    # What each deal is worth before the draw.
    hits = sample.keep_means(Worths(rules.wild, made_hand_totals(rules.wild)))
    draw_chances = one_card_chances(hits)
    best = sample.keep_means(HEADS_UP.worths(rules)).max(axis=0)
    drawing = rests_on_draw(best, draw_chances)
    worths = np.where(drawing, DRAW_WORTH, best)
    steps = (worths * _STEPS).astype(int).clip(max=_STEPS - 1)

    # How many cards each kind of player draws to it.
    wins = sample.keep_means(_CONTESTED.worths(rules))
    sound_counts = np.where(drawing, 1, DRAWN[winning_keeps(wins)])
    sound_shares = np.array([sound_counts == count for count in DRAWS], dtype=float)
    chasing = np.asarray(easy.chases(sample.categories, draw_chances))
    beginner_shares = easy.draw_shares(sample.categories, chasing)

    # Where it ends after a draw of each size.
    keeps = _keeps_by_count(wins, hits, after_big_hand=drawing | chasing)
    groups = strength_groups(rules, _GROUPS)
    endings = np.array([groups[sample.finals(each)] for each in keeps])
    allowed = np.array([sample.allows(each) for each in keeps])

    for counts, shares in ((sound, sound_shares), (beginner, beginner_shares)):
        for count in DRAWS:
            np.add.at(counts[count], (steps, endings[count]), (shares[count] + _ODD_DRAW) * allowed[count])


def _keeps_by_count(wins: Floats, hits: Floats, after_big_hand: Flags) -> list[Ints]:
    """Returns, for each number of cards drawn, the keep that each deal makes."""
    found = []
    for count, numbers in enumerate(KEEPS_DRAWING):
        appeal = wins[numbers]
        if count == 1:
            appeal = np.where(after_big_hand, appeal + _HIT_WEIGHT * hits[numbers], appeal)
        found.append(numbers[appeal.argmax(axis=0)])
    return found
