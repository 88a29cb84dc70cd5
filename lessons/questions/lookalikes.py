"""New cards that pose the same problem as some old ones: other suits, and ranks nudged a little."""

from bisect import bisect
from collections.abc import Callable, Hashable, Sequence
from random import Random

from engine.cards.card import ACE, JOKER, RANKS, SUITS, Card, Cards, make_card, rank_of, suit_of
from engine.cards.rules import Wild

Hands = tuple[Cards, ...]
Bands = Sequence[int]
"""The ranks at which a new band of ranks begins. A card's rank is only ever changed within its band."""

ACES_APART: Bands = (ACE,)
_NUDGES = 40
_STEPS = (-2, -1, 1, 2)


def lookalike(
    hands: Hands,
    traits: Callable[[Hands], Hashable],
    bands: Bands,
    wild: Wild,
    rng: Random,
    *,
    apart: bool = False,
) -> Hands:
    """Returns hands like these, with the suits swapped round and the ranks shifted a little at random.

    Each change is kept only if the hands' `traits` stay the same, and no rank leaves its band. A card that is
    in several of the hands changes alike in all, unless they may move `apart`.
    """
    wanted = traits(hands)
    if traits(other := resuited(hands, rng)) == wanted:
        hands = other
    for _ in range(_NUDGES):
        moving = rng.sample(range(len(hands)), rng.randint(1, len(hands))) if apart else range(len(hands))
        change = _nudge([card for place in moving for card in hands[place]], bands, wild, rng)
        other = tuple(
            tuple(change.get(card, card) for card in hand) if place in moving else hand
            for place, hand in enumerate(hands)
        )
        if change and traits(other) == wanted:
            hands = other
    return hands


def resuited(hands: Hands, rng: Random) -> Hands:
    suits = rng.sample(SUITS, len(SUITS))
    return tuple(
        tuple(card if card == JOKER else make_card(rank_of(card), suits[suit_of(card)]) for card in hand)
        for hand in hands
    )


def _nudge(cards: list[Card], bands: Bands, wild: Wild, rng: Random) -> dict[Card, Card]:
    """Shifts a random run of the cards' ranks by one or two, and returns the new card for each that moved.

    The result is empty if a rank would leave its band, meet or pass another, or become wild.
    """
    naturals = [card for card in cards if card not in wild.cards]
    ranks = sorted(set(map(rank_of, naturals)))
    first, last = sorted(rng.choices(range(len(ranks)), k=2))
    step, moving = rng.choice(_STEPS), ranks[first : last + 1]
    after = [rank + step if rank in moving else rank for rank in ranks]
    stays_in_band = all(
        rank + step in RANKS and bisect(bands, rank) == bisect(bands, rank + step) for rank in moving
    )
    if not stays_in_band or after != sorted(set(after)):
        return {}
    change = {
        card: make_card(rank_of(card) + step, suit_of(card)) for card in naturals if rank_of(card) in moving
    }
    return {} if any(card in wild.cards for card in change.values()) else change
