"""How the computer players draw. Each draws the same way in every hand, so that the coach can read it."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

import numpy as np

from engine.cards.card import HAND_SIZE, SUITS, suit_of
from engine.cards.names import a_hand
from engine.cards.ranking import Category, arranged, core_size, made
from engine.odds.keeps import DRAWS
from engine.odds.shapes import Flags, Floats, Ints
from engine.players.choice import Choice
from engine.players.judging import one_card_draw, promise, winning_keep
from engine.players.level import Level
from engine.table.hand import View, draw

KICKER_RATE = 0.6
"""The chance that a beginner keeps a spare card beside a pair or three of a kind."""
DRAWS_AS_AGAINST = 2
"""A player who has paid to draw is stronger than average, so a sound keep is the best against two."""
PAIR_AND_KICKER = 3
_KICKER_REASON = "I'll keep my best spare card too. It might pair up."


class Manner(Enum):
    SOUND = auto()
    KICKERS = auto()
    """Draws like `SOUND`, but keeps a kicker beside every pair."""
    BEGINNER = auto()


def manner_of(level: Level) -> Manner:
    return {Level.EASY: Manner.BEGINNER, Level.KICKER: Manner.KICKERS}.get(level, Manner.SOUND)


def draw_as(manner: Manner, view: View, rng: Random) -> Choice:
    if manner == Manner.BEGINNER:
        return _beginners_draw(view, rng)
    wild = view.rules.wild
    if manner == Manner.KICKERS and made(view.cards, wild).category == Category.ONE_PAIR:
        return Choice(draw(arranged(view.cards, wild)[:PAIR_AND_KICKER]), _KICKER_REASON)
    return _sound_draw(view)


def _sound_draw(view: View) -> Choice:
    """Picks the keep that wins most often, and gives the reason.

    With betting, a weak hand that has eight outs or more to a straight or better draws one card instead.
    """
    has_betting = view.play.pot > 0
    if has_betting and promise(view.cards, view.rules).drawing:
        keep, chance = one_card_draw(view.cards, view.rules.wild)
        return Choice(draw(keep), f"I want a big hand, and this draw hits {chance:.0%} of the time.")
    keep = winning_keep(view.cards, view.rules, DRAWS_AS_AGAINST if has_betting else len(view.opponents))
    if len(keep) == len(view.cards):
        return Choice(draw(keep), f"No draw would do better than {a_hand(view.cards, view.rules)}.")
    return Choice(draw(keep), "Of all the keeps in this hand, this one wins most often.")


class _Habit(NamedTuple):
    kept: int
    share: float
    """The share of the category's deals that are played this way, leaving out those that chase a draw."""
    reason: str


# The cards decide between these two, so their shares are rough counts.
_THREE_SUITED = _Habit(3, 0.33, "Three of a suit: that's nearly a flush.")
_TWO_HIGHEST = _Habit(2, 0.67, "I'll hold my two highest cards.")


def _habits(category: Category) -> tuple[_Habit, ...]:
    if category == Category.HIGH_CARD:
        return _THREE_SUITED, _TWO_HIGHEST
    plain = _Habit(core_size(category), 1.0, "I'm keeping {hand}.")
    if category in (Category.ONE_PAIR, Category.THREE_OF_A_KIND):
        kicker = _Habit(plain.kept + 1, KICKER_RATE, _KICKER_REASON)
        return kicker, plain._replace(share=1 - KICKER_RATE)
    return (plain,)


def chases(category: Ints | Category, draw_chance: Floats | float) -> Flags | bool:
    """Says whether a beginner draws one to a straight or flush. They do with no pair and any outs at all."""
    return (category == Category.HIGH_CARD) & (draw_chance > 0)


def beginners_counts(categories: Ints, chasing: Flags) -> Floats:
    """Returns the chance that a beginner draws 0 to 5 cards (rows) to each deal (columns).

    `categories` is each deal's category, and `chasing` marks those that draw one to a straight or flush.
    """
    usual = np.zeros((len(DRAWS), len(Category)))
    for category in Category:
        for habit in _habits(category):
            usual[HAND_SIZE - habit.kept, category] = habit.share
    one_card = np.equal(DRAWS, 1)[:, None]
    return np.where(chasing, one_card, usual[:, categories])


def _beginners_draw(view: View, rng: Random) -> Choice:
    wild = view.rules.wild
    cards, category = arranged(view.cards, wild), made(view.cards, wild).category
    four, chance = one_card_draw(cards, wild)
    if chases(category, chance):
        return Choice(draw(four), "Just one card from a big hand. It could come!")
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
