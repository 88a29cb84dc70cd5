"""Plays computer players against each other, in hands from fresh stacks."""

from collections.abc import Callable, Sequence
from math import ceil
from random import Random

import numpy as np

from engine.cards.card import shuffled
from engine.cards.rules import Rules
from engine.players.choice import Player
from engine.sampling import Estimate, estimate
from engine.table.hand import Hand
from engine.table.match import STARTING_POINTS
from engine.table.stakes import POINT_ROUNDS, Stakes

# With fewer, the normal approximation behind the interval fails.
_FEWEST_DEALS = 50


def play_out(hand: Hand, players: Sequence[Player], rng: Random) -> Hand:
    while (place := hand.play.actor) is not None:
        hand = hand.apply(players[place](hand.view(place), rng).action)
    return hand


def deals_for(hands: int, players: int) -> int:
    return max(_FEWEST_DEALS, ceil(hands / players))


def play_many_hands(
    players: Sequence[Player],
    hands: int,
    rules: Rules,
    rng: Random,
    progress: Callable[[int], None] = lambda done: None,
    stakes: Stakes = POINT_ROUNDS,
) -> list[Estimate]:
    """Plays about `hands` hands, and returns each player's mean points a hand, with its 95% interval.

    Each deal is played in every rotation of the seats, to cut down luck. There are at least 50 deals.
    """
    count = len(players)
    won = np.zeros((deals_for(hands, count), count))
    for number, row in enumerate(won):
        deck, spare = shuffled(rules.wild.deck, rng), shuffled(rules.wild.deck, rng)
        start = Hand.deal(rules, stakes, (STARTING_POINTS,) * count, deck, spare)
        for turn in range(count):
            seated = [(place + turn) % count for place in range(count)]
            stacks = play_out(start, [players[each] for each in seated], rng).stacks
            row[seated] += [(stack - STARTING_POINTS) / count for stack in stacks]
        progress((number + 1) * count)
    return [estimate(each) for each in won.T]
