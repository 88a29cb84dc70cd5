"""Reads a backup and checks all of it, before anything is written."""

import json
from dataclasses import dataclass, fields, replace
from typing import Any

from data.errors import BadFile
from data.formats.text import MB, check_size, decoded
from engine.cards import from_codes
from engine.rules import Rules
from lessons.grading.grades import Grade
from lessons.modes.game import Json, Step
from lessons.modes.registry import GAMES
from lessons.questions.catalogue import TITLES
from lessons.stored.decisions import Decision
from lessons.stored.settings import Settings, clean_name
from lessons.wording.units import UNITS

FORMAT = "poker-trainer-backup"
VERSION = 1
MAX_BACKUP_BYTES = 100 * MB
WHAT = "a backup"

_LAST_TIME = 4e9
# Whatever a file in the wrong shape may raise while it is replayed.
_MALFORMED = (
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    ArithmeticError,
    StopIteration,
    RecursionError,
)


@dataclass(frozen=True)
class GameLog:
    uid: str
    mode: str
    started_at: float
    setup: Json
    steps: list[Step]
    times: list[float]
    result: Json | None


@dataclass(frozen=True)
class Backup:
    name: str
    settings: Settings
    games: list[GameLog]


def read_backup(content: bytes) -> Backup:
    check_size(len(content), MAX_BACKUP_BYTES, WHAT)
    text = decoded(content)
    try:
        data = json.loads(text, parse_constant=_no_constant)
    except (ValueError, RecursionError):
        if FORMAT not in text[:200]:
            raise BadFile("That file is not a Poker trainer backup.") from None
        raise BadFile("That backup is cut off or damaged. Nothing was imported.") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT or type(data.get("version")) is not int:
        raise BadFile("That file is not a Poker trainer backup.")
    if data["version"] > VERSION:
        raise BadFile("That backup is from a newer version of Poker trainer: upgrade to import it.")
    part = "the learner"
    try:
        backup = Backup(clean_name(data["name"]), Settings.from_data(data["settings"]), [])
        part = "the list of games"
        for number, game in enumerate(data["games"], 1):
            part = f"game {number}"
            backup.games.append(_game(game))
    except _MALFORMED:
        raise BadFile(f"That backup is damaged: {part} can't be read. Nothing was imported.") from None
    return backup


def _no_constant(name: str) -> None:
    raise ValueError(f"{name} is no number")


def _game(data: Json) -> GameLog:
    steps = [
        Step(move["move"], _decision(move["decision"]) if "decision" in move else None)
        for move in data["moves"]
    ]
    game = GAMES[data["mode"]].replay(data["setup"], (step.move for step in steps))
    if not isinstance(data["uid"], str) or not data["uid"].isprintable() or not 0 < len(data["uid"]) <= 200:
        raise ValueError("uid")
    times = [_time(move["at"]) for move in data["moves"]]
    return GameLog(
        data["uid"], data["mode"], _time(data["started_at"]), data["setup"], steps, times, game.result
    )


def _time(value: float) -> float:
    if not 0 < value < _LAST_TIME:
        raise ValueError("time")
    return float(value)


def _decision(data: dict[str, Any]) -> Decision:
    decision = replace(Decision(**data), grade=Grade(data["grade"]))
    for field in fields(Decision):
        value = getattr(decision, field.name)
        number = type(value) in (int, float)
        if not isinstance(0.0 if number and isinstance(0.0, field.type) else value, field.type):  # type: ignore[arg-type]
            raise TypeError(field.name)
        if (number and abs(value) > 1e9) or (isinstance(value, str) and not value.isprintable()):
            raise ValueError(field.name)
    rules = Rules.from_code(decision.rules)
    if decision.pattern not in TITLES or decision.goal not in ("", *UNITS):
        raise ValueError("pattern")
    for codes in decision.cards.split("|"):
        from_codes(codes)
    for codes in (decision.cards, decision.final) if decision.final else ():
        rules.check_hand(tuple(from_codes(code)[0] for code in codes.split(" ")))
    return decision
