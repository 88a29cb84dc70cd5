"""Measures what the solution loses, with one real deck, to a player who allows for their own five cards.

For each random deal, the opponent is dealt from the other 47 cards, twice. The best moves are chosen on one
sample and priced on the other, so that luck in the sample earns nothing. Cards drawn later are
not allowed for.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from engine.cards.card import HAND_SIZE, PLAIN_DECK, Cards
from engine.odds.keep_odds import keep_means
from engine.odds.keeps import DRAWN, DRAWS, KEEPS, STAYS, keep_number
from engine.odds.shapes import Floats, Ints, shapes
from engine.sampling import Estimate, estimate
from engine.solver.abstraction import TREE, WILD, deal_keys, final_group_totals, final_groups
from engine.solver.cfr import DRAW_KEYS, Reaches, Tables, as_seen_at_the_draw, reaches, table_key
from engine.solver.solution import Solution
from engine.solver.tree import Chooser

DEALS = 300
POOL = 600_000
"""The number of opponent's deals, with draws, in each sample. About a third share no card with a deal."""
_BLOCK = 20_000
_KEEP = "keep"


class _Pool:
    """A sample of random deals, with the strength group that each ends in after each size of draw."""

    def __init__(self, solution: Solution, size: int, rng: np.random.Generator) -> None:
        blocks = [self._block(solution, min(_BLOCK, size - start), rng) for start in range(0, size, _BLOCK)]
        self._masks, self._groups, self._finals = map(np.hstack, zip(*blocks, strict=True))
        self._size = len(solution.keys), final_groups().max() + 1

    @staticmethod
    def _block(solution: Solution, size: int, rng: np.random.Generator) -> tuple[Ints, Ints, Ints]:
        cards = rng.permuted(np.tile(PLAIN_DECK, (size, 1)), axis=1)[:, : 2 * HAND_SIZE]
        deals, stocks = np.hsplit(cards, 2)
        subsets = shapes(WILD).of_many_subsets(deals).astype(np.intp)
        hands = (np.where(STAYS[solution.keeps(subsets, count)], deals, stocks) for count in DRAWS)
        finals = np.array([final_groups()[shapes(WILD).finals_of(each)] for each in hands])
        return (1 << cards).sum(axis=1), solution.keys.searchsorted(deal_keys(subsets)), finals

    def without(self, cards: Cards) -> tuple[Floats, Floats]:
        """Returns the opponent's chances, counted from the sampled deals and draws that use none of `cards`.

        The first array is the chance of each group of deals. The second is the chance of ending in each
        strength group, by (cards drawn, group of deals, strength group).
        """
        possible = np.flatnonzero(self._masks & sum(1 << card for card in cards) == 0)
        groups, (rows, columns) = self._groups[possible], self._size
        counts = np.bincount(groups, minlength=rows)
        each = 1 / counts[groups]
        endings = np.empty((len(DRAWS), rows * columns), dtype=np.float32)
        for count in DRAWS:
            cells = groups * columns + self._finals[count, possible]
            endings[count] = np.bincount(cells, each, rows * columns)
        return counts / len(possible), endings.reshape(-1, rows, columns)


def _worth(seat: int, theirs: Reaches, own_endings: Floats, choose: Chooser) -> float:
    def in_round(name: str, history: str, values: Floats) -> Floats:
        return choose(f"{name} {history}", values)

    leaf = TREE.after_leaf(seat, theirs.after, TREE.staked)
    finals = TREE.after.values(seat, leaf, partial(in_round, "after"))
    by_keep = as_seen_at_the_draw(seat, finals)[:, :, DRAWN]
    keeps = np.einsum("lskf,kf->kls", by_keep, own_endings)  # Line, seen, keep, final group.
    leaf = TREE.before_leaf(seat, theirs.before, choose(_KEEP, keeps).sum(axis=1))
    return float(TREE.before.values(seat, leaf, partial(in_round, "before")))


def _solutions_moves(solution: Solution, seat: int, deal: Cards) -> Tables:
    group, moves = solution.deal_group(deal), dict(solution.tables)
    for history in TREE.before.choices:
        moves[table_key("before", history)] = moves[table_key("before", history)][:, group]
    counts = solution.tables[DRAW_KEYS[seat]][..., group].reshape(len(DRAWS), len(TREE.before.lines), -1)
    moves[_KEEP] = np.zeros((len(KEEPS), *counts.shape[1:]))
    for count in DRAWS:
        moves[_KEEP][keep_number(deal, solution.keep(deal, count))] = counts[count]
    return moves


def _gain(solution: Solution, seat: int, deal: Cards, chosen_on: Reaches, priced_on: Reaches) -> float:
    own_endings, best = keep_means(deal, WILD, final_group_totals()), {}

    def choose_best(name: str, values: Floats) -> Floats:
        best[name] = np.moveaxis(np.eye(len(values))[values.argmax(axis=0)], -1, 0)
        return np.asarray(values.max(axis=0))

    def priced(moves: Tables) -> float:
        return _worth(seat, priced_on, own_endings, lambda name, values: (moves[name] * values).sum(axis=0))

    _worth(seat, chosen_on, own_endings, choose_best)
    return priced(best) - priced(_solutions_moves(solution, seat, deal))


def real_deck_leak(
    solution: Solution,
    deals: int = DEALS,
    pool: int = POOL,
    progress: Callable[[int], None] = lambda done: None,
    *,
    one_deck: bool = True,
) -> Estimate:
    """Estimates the points a hand that the solution loses to a player who allows for their own cards.

    The solution assumes that the two hands are independent. `one_deck=False` deals them so, as a control, and
    should give about 0.
    """
    rng = np.random.default_rng(0)
    pools, gains = [_Pool(solution, pool, rng) for _ in range(2)], []
    for done in range(deals):
        deal = tuple(rng.choice(PLAIN_DECK, HAND_SIZE, replace=False).tolist())
        samples = [each.without(deal if one_deck else ()) for each in pools]
        by_seat = []
        for seat in (0, 1):
            chosen_on, priced_on = (reaches(TREE, 1 - seat, solution.tables, *each) for each in samples)
            by_seat.append(_gain(solution, seat, deal, chosen_on, priced_on))
        gains.append(np.mean(by_seat))
        progress(done + 1)
    return estimate(np.array(gains))
