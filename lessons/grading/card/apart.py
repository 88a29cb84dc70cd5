"""Searches for cards in a process of its own. In a thread, the search would slow everyone's answers."""

import os
import pickle
import subprocess
import sys
from pathlib import Path

from engine.goals import Goal
from engine.rules import Rules
from engine.strategy.card import CardPair
from engine.strategy.search import find_cards

_FOLDER_OF_THE_PACKAGES = Path(__file__).parents[__name__.count(".")]
_LOWEST_PRIORITY = 19


def find_cards_apart(rules: Rules, goal: Goal) -> CardPair:
    done = subprocess.run(
        [sys.executable, "-m", __name__],
        input=pickle.dumps((rules, goal)),
        capture_output=True,
        cwd=_FOLDER_OF_THE_PACKAGES,
        check=True,
    )
    cards: CardPair = pickle.loads(done.stdout)
    return cards


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(_LOWEST_PRIORITY)
    pickle.dump(find_cards(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
