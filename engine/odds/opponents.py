"""The model behind the goals with opponents: what a final hand is worth against players who draw sensibly.

Each opponent makes the keep that does best against the rest, and stays to the showdown. The learner's cards
are out of the opponents' deck, but the opponents' are not out of each other's, and suits count as a split.
That makes every figure from here an estimate.
"""

from typing import NamedTuple

import numpy as np

from engine.caching import built_once, latest_built
from engine.cards.card import SUITS
from engine.cards.rules import Rules
from engine.odds.deals import all_deals
from engine.odds.keeps import PAT, STAYS, draw_counts
from engine.odds.removal import Opponent, Removal, Standoff, rank_counts
from engine.odds.shapes import Flags, Floats, Ints, shapes
from engine.odds.worths import Worths

MAX_OPPONENTS = 7
_ROUNDS = 2  # How often the opponents rethink their keeps, each time against the draws of the last.
# Each takes 0.5 MB. With too few, a class that plays by many rules waits for the same ones to be built again.
_TABLES_KEPT = 128
# On these grids, sums over all hands and over all discards are exact, so equal keeps come out exactly equal.
_GRID, _GRID_FOR_DISCARDS = 2.0**24, 2.0**20


class Field(NamedTuple):
    """The opponents to play against: how many, how selective, and how much they pay after the draw."""

    opponents: int
    staying: float = 1.0
    """The share of deals, the best first, with which a player is still there at the draw."""
    last_bet: float = 0.0
    """The extra winnings after the draw of a hand that can't lose, in pots."""

    def value(self, standoff: Standoff) -> Floats:
        """Returns each final hand's worth in pots: its expected share of the pot, plus later winnings.

        Those rise from nothing at a share of 3/4 to all of `last_bet` for a hand that can't lose.
        """
        share = _share(*standoff, self.opponents)
        return np.asarray(share + self.last_bet * np.maximum(0, 4 * share - 3))


@built_once
def strength_order(rules: Rules) -> Ints:
    """Returns each final shape's index among the distinct hand strengths, weakest first."""
    strengths = [final.rank_strength(rules) for final in shapes(rules.wild).finals]
    return np.unique(strengths, return_inverse=True)[1]


def pot_shares(chances: Floats, opponents: int) -> Floats:
    """Returns each strength's expected share of the pot, given an opponent's chance of holding each.

    >>> pot_shares(np.array([0.5, 0.5]), opponents=1).tolist()
    [0.25, 0.75]
    """
    return _share(np.cumsum(chances) - chances, chances, opponents)


def _share(below: Floats, level: Floats, opponents: int) -> Floats:
    # A split is worth as much as a tie settled by lot. In the lot, any number of opponents is as likely to
    # come ahead: those must hold less, and the rest no more.
    shares, all_below = np.ones_like(below), np.ones_like(below)
    for _ in range(opponents):
        all_below = all_below * below
        shares = shares * (below + level) + all_below
    return shares / (opponents + 1)


@latest_built(_TABLES_KEPT)
def worths_against(rules: Rules, field: Field) -> Worths:
    table = shapes(rules.wild)
    removal = Removal(_opponent(rules, field), strength_order(rules), rules.wild)
    values = field.value(removal.standoff())
    ranks = range(len(rank_counts(rules.wild)))
    gains = [field.value(removal.standoff_after_throwing(rank)) - values for rank in ranks]
    # A keep's mean gain is taken over all its draws, even those that hold a discard: it is small already.
    sums = np.column_stack(
        [table.totals(each)[: table.first_final] for each in (np.ones(len(values)), *gains)]
    )
    when_thrown = _on_grid(sums[:, 1:] / sums[:, :1], _GRID_FOR_DISCARDS).astype(np.float32)
    return Worths(rules.wild, table.totals(_on_grid(values, _GRID)), when_thrown)


def _on_grid(values: Floats, grid: float) -> Floats:
    return np.round(values * grid) / grid


def _opponent(rules: Rules, field: Field) -> Opponent:
    """Estimates which final hands an opponent ends with, and which cards they throw on the way.

    The opponent picks the best keeps against hands as dealt, and then again against the hands that result.
    """
    table, deals, order = shapes(rules.wild), all_deals(rules.wild), strength_order(rules)
    as_dealt = deals.subsets[PAT] - table.first_final
    chances = deals.chances * _is_among_the_best(order[as_dealt], deals.chances, field.staying)
    stayers = np.flatnonzero(chances)
    finals = np.bincount(as_dealt, chances, len(order)).astype(float)
    keeps = np.full(len(chances), PAT)
    nothing_thrown = np.zeros((len(rank_counts(rules.wild)), 1))
    for _ in range(_ROUNDS):
        values = field.value(Removal(Opponent(finals, nothing_thrown), order, rules.wild).standoff())
        worths = Worths(rules.wild, table.totals(_on_grid(values, _GRID)))
        keeps[stayers] = deals.best_keeps(worths, rules, stayers)
        finals = deals.final_weights(keeps, chances).clip(min=0.0)
    return Opponent(finals, _thrown(rules, keeps, chances))


def _is_among_the_best(strengths: Ints, chances: Floats, share: float) -> Flags:
    """Says of each deal whether it is among the strongest `share` of all, before the draw."""
    by_strength = np.bincount(strengths, chances)
    stronger = by_strength[::-1].cumsum()[::-1] - by_strength
    return np.asarray(stronger[strengths] < share)


def _thrown(rules: Rules, keeps: Ints, chances: Floats) -> Floats:
    """Returns the mean number of cards of each rank (rows) thrown on the way to each final hand (columns).

    It assumes that a keep can draw its own discards again. That is much quicker, and hardly moves a figure.
    """
    table, deals = shapes(rules.wild), all_deals(rules.wild)
    kept = deals.subsets[keeps, np.arange(len(keeps))]
    per_draw = chances / draw_counts(rules.wild)[keeps]
    cells = (deals.cards // len(SUITS)).astype(np.intp) * table.count + kept[:, None]
    size = len(rank_counts(rules.wild)) * table.count
    by_keep = np.bincount(cells.ravel(), (~STAYS[keeps] * per_draw[:, None]).ravel(), size).astype(float)
    thrown = np.array([table.spread(each) for each in by_keep.reshape(-1, table.count)])
    reached = table.spread(np.bincount(kept, per_draw, table.count).astype(float))
    return np.asarray(np.divide(thrown, reached, out=np.zeros_like(thrown), where=reached > 0))
