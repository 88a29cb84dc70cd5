"""Main and side pots, and how winners share them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from engine.errors import Illegal


class Pot(NamedTuple):
    amount: int
    players: tuple[int, ...]
    """The positions that can win it."""

    def shares(self, winners: Collection[int]) -> dict[int, int]:
        """Splits the pot among the winners, by position. Odd chips go one each, from the dealer's left."""
        if not winners or not set(winners) <= set(self.players):
            raise Illegal("Each pot needs a winner from among the players who are in it.")
        takers = sorted(set(winners))
        each, odd = divmod(self.amount, len(takers))
        return {place: each + 1 if place in takers[:odd] else each for place in takers}


def build_pots(paid: Sequence[int], live: Collection[int], carried: int = 0) -> list[Pot]:
    """Returns the main pot and then any side pots, from what each position has paid.

    A side pot starts only where a player in `live` paid less than another. `carried` goes to the main pot.

    >>> build_pots(paid=(10, 30, 30, 5), live=(0, 1, 2))
    [Pot(amount=35, players=(0, 1, 2)), Pot(amount=40, players=(1, 2))]
    """
    levels = sorted({paid[place] for place in live})
    pots, taken = [], 0
    for level in levels:
        # The last pot takes all that is left, since a player who folded may have paid more.
        staked = sum(paid) if level == levels[-1] else sum(min(amount, level) for amount in paid)
        reach = carried + staked
        pots.append(Pot(reach - taken, tuple(place for place in sorted(live) if paid[place] >= level)))
        taken = reach
    return pots
