"""What deals of each strength draw and end with, before any betting is seen. Reading a player starts here.

A deal's worth, from 0 to 1, is rounded to one of 100 "steps", and final hands are sorted into "groups" of
like strength. It is all counted from a fixed sample of deals, so everything built on it is an estimate.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.caching import built_once
from engine.cards.card import HAND_SIZE, JACK, Cards
from engine.cards.ranking import Category
from engine.cards.rules import Rules
from engine.odds.goals import WinGoal
from engine.odds.keep_odds import final_chances
from engine.odds.keeps import DRAWN, DRAWS, KEEPS_DRAWING, PAT, STAYS, legal_in_bulk
from engine.odds.percentiles import HEADS_UP, made_hand_totals, middle_percentiles, strength_groups
from engine.odds.shapes import Flags, Floats, Ints, shapes
from engine.odds.worths import Worths
from engine.players.drawing import DRAWS_AS_AGAINST, PAIR_AND_KICKER, Manner, beginners_counts, chases
from engine.players.judging import DRAW_WORTH, one_card_chances, promise, rests_on_draw, winning_keeps
from engine.table.hand import View
from engine.table.play import Phase

_SAMPLE = 40_000  # Deals.
_AT_A_TIME = 5_000  # All at once would take 45 MB.
_STEPS = 100  # A deal's worth before the draw is rounded to one of this many steps.
_GROUPS = 70  # Final hands fall into roughly this many groups.
_ODD_DRAW = 0.001  # The weight of a draw that no habit explains, so that no range is ever empty.
_HIT_WEIGHT = 10  # For a player who draws to a big hand, hitting it counts so much more than just winning.
_NEARLY_ALL = 0.9
_ILLEGAL = -1.0  # Below every chance.


class Outlook(NamedTuple):
    worths: Floats
    """The worth that each step stands for, before the draw."""
    percentiles: Floats
    """The percentile of each group of final hands."""
    groups: Ints
    """The group of each final shape."""
    dealt: Floats
    """The chance of being dealt each step of worth."""
    openers: Flags
    """For each step of worth, whether nearly all of its deals hold a pair of jacks or better."""
    draws: dict[Manner, Floats]
    """Given the step of worth, the chance of each draw and final group, by (cards drawn, step, group)."""
    endings: dict[Manner, Floats]
    """The same chances whatever the draw, by (step, group)."""

    def scale(self, phase: Phase) -> Floats:
        """Returns the strength, from 0 to 1, of each class of hand that players tell apart, weakest first.

        Before the draw these are classes of deals, and in any other phase classes of final hands.
        """
        return self.worths if phase == Phase.BEFORE else self.percentiles


class _Sample:
    """Random deals, each with the five cards that would replace its own. The deals are the last axis."""

    def __init__(self, rules: Rules, generator: np.random.Generator) -> None:
        self._shapes = shapes(rules.wild)
        decks = np.tile(np.array(rules.wild.deck, dtype=np.int8), (_AT_A_TIME, 1))
        cards = generator.permuted(decks, axis=1)[:, : 2 * HAND_SIZE].astype(np.intp)
        self._deals, self._stocks = np.hsplit(cards, 2)
        self._subsets = self._shapes.of_many_subsets(self._deals)
        self._legal = legal_in_bulk(self._deals, rules)
        as_dealt = self._subsets[PAT] - self._shapes.first_final
        self.categories: Ints = self._shapes.categories[as_dealt]
        is_high_pair = (self.categories == Category.ONE_PAIR) & (self._shapes.leading_ranks[as_dealt] >= JACK)
        self.can_open: Flags = is_high_pair | (self.categories > Category.ONE_PAIR)

    def keep_means(self, worths: Worths) -> Floats:
        """Returns the mean worth of each keep of each deal, or `_ILLEGAL` for a keep that is not allowed."""
        return np.where(self._legal, worths.of_keeps(self._deals, self._subsets), _ILLEGAL)

    def allows(self, keeps: Ints) -> Flags:
        return self._legal[keeps, np.arange(_AT_A_TIME)]

    def finals(self, keeps: Ints) -> Ints:
        return self._shapes.finals_of(np.where(STAYS[keeps], self._deals, self._stocks)).astype(np.intp)


@built_once
def outlook(rules: Rules) -> Outlook:
    if rules != rules.for_shared_tables:
        return outlook(rules.for_shared_tables)
    groups, generator = strength_groups(rules, _GROUPS), np.random.default_rng(0)
    counts = {manner: np.zeros((len(DRAWS), _STEPS, groups.max() + 1)) for manner in Manner}
    samples = (_Sample(rules, generator) for _ in range(_SAMPLE // _AT_A_TIME))
    steps, can_open = np.hstack([(_count(sample, rules, counts), sample.can_open) for sample in samples])
    dealt = np.bincount(steps, minlength=_STEPS)
    draws = {
        manner: each / each.sum(axis=(0, 2), keepdims=True).clip(min=_ODD_DRAW)
        for manner, each in counts.items()
    }
    return Outlook(
        worths=(np.arange(_STEPS) + 0.5) / _STEPS,
        percentiles=middle_percentiles(rules, groups),
        groups=groups,
        dealt=dealt / _SAMPLE,
        openers=np.bincount(steps, can_open, _STEPS) >= _NEARLY_ALL * dealt,
        draws=draws,
        endings={manner: each.sum(axis=0) for manner, each in draws.items()},
    )


def _count(sample: _Sample, rules: Rules, counts: dict[Manner, Floats]) -> Ints:
    """Adds the sample to `counts`: a table for each manner of drawing, by (cards drawn, worth, final group).

    A deal's worth is its chance to win heads-up, or `DRAW_WORTH` if it rests on a one-card draw. Returns each
    deal's worth, in hundredths.
    """
    # What each deal is worth before the draw.
    hits = sample.keep_means(Worths(rules.wild, made_hand_totals(rules.wild)))
    draw_chances = one_card_chances(hits)
    best = sample.keep_means(HEADS_UP.worths(rules)).max(axis=0)
    drawing = rests_on_draw(best, draw_chances)
    worths = np.where(drawing, DRAW_WORTH, best)
    steps = (worths * _STEPS).astype(int).clip(max=_STEPS - 1)

    # How many cards each kind of player draws to it.
    wins = sample.keep_means(WinGoal(DRAWS_AS_AGAINST).worths(rules))
    sound_counts = np.where(drawing, 1, DRAWN[winning_keeps(wins)])
    with_kickers = np.where(sample.categories == Category.ONE_PAIR, HAND_SIZE - PAIR_AND_KICKER, sound_counts)
    chasing = np.asarray(chases(sample.categories, draw_chances))
    shares = {
        Manner.SOUND: np.eye(len(DRAWS))[:, sound_counts],
        Manner.KICKERS: np.eye(len(DRAWS))[:, with_kickers],
        Manner.BEGINNER: beginners_counts(sample.categories, chasing),
    }

    # Where it ends after a draw of each size.
    keeps = _keeps_by_count(wins, hits, chases_a_big_hand=drawing | chasing)
    groups = strength_groups(rules, _GROUPS)
    endings = np.array([groups[sample.finals(each)] for each in keeps])
    allowed = np.array([sample.allows(each) for each in keeps])

    for manner, counted in counts.items():
        for count in DRAWS:
            # A person who checks and stands pat is taken to be slow-playing, never to hold nothing.
            weights = (shares[manner][count] + (_ODD_DRAW if count else 0)) * allowed[count]
            np.add.at(counted[count], (steps, endings[count]), weights)
    return np.asarray(steps)


def _keeps_by_count(wins: Floats, hits: Floats, chases_a_big_hand: Flags) -> list[Ints]:
    """Picks each deal's best keep, by the chances in `wins`. Returns their indexes for each size of draw.

    Where a deal that `chases_a_big_hand` draws one card, its chance of making it, in `hits`, counts most.
    """
    found = []
    for count, numbers in enumerate(KEEPS_DRAWING):
        appeal = wins[numbers]
        if count == 1:
            appeal = np.where(chases_a_big_hand, appeal + _HIT_WEIGHT * hits[numbers], appeal)
        found.append(numbers[appeal.argmax(axis=0)])
    return found


def place_on_the_scale(view: View) -> int:
    """Returns the index of the player's hand among the strengths in `Outlook.scale` for this phase."""
    if view.play.phase == Phase.BEFORE:
        return min(int(promise(view.cards, view.rules).worth * _STEPS), _STEPS - 1)
    return int(outlook(view.rules).groups[shapes(view.rules.wild).final_of(view.cards)])


@lru_cache(maxsize=64)  # Every turn before the draw asks for the same keep.
def endings_of(cards: Cards, keep: Cards, rules: Rules) -> Floats:
    """Returns the chance that a draw to this keep ends in each strength group of `Outlook`, weakest first."""
    endings = np.bincount(outlook(rules).groups, final_chances(cards, keep, rules.wild)).astype(float)
    endings.flags.writeable = False  # Every caller gets this same array.
    return endings


def beaten(weights: Floats) -> Floats:
    """Returns, for each strength, the total weight of the weaker ones plus half its own.

    With an opponent's chance of each strength, weakest first, that is each strength's chance to beat them.

    >>> beaten(np.array([0.5, 0.25, 0.25])).tolist()
    [0.25, 0.625, 0.875]
    """
    return np.asarray(weights.cumsum(axis=-1) - weights / 2)
