"""Settles up an evening: who gives how many chips to whom, in few transfers."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

# Each player doubles the search for the fewest transfers. Unsearched, n players need n - 1 at worst.
_MOST_SEARCHED = 12


class Transfer(NamedTuple):
    giver: int
    taker: int
    chips: int


def transfers(nets: Sequence[int]) -> list[Transfer]:
    """Returns who pays whom to settle up, largest payment first. `nets` is each player's win or loss.

    The nets must sum to 0. Players whose nets cancel out settle among themselves, which saves payments.

    >>> [tuple(each) for each in transfers([-30, 30, -5, -20, 25])]
    [(0, 1, 30), (3, 4, 20), (2, 4, 5)]
    """
    owing = [player for player, net in enumerate(nets) if net]
    groups = _most_groups(owing, nets) if len(owing) <= _MOST_SEARCHED else [owing]
    found = [each for group in groups for each in _largest_first({player: nets[player] for player in group})]
    return sorted(found, key=lambda each: -each.chips)


def _most_groups(players: Sequence[int], nets: Sequence[int]) -> list[list[int]]:
    """Splits the players into as many groups as possible whose nets each add up to 0."""

    @cache
    def best_order(some: frozenset[int]) -> tuple[int, tuple[int, ...]]:
        if not some:
            return 0, ()
        (zeros, order), last = max((best_order(some - {each}), each) for each in some)
        return zeros + (sum(nets[each] for each in some) == 0), (*order, last)

    groups: list[list[int]] = [[]]
    for player in best_order(frozenset(players))[1]:
        groups[-1].append(player)
        if sum(nets[each] for each in groups[-1]) == 0:
            groups.append([])
    return groups[:-1]


def _largest_first(nets: dict[int, int]) -> list[Transfer]:
    found = []
    while min(nets.values()) < 0 < max(nets.values()):
        giver, taker = min(nets, key=nets.__getitem__), max(nets, key=nets.__getitem__)
        found.append(Transfer(giver, taker, chips := min(-nets[giver], nets[taker])))
        nets[giver] += chips
        nets[taker] -= chips
    return found
