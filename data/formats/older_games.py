"""Brings games of formats 1 and 2 up to date, in a database and in a backup alike.

They stored a bet or a draw at the table in words, such as `raise to 20`. It is a key now.
"""

import re
from typing import Any

from engine.cards.card import JOKER, symbols, to_codes

_BET = re.compile("(open) for ([0-9]+)|(raise) to ([0-9]+)|(call) ([0-9]+)")
_SYMBOL_OF_CODE = {to_codes([card]): symbols([card]) for card in range(JOKER + 1)}


def key_for(kind: object, cards: object, words: Any) -> Any:
    """Turns a bet or a draw that was stored in words into today's form, and leaves anything else as it is.

    >>> key_for("bet", "", "raise to 20"), key_for("draw", "7d Qh 7h 3c 2s", "keep 7♥ 7♦")
    ('raise:20', '7d 7h')
    """
    if not (isinstance(words, str) and isinstance(cards, str)):
        return words
    if kind == "bet" and (bet := _BET.fullmatch(words)):
        return ":".join(filter(None, bet.groups()))
    if kind == "draw" and words == "stand pat":
        return cards
    if kind == "draw" and words.startswith("keep "):
        return " ".join(code for code in cards.split() if _SYMBOL_OF_CODE.get(code) in words.split())
    return words


def store_keys(data: object) -> None:
    """Rewrites, in place, each bet or draw that a game's plain data holds in words, as `key_for` does."""
    waiting = [data]
    while waiting:
        part = waiting.pop()
        if isinstance(part, list):
            waiting += part
        elif isinstance(part, dict):
            waiting += part.values()
            if part.get("kind") in ("bet", "draw"):
                _store_keys_in_a_question_or_decision(part)


def _store_keys_in_a_question_or_decision(part: dict[str, Any]) -> None:
    options = part["options"] if isinstance(part.get("options"), list) else []
    for holder, field in [(part, "choice"), (part, "answer"), *((each, "stands_for") for each in options)]:
        if isinstance(holder, dict) and field in holder:
            holder[field] = key_for(part["kind"], part.get("cards", ""), holder[field])
