"""The strategy cards at hand. The usual ones come with the trainer, and any other is kept once found."""

import json
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock

from engine.cards.card import Cards
from engine.cards.rules import Rules, Wild
from engine.odds.goals import AgainstOpponents, Goal
from engine.strategy.card import CardPair, StrategyCard
from engine.strategy.lines import Line, families
from engine.strategy.search import find_cards
from lessons.grading.books import BOOKS_CARD, is_the_books_game

USUAL_CARDS = Path(__file__).with_name("usual-cards.json")
"""`make cards` writes it: for each `terms_key`, the short card and the full one."""
_MOST_KEPT = 1000

_FOUND: dict[str, CardPair] = {}
_LOCK, _ONE_AT_A_TIME = Lock(), Lock()

PackedLine = tuple[int, int, int]
"""The wild cards held, the family's place among `families`, and the level."""


@lru_cache(maxsize=1024)
def terms_key(rules: Rules, goal: Goal) -> str:
    """The same for games that have the same card."""
    if isinstance(goal, AgainstOpponents):
        return f"{rules.for_shared_tables.code}: {goal.name} against {goal.opponents}"
    rows = ", ".join(f"{row.label} {row.points}" for row in goal.scoring.rows)
    return f"{rules.draw_limit}/{rules.wild}: {rows}"


def packed(card: StrategyCard) -> list[PackedLine]:
    return [(line.held, families(line.held).index(line.family), line.level) for line in card.lines]


@cache
def _usual() -> dict[str, list[list[PackedLine]]]:
    usual: dict[str, list[list[PackedLine]]] = json.loads(USUAL_CARDS.read_bytes())
    return usual


@cache
def _unpacked(key: str, wild: Wild) -> CardPair:
    short, full = (
        StrategyCard(wild, tuple(Line(families(held)[place], level, held) for held, place, level in lines))
        for lines in _usual()[key]
    )
    return CardPair(short, full)


def ready_cards(rules: Rules, goal: Goal) -> CardPair | None:
    """It never waits."""
    key = terms_key(rules, goal)
    if key in _usual():
        cards = _unpacked(key, rules.wild)
        return cards._replace(short=BOOKS_CARD) if is_the_books_game(rules, goal) else cards
    return _FOUND.get(key)


def cards_for(rules: Rules, goal: Goal) -> CardPair:
    """If there must be a search, it is made here and now."""
    if cards := ready_cards(rules, goal):
        return cards
    with _ONE_AT_A_TIME:
        return ready_cards(rules, goal) or shelve(rules, goal, find_cards(rules, goal))


def shelve(rules: Rules, goal: Goal, cards: CardPair) -> CardPair:
    with _LOCK:
        if len(_FOUND) == _MOST_KEPT:
            del _FOUND[next(iter(_FOUND))]
        return _FOUND.setdefault(terms_key(rules, goal), cards)


def follows_a_card(deal: Cards, keep: Cards, rules: Rules, goal: Goal) -> bool:
    cards = ready_cards(rules, goal) or ()
    return any(card.advises(deal, keep) for card in cards)
