"""The cards at hand. The usual ones come with the trainer; any other is searched for in the background."""

import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from subprocess import CalledProcessError
from threading import Lock

from engine.cards import Cards
from engine.goals import AgainstOpponents, Goal
from engine.pauses import step_aside
from engine.rules import Rules, Wild
from engine.strategy.card import CardPair, StrategyCard
from engine.strategy.lines import Line, families
from engine.strategy.search import find_cards
from lessons.grading.books import BOOKS_CARD, is_the_books_game
from lessons.grading.card.apart import POLL_SECONDS, find_cards_apart, stop_unhurried_searches

USUAL_CARDS = Path(__file__).with_name("usual-cards.json")
"""`make cards` writes it: for each `terms_key`, the short card and the full one."""
_MOST_KEPT = 1000
_MOST_WAITING = 4

_BACKGROUND = ThreadPoolExecutor(max_workers=1, thread_name_prefix="card-search")
_FOUND: dict[str, CardPair] = {}
_WAITING: set[str] = set()
_LOCK, _ONE_AT_A_TIME, _ONE_CHILD_AT_A_TIME = Lock(), Lock(), Lock()

PackedLine = tuple[int, int, int]
"""The wild cards held, the family's place among `families`, and the level."""


@lru_cache(maxsize=1024)
def terms_key(rules: Rules, goal: Goal) -> str:
    """The same for games that have the same card."""
    if isinstance(goal, AgainstOpponents):
        return f"{rules.without_suits.code}: {goal.name} against {goal.opponents}"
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
        return ready_cards(rules, goal) or _shelve(terms_key(rules, goal), find_cards(rules, goal))


def wait_for_cards(rules: Rules, goal: Goal, while_waiting: Callable[[], object]) -> CardPair:
    """Gets a page its cards. The search is made in another process, or else here if that fails.

    `while_waiting` is called often. It raises an error once nobody waits, and that drops the search.
    """
    if cards := ready_cards(rules, goal):
        return cards
    step_aside()
    # On a busy machine, a search in the background could take minutes.
    while not _ONE_CHILD_AT_A_TIME.acquire(timeout=POLL_SECONDS):
        while_waiting()
        stop_unhurried_searches()
    try:
        with suppress(CalledProcessError, OSError):
            _search_apart(rules, goal, while_waiting)
    finally:
        _ONE_CHILD_AT_A_TIME.release()
    return cards_for(rules, goal)


def prepare_cards(rules: Rules, goal: Goal) -> None:
    """Begins the search, unless many are waiting, so that the cards are ready for a keep still to be made."""
    key = terms_key(rules, goal)
    with _LOCK:
        if ready_cards(rules, goal) is None and key not in _WAITING and len(_WAITING) < _MOST_WAITING:
            _WAITING.add(key)
            _BACKGROUND.submit(_prepare, key, rules, goal)


def _prepare(key: str, rules: Rules, goal: Goal) -> None:
    """A search that fails or is stopped leaves no card, and the next keep asks again."""
    try:
        with _ONE_CHILD_AT_A_TIME:
            _search_apart(rules, goal, None)
    finally:
        _WAITING.discard(key)


def _search_apart(rules: Rules, goal: Goal, while_waiting: Callable[[], object] | None) -> None:
    if ready_cards(rules, goal) is None:
        _shelve(terms_key(rules, goal), find_cards_apart(rules, goal, while_waiting))


def _shelve(key: str, cards: CardPair) -> CardPair:
    with _LOCK:
        if len(_FOUND) == _MOST_KEPT:
            del _FOUND[next(iter(_FOUND))]
        return _FOUND.setdefault(key, cards)


def follows_a_card(deal: Cards, keep: Cards, rules: Rules, goal: Goal) -> bool:
    cards = ready_cards(rules, goal) or ()
    return any(card.advises(deal, keep) for card in cards)
