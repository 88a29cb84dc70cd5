"""Easy makes beginners' errors: it misjudges hands, keeps a kicker, and chases."""

from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from engine.cards.card import HAND_SIZE, SUITS, suit_of
from engine.cards.names import a_hand
from engine.cards.ranking import Category, arranged, core_size, made
from engine.odds.keeps import DRAWS
from engine.odds.shapes import Flags, Floats, Ints
from engine.players.choice import Choice
from engine.players.judging import judged, one_card_draw
from engine.table.hand import View, draw
from engine.table.play import Phase

KICKER_RATE = 0.6
"""The chance that Easy keeps a spare card beside a pair or three of a kind."""
MISJUDGES_BY = 0.1
"""The standard deviation of Easy's error about a hand's worth."""
# The same bars from every seat, whatever the pot offers: to call, to open, to raise.
CALLS, OPENS, RAISES = 0.38, 0.68, 0.92


class _Habit(NamedTuple):
    kept: int
    share: float
    """The share of the category's deals that are played this way, leaving out those that chase a draw."""
    reason: str


_CHASE = _Habit(4, 1.0, "Just one card from a big hand. It could come!")
# The cards decide between these two, so their shares are rough counts.
_THREE_SUITED = _Habit(3, 0.33, "Three of a suit: that's nearly a flush.")
_TWO_HIGHEST = _Habit(2, 0.67, "I'll hold my two highest cards.")


@cache
def _habits(category: Category) -> tuple[_Habit, ...]:
    if category == Category.HIGH_CARD:
        return _THREE_SUITED, _TWO_HIGHEST
    plain = _Habit(core_size(category), 1.0, "I'm keeping {hand}.")
    if category in (Category.ONE_PAIR, Category.THREE_OF_A_KIND):
        kicker = _Habit(plain.kept + 1, KICKER_RATE, "I'll keep my best spare card too. It might pair up.")
        return kicker, plain._replace(share=1 - KICKER_RATE)
    return (plain,)


def chases(category: Ints | Category, draw_chance: Floats | float) -> Flags | bool:
    """Says whether Easy draws one to a straight or flush, as it does with no pair and any chance to hit."""
    return (category == Category.HIGH_CARD) & (draw_chance > 0)


def draw_shares(categories: Ints, chasing: Flags) -> Floats:
    """Returns how often Easy draws each number of cards to each of n deals, as (6, n)."""

    def by_count(habits: tuple[_Habit, ...]) -> Floats:
        return np.bincount(
            [HAND_SIZE - habit.kept for habit in habits], [habit.share for habit in habits], len(DRAWS)
        ).astype(float)

    usual = np.array([by_count(_habits(category)) for category in Category])
    return np.where(chasing[:, None], by_count((_CHASE,)), usual[categories]).T


def easy(view: View, rng: Random) -> Choice:
    if view.play.phase == Phase.DRAW:
        return _draw(view, rng)
    options, held = view.options(), a_hand(view.cards, view.rules)
    felt = judged(view).worth + rng.gauss(0, MISJUDGES_BY)
    if felt >= (RAISES if options.to_call else OPENS) and not options.why_no_bet:
        return Choice(options.bet, f"I have {held}. That must be the best hand!")
    if not options.to_call:
        return Choice(options.stay, f"I have {held}. Let's see what happens.")
    if felt >= CALLS:
        hope = "I might get lucky" if view.play.phase == Phase.BEFORE else "I want to see your cards"
        return Choice(options.stay, f"I have {held}, and {hope}.")
    return Choice(options.give_up, f"I don't like the look of {held}.")


def _draw(view: View, rng: Random) -> Choice:
    wild = view.rules.wild
    cards, category = arranged(view.cards, wild), made(view.cards, wild).category
    four, chance = one_card_draw(cards, wild)
    if chases(category, chance):
        return Choice(draw(four), _CHASE.reason)
    if category == Category.HIGH_CARD:
        for suit in SUITS:
            suited = tuple(card for card in cards if suit_of(card) == suit)
            if len(suited) == _THREE_SUITED.kept:
                return Choice(draw(suited), _THREE_SUITED.reason)
        return Choice(draw(cards[: _TWO_HIGHEST.kept]), _TWO_HIGHEST.reason)
    habit, *others = _habits(category)
    if others and rng.random() >= habit.share:
        habit = others[0]
    return Choice(draw(cards[: habit.kept]), habit.reason.format(hand=a_hand(cards, view.rules)))
