"""The strategy cards at hand. The usual ones come with the trainer, and any other is kept once found."""

from functools import cache, lru_cache
from pathlib import Path
from threading import Lock

import msgspec

from engine.cards.rules import Rules, Wild
from engine.odds.goals import AgainstOpponents, Goal
from engine.strategy.card import CardPair, StrategyCard
from engine.strategy.lines import Line, families
from engine.strategy.search import find_cards
from lessons.grading.books import BOOKS_CARD, is_the_books_game

USUAL_CARDS = Path(__file__).with_name("usual-cards.json")
"""The file that `make cards` writes, with the short card and the full one for each `terms_key`."""
_MOST_KEPT = 1000

_FOUND: dict[str, CardPair] = {}
_LOCK, _ONE_AT_A_TIME = Lock(), Lock()

PackedLine = tuple[int, int, int]
"""A line as it is stored: the wild cards held, its family's place among `families`, and its level."""


@lru_cache(maxsize=1024)
def terms_key(rules: Rules, goal: Goal) -> str:
    """Returns the key that a game's strategy cards are filed under. Games that share a key share them."""
    if isinstance(goal, AgainstOpponents):
        return f"{rules.for_shared_tables.code}: {goal.name} against {goal.opponents}"
    rows = ", ".join(f"{row.label} {row.points}" for row in goal.scoring.rows)
    return f"{rules.draw_limit}/{rules.wild}: {rows}"


def packed(card: StrategyCard) -> list[PackedLine]:
    return [(line.held, families(line.held).index(line.family), line.level) for line in card.lines]


@cache
def _usual() -> dict[str, list[list[PackedLine]]]:
    return msgspec.json.decode(USUAL_CARDS.read_bytes(), type=dict[str, list[list[PackedLine]]])


@cache
def _unpacked(key: str, wild: Wild) -> CardPair:
    short, full = (
        StrategyCard(wild, tuple(Line(families(held)[place], level, held) for held, place, level in lines))
        for lines in _usual()[key]
    )
    return CardPair(short, full)


def ready_cards(rules: Rules, goal: Goal) -> CardPair | None:
    """Returns a game's short and full strategy cards if shipped or found earlier, or else None at once."""
    key = terms_key(rules, goal)
    if key not in _usual():
        return _FOUND.get(key)
    short, full = _unpacked(key, rules.wild)
    return CardPair(BOOKS_CARD if is_the_books_game(rules, goal) else short, full)


def cards_for(rules: Rules, goal: Goal) -> CardPair:
    """Returns a game's short and full strategy cards, searching in this thread if they are not ready."""
    if cards := ready_cards(rules, goal):
        return cards
    with _ONE_AT_A_TIME:
        return ready_cards(rules, goal) or shelve(rules, goal, find_cards(rules, goal))


def shelve(rules: Rules, goal: Goal, cards: CardPair) -> CardPair:
    """Keeps a game's strategy cards in memory, and returns them, or those that were kept for it before."""
    with _LOCK:
        if len(_FOUND) == _MOST_KEPT:
            del _FOUND[next(iter(_FOUND))]
        return _FOUND.setdefault(terms_key(rules, goal), cards)
