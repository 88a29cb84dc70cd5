"""Searches for cards in a process of its own. In a thread, the search would slow everyone's answers."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE

from engine.goals import Goal
from engine.rules import Rules
from engine.strategy.card import CardPair
from engine.strategy.search import find_cards

_FOLDER_OF_THE_PACKAGES = Path(__file__).parents[__name__.count(".")]
POLL_SECONDS = 0.05
_LOWEST_PRIORITY = 19
_URGENT = "--urgent"
_UNHURRIED: set[subprocess.Popen[bytes]] = set()


def find_cards_apart(rules: Rules, goal: Goal, while_waiting: Callable[[], object] | None = None) -> CardPair:
    """Searches in a child process. `while_waiting` is called often, and can end it by raising an error.

    A search that nobody waits for gets only the time that nothing else wants, and may be stopped.
    """
    urgent = while_waiting is not None
    command = [sys.executable, "-m", __name__, *([_URGENT] if urgent else [])]
    with subprocess.Popen(
        command, stdin=PIPE, stdout=PIPE, stderr=PIPE, cwd=_FOLDER_OF_THE_PACKAGES
    ) as child:
        if not urgent:
            _UNHURRIED.add(child)
        try:
            found, complaint = _answer_of(child, pickle.dumps((rules, goal)), while_waiting)
        finally:
            child.kill()
            _UNHURRIED.discard(child)
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, command, stderr=complaint)
    cards: CardPair = pickle.loads(found)
    return cards


def _answer_of(
    child: subprocess.Popen[bytes], question: bytes | None, while_waiting: Callable[[], object] | None
) -> tuple[bytes, bytes]:
    while True:
        try:
            return child.communicate(question, timeout=POLL_SECONDS if while_waiting else None)
        except subprocess.TimeoutExpired:
            question = None  # It is sent only once.
        if while_waiting:
            while_waiting()


def stop_unhurried_searches() -> None:
    for child in _UNHURRIED.copy():
        child.kill()


def _give_way() -> None:
    if sys.platform != "win32":
        os.nice(_LOWEST_PRIORITY)
    if sys.platform == "linux":
        # However nice it is, a process keeps its core for a moment when one of the server's threads wakes.
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


if __name__ == "__main__":
    if _URGENT not in sys.argv:
        _give_way()
    pickle.dump(find_cards(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
