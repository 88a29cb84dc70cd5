"""Searches for the strategy cards that don't come with the trainer.

Each search runs in a child process. In a thread it would hold the interpreter, and slow everyone's answers.
"""

import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path
from threading import Lock

from engine.cards.rules import Rules
from engine.odds.goals import Goal
from lessons.grading.card.shelf import ready_cards, shelve, terms_key

# A process pool would fail: its workers import `__main__` again, which Streamlit has made the app's script.
_CHILD = """
import pickle, sys
from engine.strategy.search import find_cards
pickle.dump(find_cards(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
"""
_FOLDER_OF_THE_PACKAGES = Path(__file__).parents[2]
_POLL_SECONDS = 0.05
_MOST_QUEUED_AHEAD = 4

# Two queues, so that a page never waits behind searches that nobody has asked for yet.
_for_pages, _ahead = ThreadPoolExecutor(1, "card-search"), ThreadPoolExecutor(1, "card-search-ahead")
_queued_ahead: dict[str, Future[None]] = {}
_queuing = Lock()


def wait_for_cards(rules: Rules, goal: Goal, while_waiting: Callable[[], object]) -> None:
    """Waits until the search for these cards has ended. If it fails, `cards_for` still finds them.

    `while_waiting` is called often. Once it raises an error, a search that has not begun is dropped.
    """
    if ready_cards(rules, goal):
        return
    search = _for_pages.submit(_search, rules, goal)
    try:
        while not wait([search], _POLL_SECONDS).done:
            while_waiting()
    finally:
        search.cancel()


def prepare_cards(rules: Rules, goal: Goal) -> None:
    """Queues a search for these strategy cards ahead of need, unless they are ready or the queue is full."""
    if ready_cards(rules, goal):
        return
    key = terms_key(rules, goal)
    with _queuing:
        if key not in _queued_ahead and len(_queued_ahead) < _MOST_QUEUED_AHEAD:
            _queued_ahead[key] = search = _ahead.submit(_search, rules, goal)
            search.add_done_callback(lambda _: _queued_ahead.pop(key))


def _search(rules: Rules, goal: Goal) -> None:
    if ready_cards(rules, goal) is None:
        asked = pickle.dumps((rules, goal))
        found = subprocess.check_output(
            [sys.executable, "-c", _CHILD], input=asked, cwd=_FOLDER_OF_THE_PACKAGES
        )
        shelve(rules, goal, pickle.loads(found))
