"""The cards that a word stands for. Links rest on them, so nothing here may ever deal differently."""

import hashlib
from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from typing import TypeVar

from engine.cards.card import HAND_SIZE, Cards, without
from engine.cards.rules import Wild
from lessons.grading.dilemmas import WILD_CARD, dilemma_of
from lessons.stored.challenges import ANY_DEAL, TRICKY, Challenge

T = TypeVar("T")

# The keys are spelled out, so that a new dilemma does not change the mix.
_MIX = (
    "kicker", "nothing", "pair-or-flush", "pair-or-straight", "gutshot", "flush-draw", "open-straight",
    "flush-or-straight", "two-pair", "trips",
)  # fmt: skip


def picked(among: Sequence[T], number: int, label: str) -> tuple[T, ...]:
    """Picks `number` items in an order that depends only on the label.

    The label's SHA-256 is divided again and again by how many items are left. Each remainder picks one.
    """
    left, chosen = list(among), []
    rest = int.from_bytes(hashlib.sha256(label.encode()).digest(), "big")
    for _ in range(number):
        rest, place = divmod(rest, len(left))
        chosen.append(left.pop(place))
    return tuple(chosen)


@lru_cache(maxsize=128)
def challenge_hands(challenge: Challenge) -> tuple[Cards, ...]:
    """Returns the cards for each hand: the deal, and in hand practice five more to draw from."""
    word, wild = challenge.word, challenge.rules.value.wild
    hands = [codes.value for codes in challenge.hands] or [
        _deal(f"{word}:{number}", theme, wild) for number, theme in enumerate(_themes(challenge))
    ]
    if challenge.mode == "quiz":
        return tuple(hand[:HAND_SIZE] for hand in hands)
    return tuple(
        hand
        if hand[HAND_SIZE:]
        else hand + picked(without(wild.deck, hand), HAND_SIZE, f"{word}:{number}:draw")
        for number, hand in enumerate(hands)
    )


def _themes(challenge: Challenge) -> list[str]:
    if challenge.theme != TRICKY:
        return [challenge.theme] * challenge.length
    mix = (*_MIX, WILD_CARD.key) if challenge.rules.value.wild.cards else _MIX
    in_turn = picked(mix, len(mix), f"{challenge.word}:themes")
    return [in_turn[number % len(mix)] for number in range(challenge.length)]


def _deal(label: str, theme: str, wild: Wild) -> Cards:
    """Returns a deal that depends only on the arguments, and poses the dilemma whose key is `theme`.

    If the theme is `ANY_DEAL`, any deal will do.
    """
    deals = (picked(wild.deck, HAND_SIZE, f"{label}:{attempt}") for attempt in count())
    return next(deal for deal in deals if theme in (ANY_DEAL, dilemma_of(deal, wild).key))
