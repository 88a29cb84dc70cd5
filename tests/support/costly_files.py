"""Files under 1 MB that are made to cost a reader as much as they can, and what must come of each."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from data.errors import BadFile
from data.formats.decks import parse_deck
from data.formats.files import as_file
from data.formats.pokerstars import read_history
from data.formats.scorings import parse_scoring
from tests.support import FIXTURES, backup_from
from tests.support.histories import history

READERS = {
    "history": lambda content: list(read_history(as_file(content))),
    "scoring": parse_scoring,
    "deck": parse_deck,
    "backup": lambda content: f"{len(backup_from(content).games)} games",
}
BACKUP_START = '{"format":"poker-trainer-backup","version":1,"name":"A","settings":{},"games":['
_DEALT = "Dealt to Léa [Ks 9c Kd 5h 3d]\n"
_CARDS = "".join(f"Event {year},{year}\n" for year in range(1900, 2000))


def _many_dates():
    return "".join(
        f"a,{1 + row % 28} May {1000 + row // 28} to 3 June {1000 + row // 28}\n" for row in range(4900)
    )


class Costly(NamedTuple):
    reader: str
    make: Callable[[], str]
    outcome: str
    """Part of the refusal, or of what is read."""


def outcome(reader, content):
    try:
        return str(READERS[reader](content))
    except BadFile as error:
        return str(error)


def _hand_with(lines, before="quitter: folds\n"):
    return history().replace(before, lines + before, 1)


def _released(mode):
    games = json.loads((FIXTURES / "format-1" / "backup.json").read_bytes())["games"]
    return next(game for game in games if game["mode"] == mode)


def _backup(games):
    return BACKUP_START + ",".join(json.dumps(game, separators=(",", ":")) for game in games) + "]}"


def _many_scorings():
    run = _released("practice")
    scorings = ({"name": "A", "score": [{"hand": "flush", "points": points}]} for points in range(1, 1901))
    return _backup(
        run | {"uid": str(number), "setup": run["setup"] | {"scoring": scoring}, "moves": []}
        for number, scoring in enumerate(scorings)
    )


def _many_undos():
    ledger = _released("ledger")
    moves = [ledger["moves"][0], {"at": 1, "move": {"do": "undo"}}] * 7000
    return _backup([ledger | {"moves": moves}])


COSTLY = {
    "a deal repeated": Costly("history", lambda: _hand_with(_DEALT * 1000), "don't add up"),
    "a thousand seats": Costly(
        "history",
        lambda: _hand_with(
            "".join(f"Seat 1: {'a' * size} (1 in chips)\n" for size in range(1, 1000)), "Seat 2"
        ),
        "don't add up",
    ),
    "seats of brackets": Costly(
        "history", lambda: _hand_with(f"Seat 1: {' ( in chips' * 180}\n" * 490, "Seat 2"), "RealDraw"
    ),
    "a seat that never closes": Costly(
        "history", lambda: _hand_with(f"Seat 1: a ({' in chips' * 215}\n" * 490, "Seat 2"), "RealDraw"
    ),
    "deeds of colons": Costly("history", lambda: _hand_with(f"{'a: folds [' * 195}\n" * 490), "RealDraw"),
    "nothing but headers": Costly("history", lambda: "PokerStars Hand #1:\n" * 49_000, "cut off"),
    "lines in another encoding": Costly("history", lambda: "\udce9\n" * 490_000, "no hand was found"),
    "short lines of no history": Costly("history", lambda: "Hand #\n" * 140_000, "no hand was found"),
    "a dotted key": Costly("scoring", lambda: "a." * 20_000 + "a = 1", "nests too deeply"),
    "nested lists": Costly("scoring", lambda: "score = " + "[" * 40_000, "nests too deeply"),
    "a long number": Costly("scoring", lambda: "score = " + "9" * 40_000, "too long"),
    "many tables": Costly("scoring", lambda: "[[score]]\n" * 99_000, "too long for a scoring"),
    "comments": Costly("scoring", lambda: "#\n" * 490_000, "There are no rows"),
    "short rows": Costly("deck", lambda: "event,year\n" * 20 + "a,1\n" * 240_000, "a deck may have"),
    "wide rows": Costly("deck", lambda: "event,year\n" * 20 + ("a,1;" * 48 + "\n") * 4900, "more cells"),
    "rows of every delimiter": Costly("deck", lambda: ("1,2;3\t4|" * 24 + "\n") * 4900, "No events"),
    "dates that all differ": Costly("deck", _many_dates, "the limit is 1,000"),
    "one long row": Costly("deck", lambda: "event,year," * 90_000, "too small"),
    "spaces after a quote": Costly("deck", lambda: ('"' + " " * 99_000 + "x\n") * 10, "No events"),
    "quotes that never close": Costly("deck", lambda: (('a","' * 48) + "b\n") * 4900, "never closed"),
    "empty rows": Costly("deck", lambda: _CARDS + ",\n" * 490_000, "Event 1999"),
    "stacked accents": Costly(
        "deck", lambda: _CARDS + ("a" + "\u0301\u0323" * 30_000 + ",1\n") * 8, "longer than 200"
    ),
    "empty games": Costly("backup", lambda: BACKUP_START + "{}," * 330_000, "Game 1 "),
    "nested games": Costly("backup", lambda: BACKUP_START + "[" * 990_000, "not valid JSON"),
    "one game many times": Costly("backup", lambda: _backup([_released("hands")] * 1000), "over 20 games"),
    "a scoring for each run": Costly("backup", _many_scorings, "1900 games"),
    "a ledger of undos": Costly("backup", _many_undos, "1 games"),
}


def content_of(case):
    return case.make().encode("utf-8", "surrogateescape")


if __name__ == "__main__":
    print(outcome(sys.argv[1], Path(sys.argv[2]).read_bytes()))
