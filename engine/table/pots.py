"""Main and side pots, and how winners share them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from engine.errors import Illegal


class Pot(NamedTuple):
    amount: int
    players: tuple[int, ...]
    """The positions that can win it."""

    def shares(self, winners: Collection[int]) -> dict[int, int]:
        """Odd chips go one each, clockwise from the dealer."""
        if not winners or not set(winners) <= set(self.players):
            raise Illegal("Each pot needs a winner from among the players who are in it.")
        each, odd = divmod(self.amount, len(set(winners)))
        return {place: each + (order < odd) for order, place in enumerate(sorted(set(winners)))}


def build_pots(paid: Sequence[int], live: Collection[int], carried: int = 0) -> list[Pot]:
    """The main pot first. Only live players' stakes divide pots; folded chips just fill them."""
    levels = sorted({paid[place] for place in live})
    pots, taken = [], -carried
    for level in levels:
        reach = sum(paid) if level == levels[-1] else sum(min(amount, level) for amount in paid)
        pots.append(Pot(reach - taken, tuple(place for place in sorted(live) if paid[place] >= level)))
        taken = reach
    return pots
