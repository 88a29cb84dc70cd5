"""A backup as a file. All of it is checked before anything is written."""

import json
from dataclasses import dataclass
from typing import Any, BinaryIO, NamedTuple

from data.errors import BadFile
from data.formats.files import MB, check_size
from data.formats.text import decoded
from engine.errors import PokerError, Unreadable
from lessons.modes.registry import mode_title, read_game
from lessons.stored.backups import FORMAT, VERSION, BackupLabel, StoredBackup
from lessons.stored.games import GameLog, Move, Result, Setup
from lessons.stored.names import clean_name
from lessons.stored.settings import Settings
from lessons.stored.values import from_data, to_data

MAX_BACKUP_BYTES = 100 * MB
WHAT = "a backup"
# A backup says what it is within so many characters.
_LABEL_WITHIN = 200
_NO_BACKUP = "That file is not a Poker trainer backup."


class CheckedGame(NamedTuple):
    log: GameLog[Setup, Move]
    result: Result | None


@dataclass(frozen=True)
class Backup:
    name: str
    settings: Settings
    games: list[CheckedGame]


def begins_like_a_backup(file: BinaryIO) -> bool:
    return FORMAT.encode() in file.read(_LABEL_WITHIN)


def backup_bytes(name: str, settings: Settings, games: list[Any]) -> bytes:
    """`games` are logs as plain data."""
    whole = to_data(StoredBackup(FORMAT, VERSION, name, settings, [])) | {"games": games}
    return json.dumps(whole, separators=(",", ":")).encode()


def read_backup(content: bytes) -> Backup:
    check_size(len(content), MAX_BACKUP_BYTES, WHAT)
    data = _parsed(decoded(content))
    try:
        label = from_data(data, BackupLabel)
    except Unreadable:
        raise BadFile(_NO_BACKUP) from None
    if label.version > VERSION:
        raise BadFile("That backup is from a newer version of Poker trainer: upgrade to import it.")
    try:
        stored = from_data(data, StoredBackup)
        name = clean_name(stored.name)
    except PokerError as error:
        raise _damaged("The learner", error) from None
    return Backup(
        name, stored.settings, [_checked(each, number) for number, each in enumerate(stored.games, 1)]
    )


def _parsed(text: str) -> object:
    """Python's parser lets through NaN and half characters, so that the types can say where they are."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        is_ours = FORMAT in text[:_LABEL_WITHIN]
        raise BadFile(
            "That backup is cut off or damaged. Nothing was imported." if is_ours else _NO_BACKUP
        ) from None


def _checked(data: object, number: int) -> CheckedGame:
    try:
        log, game = read_game(data)
    except Unreadable as error:
        mode = data.get("mode") if isinstance(data, dict) else None
        raise _damaged(f"Game {number} ({mode_title(mode)})", error) from None
    return CheckedGame(log, game.result)


def _damaged(part: str, error: PokerError) -> BadFile:
    return BadFile(
        f"That backup is damaged, so nothing was imported. {part} can't be read: {str(error).rstrip('.')}."
    )
