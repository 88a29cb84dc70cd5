"""A slow, plain evaluator that shares no code with the engine's."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement

BY_COUNTS = {(5,): 10, (4, 1): 7, (3, 2): 6, (3, 1, 1): 3, (2, 2, 1): 2, (2, 1, 1, 1): 1}


def natural(ranks, suited):
    groups = sorted(Counter(ranks).items(), key=lambda group: group[::-1], reverse=True)
    order = tuple(rank for rank, count in groups for _ in range(count))
    if len(groups) < 5:
        return BY_COUNTS[tuple(count for _, count in groups)], order
    if order == (14, 5, 4, 3, 2):
        return (8 if suited else 4), (5, 4, 3, 2, 14)
    if order[0] - order[4] == 4:
        return (8 + (order[0] == 14) if suited else 4), order
    return (5 if suited else 0), order


@cache
def best(ranks, suited, wild):
    """Tries every rank for every wild card."""
    options = []
    for fill in combinations_with_replacement(range(2, 15), 5 - len(ranks)):
        value = natural(ranks + fill, suited)
        only_ace = wild == "ace-joker" or (wild == "bug" and value[0] not in (4, 5, 8, 9))
        if not only_ace or fill in ((), (14,)):
            options.append(value)
    return max(options)


def value(hand, wild="none"):
    """(category number, ranks in order)."""
    plain = [card for card in hand if card != 52 and not (wild == "deuces" and card < 4)]
    return best(tuple(sorted(card // 4 + 2 for card in plain)), len({card % 4 for card in plain}) == 1, wild)
