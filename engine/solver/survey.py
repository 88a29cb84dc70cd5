"""Describes and values every hand that a player could hold at one moment of the solved game."""

from functools import cache
from typing import NamedTuple

import numpy as np

from engine.caching import built_once
from engine.odds.deals import all_deals
from engine.odds.keeps import DRAWS, KEEPS_DRAWING, WITHOUT_DISCARDS, draw_counts
from engine.odds.shapes import Floats, Ints, shapes
from engine.solver.abstraction import TREE, WILD, every_deals_key, final_group_totals, final_groups, key_parts
from engine.solver.cfr import as_seen_at_the_draw
from engine.solver.solution import Solution
from engine.solver.spots import Spot
from engine.table.play import Phase


class Groups(NamedTuple):
    """The category, leading rank, outs and one example hand of each group of deals or of final hands."""

    category: Ints
    lead: Ints
    outs: Ints
    examples: Ints


@built_once
def deal_groups() -> Groups:
    keys, first = np.unique(every_deals_key(), return_index=True)
    return Groups(*key_parts(keys), all_deals(WILD).cards[first].astype(np.intp))


@cache
def hand_groups() -> Groups:
    table, (_, first) = shapes(WILD), np.unique(final_groups(), return_index=True)
    return Groups(table.categories[first], table.leading_ranks[first], 0 * first, table.examples[-1][first])


def groups_at(spot: Spot) -> Groups:
    return hand_groups() if spot.phase == Phase.AFTER else deal_groups()


@built_once
def _draw_values(solution: Solution, seat: int) -> Floats:
    """Returns what the seat's best keep of each size wins, weighted by the opponent's chance to get there.

    The axes are (cards drawn, first-round betting, the opponent's draw if seen, group of deals). Each group
    of similar deals is priced by one deal of it, so these are close estimates.
    """
    by_count = as_seen_at_the_draw(seat, solution.final_values[seat])
    subsets, found = shapes(WILD).of_many_subsets(deal_groups().examples), []
    for count in DRAWS:
        numbers, aims = KEEPS_DRAWING[count], by_count[:, :, count]
        totals = final_group_totals() @ aims.reshape(-1, aims.shape[-1]).T.astype(np.float32)
        keeps = np.tensordot(WITHOUT_DISCARDS[numbers], totals[subsets], axes=1)
        best = keeps.max(axis=0) / draw_counts(WILD)[numbers[0]]
        found.append(best.T.reshape(*aims.shape[:2], -1))
    return np.array(found)


def values_by_group(spot: Spot) -> Floats:
    """Returns the points that each move (rows) is expected to win with each hand the seat could hold.

    A column is one of the solver's groups of similar hands, as in `groups_at`. At the draw, a move is a
    number of cards. Points are net over the whole hand, with best play afterwards.
    """
    if spot.phase == Phase.AFTER:
        return spot.values_after()
    draws = _draw_values(spot.solution, spot.seat)
    if spot.phase == Phase.BEFORE:
        return spot.values_before(draws.max(axis=0).sum(axis=1))
    seen = spot.drawn[0] if spot.seat else 0
    return np.asarray(draws[:, TREE.before.lines.index(spot.before), seen] / spot.their_weights().sum())
