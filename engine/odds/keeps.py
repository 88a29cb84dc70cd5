"""The 32 ways to keep part of a deal. A keep's number has bit `i` set when card `i` stays."""

from functools import cache
from math import comb

import numpy as np

from engine.cards.card import HAND_SIZE, Cards
from engine.cards.rules import Rules, Wild
from engine.odds.shapes import Flags, Floats, Ints

KEEPS = range(1 << HAND_SIZE)
PAT = KEEPS[-1]
DRAWS = range(HAND_SIZE + 1)
_PLACES = [[place for place in range(HAND_SIZE) if number >> place & 1] for number in KEEPS]
STAYS: Flags = np.array([[place in places for place in range(HAND_SIZE)] for places in _PLACES])
"""A table by (keep number, place in the deal) of whether that card stays."""
KEPT: Ints = STAYS.sum(axis=1)
DRAWN: Ints = HAND_SIZE - KEPT
KEEPS_DRAWING: list[Ints] = [np.flatnonzero(count == DRAWN) for count in DRAWS]
"""The numbers of the keeps that draw no cards, one card, and so on up to five."""
_ONLY_THIS_CARD = [1 << place for place in range(HAND_SIZE)]
MAY_BE_ILLEGAL = [0, *_ONLY_THIS_CARD]
"""The numbers of the only keeps that a limit on the draw can forbid: those of no card or one."""
_KEEPS_TO_COME = np.array([[PAT - number] for number in KEEPS], dtype=np.uint8)


def _sign(keep: int, subset: int) -> float:
    """Returns whether the hands that contain `subset` are added (1), taken off (-1) or left out (0).

    This is the inclusion-exclusion that counts the hands with all of `keep` and none of its discards.
    """
    holds_keep = subset & keep == keep
    discards = (subset & ~keep).bit_count()
    return (-1.0) ** discards if holds_keep else 0.0


WITHOUT_DISCARDS: Floats = np.array([[_sign(keep, subset) for subset in KEEPS] for keep in KEEPS])
"""Turns sums over the hands that contain each subset of a deal into sums over each keep's draws.

It is a (keep, subset) matrix, which uses inclusion-exclusion to leave out the hands that hold a discard.
"""


def keep_cards(deal: Cards, number: int) -> Cards:
    """Returns the cards that a keep's number stands for. The lowest bit is the first card.

    >>> keep_cards((10, 20, 30, 40, 50), 0b00101)
    (10, 30)
    """
    return tuple([deal[place] for place in _PLACES[number]])


def keep_number(deal: Cards, keep: Cards) -> int:
    return sum(1 << place for place, card in enumerate(deal) if card in keep)


def legal_keeps(deal: Cards, rules: Rules) -> list[int]:
    if not rules.limits_draw:
        return list(KEEPS)
    return [number for number in KEEPS if rules.allows(keep_cards(deal, number))]


def legal_in_bulk(deals: Ints, rules: Rules) -> Flags:
    """Says whether the draw limit allows each of the 32 keeps (rows) of each of n deals (columns)."""
    legal = np.ones((len(KEEPS), len(deals)), dtype=bool)
    legal[0] = rules.allows(())
    legal[_ONLY_THIS_CARD] = _may_keep_alone(rules).take(deals.T)
    return legal


@cache
def _may_keep_alone(rules: Rules) -> Flags:
    return np.array([rules.may_keep_alone(card) for card in rules.wild.deck])


def first_best(values: Floats) -> Ints:
    """Returns the row of the highest value in each column of a (32, n) array; of equals, the first.

    It is four times as fast as `values.argmax(axis=0)`, for which NumPy would transpose a copy.
    """
    from_the_end = ((values == values.max(axis=0)) * _KEEPS_TO_COME).max(axis=0)
    return np.asarray(PAT - from_the_end, dtype=np.intp)


@cache
def draw_counts(wild: Wild) -> Floats:
    """Returns the number of different draws to each of the 32 keeps."""
    return np.array([comb(len(wild.deck) - HAND_SIZE, drawn) for drawn in DRAWN], dtype=float)
