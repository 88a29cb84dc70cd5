"""A goal's values, summed so that all 32 keeps of a deal can be priced with a few look-ups."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cards.card import SUITS
from engine.cards.rules import Wild
from engine.odds.keeps import KEEPS, STAYS, WITHOUT_DISCARDS, draw_counts
from engine.odds.shapes import Floats

# Every pair of a keep and a place in the deal that it throws, and a matrix that adds those up by keep.
_KEEP, _PLACE = np.nonzero(~STAYS)
_BY_KEEP = (np.array(KEEPS)[:, None] == _KEEP).astype(np.float32)


class Worths(NamedTuple):
    wild: Wild
    totals: Floats
    """The sum of the goal's values, for each shape, over all final hands that contain it."""
    when_thrown: NDArray[np.float32] | None = None
    """What a keep gains because no opponent can get a card that it throws, by (keep's shape, rank).

    It is None for a goal without opponents.
    """

    def of_keeps(self, deals: NDArray[Any], subsets: NDArray[Any]) -> Floats:
        """Returns the mean value of each of the 32 keeps (rows) of each deal (columns), legal or not.

        `deals` is an (n, 5) array of cards, and `subsets` is what `Shapes.of_many_subsets` returns for it.
        """
        # No number is out of range, and to clip them is quicker than to check.
        values: Floats = WITHOUT_DISCARDS @ self.totals.take(subsets, mode="clip")
        values /= draw_counts(self.wild)[:, None]
        if self.when_thrown is not None:
            ranks = deals.T // len(SUITS)
            rows = subsets.take(_KEEP, axis=0).astype(np.int32) * self.when_thrown.shape[1]
            values += _BY_KEEP @ self.when_thrown.take(rows + ranks.take(_PLACE, axis=0), mode="clip")
        return values
