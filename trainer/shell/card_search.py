"""Searches for the strategy cards that don't come with the trainer.

Each search runs in a child process. In a thread it would hold the interpreter, and slow everyone's answers.
"""

import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from threading import Semaphore

from engine.cards.rules import Rules
from engine.odds.goals import Goal
from lessons.grading.card.shelf import ready_cards, shelve

# A process pool would fail: its workers import `__main__` again, which Streamlit has made the app's script.
_CHILD = """
import os, pickle, sys
if hasattr(os, "nice"):
    os.nice(19)  # Other learners' moves come first.
from engine.strategy.search import find_cards
pickle.dump(find_cards(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
"""
_FOLDER_OF_THE_PACKAGES = Path(__file__).parents[2]
_POLL_SECONDS = 0.05

_searches = ThreadPoolExecutor(1, "card-search")
# Only one search is queued ahead of need, so that a page never waits behind many that nobody asked for.
_ahead = Semaphore(1)


def wait_for_cards(rules: Rules, goal: Goal, while_waiting: Callable[[], object]) -> None:
    """Searches for the strategy cards for these rules and goal, unless they are ready, and waits for it.

    `while_waiting` is called often. If it raises, a search that has not begun is dropped. If the search
    fails, `cards_for` will still find the cards.
    """
    if ready_cards(rules, goal):
        return
    search = _searches.submit(_search, rules, goal)
    try:
        while not wait([search], _POLL_SECONDS).done:
            while_waiting()
    finally:
        search.cancel()


def prepare_cards(rules: Rules, goal: Goal) -> None:
    """Starts finding these strategy cards in the background, unless they are ready or others are queued."""
    if ready_cards(rules, goal) is None and _ahead.acquire(blocking=False):
        _searches.submit(_search, rules, goal).add_done_callback(lambda _: _ahead.release())


def _search(rules: Rules, goal: Goal) -> None:
    if ready_cards(rules, goal) is None:
        found = subprocess.check_output(
            [sys.executable, "-c", _CHILD],
            input=pickle.dumps((rules, goal)),
            cwd=_FOLDER_OF_THE_PACKAGES,
            stderr=subprocess.DEVNULL,  # Or stopping the trainer would print the child's traceback.
        )
        shelve(rules, goal, pickle.loads(found))
