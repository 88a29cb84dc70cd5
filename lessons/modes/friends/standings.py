"""How a match with friends came out: who won most, and who decided best."""

from collections.abc import Sequence
from fractions import Fraction

from lessons.stored.friends import Player


def by_points(players: Sequence[Player]) -> list[tuple[int, int]]:
    """Lists (place, seat) for everyone who was dealt a hand, the biggest winner first. Ties share a place."""
    nets = {seat: player.net for seat, player in enumerate(players) if player.hands}
    places = {seat: 1 + sum(other > net for other in nets.values()) for seat, net in nets.items()}
    return sorted((place, seat) for seat, place in places.items())


def best_deciders(players: Sequence[Player]) -> list[int]:
    """Lists the seats with the largest share of decisions right without a hint.

    Only those count who were dealt at least half as many hands as anyone, since few decisions prove little.
    """
    most_hands = max((player.hands for player in players if player.is_person), default=0)
    shares = {
        seat: Fraction(player.right, player.decisions)
        for seat, player in enumerate(players)
        if player.right and 2 * player.hands >= most_hands
    }
    return [seat for seat, share in shares.items() if share == max(shares.values())]
