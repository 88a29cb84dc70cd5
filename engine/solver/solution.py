"""A solved strategy, and how it is made."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.cards.card import Cards
from engine.cards.rules import STANDARD
from engine.odds.keeps import DRAWS, KEEPS_DRAWING, WITHOUT_DISCARDS, keep_cards
from engine.odds.percentiles import middle_percentiles
from engine.odds.shapes import Floats, Ints, shapes
from engine.solver.abstraction import TREE, WILD, DealGroups, deal_key, final_groups, key_strength
from engine.solver.cfr import (
    Model,
    RoundName,
    Solver,
    Tables,
    by_own_draw,
    normalised,
    reaches,
    table_key,
    trembling,
)
from engine.solver.tree import best_move

FIRST_PASS, ROUNDS = 100, 2000
STEPS = 255
"""The whole number that stands for a chance of 1 in the stored tables."""
# Aims are whole numbers up to this. Sums over hands are then exact, so play and check break ties alike.
_AIM_GRID = 2**20
# The first pass aims at a final hand's percentile plus this power of it, since big hands win big pots.
_BIG_HAND_POWER = 6


@dataclass(frozen=True, eq=False)
class Solution:
    counts: dict[str, Ints]
    """The strategy tables that `Model.shapes` lists, with chances as whole numbers up to `STEPS`."""
    keys: Ints
    """The keys of the groups of deals, in rising order."""
    prior: Floats
    """The chance of each of those groups."""
    aims: Floats
    """The value of ending in each strength group, by cards drawn. Keeps are picked for the best mean."""
    ranges: tuple[Floats, Floats]
    """Each seat's weight on each strength group, by (first-round betting, seat 0's draw, seat 1's)."""

    @cached_property
    def tables(self) -> Tables:
        """Every table as chances. They take 20 MB, so only the checks of the whole strategy ask for them."""
        return {key: self.chances(key) for key in self.counts}

    def chances(self, key: str, *situation: int | slice) -> Floats:
        """Returns the chance of each move (rows) in a table, or in the part that `situation` indexes."""
        where: tuple[slice | int, ...] = (slice(None), *situation)
        return normalised(self.counts[key][where].astype(float))

    def cautious(self, key: str, *situation: int) -> Floats:
        """Returns `chances` with a tiny chance of every move mixed in, so that none is impossible."""
        return trembling(self.chances(key, *situation))

    def _cautious_round(self, name: RoundName) -> Tables:
        tree = TREE.before if name == "before" else TREE.after
        return {history: self.cautious(table_key(name, history)) for history in tree.choices}

    @cached_property
    def _aim_totals(self) -> list[Floats]:
        return [shapes(WILD).totals(aim[final_groups()]) for aim in self.aims]

    @cached_property
    def deal_strengths(self) -> Ints:
        """For each group of deals, a number that rises with the strength of the hand as dealt."""
        return key_strength(self.keys)

    def deal_group(self, deal: Cards) -> int:
        return int(self.keys.searchsorted(deal_key(deal)))

    def keep(self, deal: Cards, count: int) -> Cards:
        """Returns the cards that the solution keeps from a deal when it draws `count`."""
        subsets = np.array(shapes(WILD).of_subsets(deal))
        return keep_cards(deal, int(self.keeps(subsets, count)))

    def keeps(self, subsets: Ints, count: int) -> Ints:
        """Returns which cards the solution keeps from each of n deals when it draws `count`.

        Each keep is a bit mask, as `keep_cards` reads it. `subsets` holds the shape numbers of the deals'
        subsets, as (32, n).
        """
        numbers = KEEPS_DRAWING[count]
        worths = WITHOUT_DISCARDS[numbers] @ self._aim_totals[count].take(subsets)
        return np.asarray(numbers[worths.argmax(axis=0)])

    @cached_property
    def before_reaches(self) -> list[Tables]:
        return [TREE.before.reaches(seat, self.prior, self._cautious_round("before")) for seat in (0, 1)]

    @cached_property
    def final_values(self) -> list[Floats]:
        """For each seat, what each strength of final hand wins with best play in the last round.

        The axes are (first-round betting, seat 0's draw, seat 1's draw, strength group). Each value is
        weighted by the opponent's chance of getting there.
        """
        found = []
        for seat in (0, 1):
            theirs = TREE.after.reaches(1 - seat, self.ranges[1 - seat], self._cautious_round("after"))
            found.append(TREE.after.values(seat, TREE.after_leaf(seat, theirs, TREE.staked), best_move))
        return found


def solve(rounds: int = ROUNDS, progress: Callable[[int], None] = lambda done: None) -> Solution:
    """Solves the two-player game in `rounds` iterations, and returns the strategy.

    A short first pass finds what final hands are worth, which decides the cards to keep. `progress` is called
    with the number of iterations done, counting both passes.
    """
    middles = middle_percentiles(STANDARD, final_groups())
    first = min(FIRST_PASS, rounds)
    rough_aim = middles + middles**_BIG_HAND_POWER
    rough = _solved(np.tile(rough_aim, (len(DRAWS), 1)), first, progress)
    return _solved(_aims(rough), rounds, lambda done: progress(first + done))


def _solved(aims: Floats, rounds: int, progress: Callable[[int], None]) -> Solution:
    aims = np.round(aims / np.abs(aims).max(axis=1, keepdims=True) * _AIM_GRID)
    groups = DealGroups(aims)
    model = Model(TREE, (groups.prior, groups.prior), groups.endings())
    solved = Solver(model).run(rounds, progress)
    counts = {key: np.round(table * STEPS).astype(np.intp) for key, table in solved.items()}
    tables = {key: trembling(normalised(table.astype(float))) for key, table in counts.items()}
    # What reaches the empty history of the last round is the range as that round starts.
    first, second = (reaches(TREE, seat, tables, groups.prior, model.endings).after[""] for seat in (0, 1))
    return Solution(counts, groups.keys, groups.prior, aims, (first, second))


def _aims(solution: Solution) -> Floats:
    """Returns what ending in each strength group (columns) is worth after each size of draw (rows).

    It sums over both seats and all betting, weighted by how often the solution makes that draw there.
    """
    aims = np.zeros_like(solution.aims)
    for seat in (0, 1):
        often = solution.ranges[seat].sum(axis=-1, keepdims=True)
        values = by_own_draw(seat, solution.final_values[seat] * often)
        aims += values.reshape(len(DRAWS), -1, values.shape[-1]).sum(axis=1)
    return aims
