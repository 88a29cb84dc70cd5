"""The 32 ways to keep part of a deal. A keep's number has bit `i` set when card `i` stays."""

from functools import cache
from math import comb

import numpy as np

from engine.cards import HAND_SIZE, Cards
from engine.rules import Rules, Wild
from engine.shapes import Flags, Floats, Ints

KEEPS = range(1 << HAND_SIZE)
PAT = KEEPS[-1]
KEPT: Ints = np.array([number.bit_count() for number in KEEPS])
DRAWS = range(HAND_SIZE + 1)
KEEPS_DRAWING: list[Ints] = [np.flatnonzero(count == HAND_SIZE - KEPT) for count in DRAWS]
"""By the number of cards drawn."""
_PLACES = [[place for place in range(HAND_SIZE) if number >> place & 1] for number in KEEPS]

# Inclusion-exclusion: from hands that contain a subset to hands that hold the keep and no discard.
WITHOUT_DISCARDS: Floats = np.array(
    [[(-1.0) ** (subset ^ keep).bit_count() * (subset & keep == keep) for subset in KEEPS] for keep in KEEPS]
)


def keep_cards(deal: Cards, number: int) -> Cards:
    return tuple([deal[place] for place in _PLACES[number]])


def keep_number(deal: Cards, keep: Cards) -> int:
    return sum(1 << place for place, card in enumerate(deal) if card in keep)


def legal_keeps(deal: Cards, rules: Rules) -> list[int]:
    if rules.allows(()):
        return list(KEEPS)
    return [number for number in KEEPS if rules.allows(keep_cards(deal, number))]


def legal_in_bulk(deals: Ints, rules: Rules) -> Flags:
    """Which keeps of an (n, 5) array of deals are legal, as (32, n)."""
    legal = np.ones((len(KEEPS), len(deals)), dtype=bool)
    legal[0] = rules.allows(())
    alone = np.array([rules.may_keep_alone(card) for card in rules.wild.deck])
    for place in range(HAND_SIZE):
        legal[1 << place] = alone[deals[:, place]]
    return legal


@cache
def draw_counts(wild: Wild) -> Floats:
    """How many different draws each keep has."""
    return np.array([comb(len(wild.deck) - HAND_SIZE, HAND_SIZE - kept) for kept in KEPT], dtype=float)
