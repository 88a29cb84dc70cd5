"""A backup as a file. It is written and read a game at a time, and checked whole before any of it is used."""

import json
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from io import BufferedReader
from typing import Any, BinaryIO, NamedTuple

import msgspec

from data.errors import BadFile
from data.formats.files import MB
from data.formats.json_stream import JsonStream, NotJson, TooLong
from data.formats.older_games import store_keys
from data.formats.text import text_pieces
from engine.errors import PokerError, Unreadable
from lessons.modes.registry import mode_title, read_game, read_log
from lessons.stored.backups import FORMAT, VERSION, BackupHead, BackupLabel
from lessons.stored.games import MAX_ENDINGS, AnyLog, PlainLog, Result, uid_root
from lessons.stored.names import FIRST_NAME, as_it_looks, clean_name
from lessons.stored.settings import Settings
from lessons.stored.values import MAX_NAME, from_data, require, to_data

MAX_GAME_BYTES = 10 * MB
_PIECE = 1 * MB
_FASTEST = 1
# A backup says what it is within so many characters.
_LABEL_WITHIN = 200
_NO_BACKUP = "That file is not a Poker trainer backup."
_NEWER = "That backup is from a newer version of Poker trainer: upgrade to import it."
_compact = partial(json.dumps, separators=(",", ":"))


class CheckedGame(NamedTuple):
    log: AnyLog
    result: Result | None

    def plain(self) -> "PlainGame":
        return PlainGame(to_data(self.log), to_data(self.result))


class PlainGame(NamedTuple):
    """A checked game as plain data, which goes into the tables without being read a second time."""

    log: PlainLog
    result: Any


class CheckedGames:
    """Each is packed while it waits, in about a fifth of the room that it took in the file."""

    def __init__(self) -> None:
        self._packed: list[bytes] = []
        self._by_root: dict[str, tuple[int, ...]] = {}

    def __len__(self) -> int:
        return len(self._packed)

    def __iter__(self) -> Iterator[PlainGame]:
        return map(self._unpacked, range(len(self)))

    def add(self, data: object) -> None:
        store_keys(data)
        log, game = read_game(data, self._endings_of)
        places = self._by_root[log.root] = (*self._by_root.get(log.root, ()), len(self))
        require(len(places) <= MAX_ENDINGS, f"uid is that of over {MAX_ENDINGS} games")
        self._packed.append(
            zlib.compress(msgspec.json.encode(CheckedGame(log, game.result).plain()), _FASTEST)
        )

    def _endings_of(self, log: AnyLog) -> Iterator[AnyLog]:
        return (read_log(self._unpacked(place).log) for place in self._by_root.get(log.root, ()))

    def _unpacked(self, place: int) -> PlainGame:
        return PlainGame._make(msgspec.json.decode(zlib.decompress(self._packed[place])))


@dataclass(frozen=True)
class Backup:
    name: str
    settings: Settings
    games: CheckedGames


def begins_like_a_backup(file: BinaryIO) -> bool:
    return FORMAT.encode() in file.read(_LABEL_WITHIN)


def write_backup(file: BinaryIO, name: str, settings: Settings, games: Iterable[object]) -> None:
    """`games` are logs as plain data."""
    head = to_data(BackupHead(FORMAT, VERSION, name, settings))
    entries = ",".join(f"{_compact(key)}:{_compact(value)}" for key, value in head.items())
    file.write(f'{{{entries},"games":['.encode())
    for number, game in enumerate(games):
        file.write(f"{',' if number else ''}{_compact(game)}".encode())
    file.write(b"]}")


def contents_of(file: BufferedReader) -> tuple[str, set[str]]:
    """Returns a backup's name and the roots of its games' uids, unchecked, as far as it can be read."""
    stream, name, roots = JsonStream(text_pieces(file, _PIECE), MAX_GAME_BYTES), "", set[str]()
    with suppress(NotJson, TooLong):
        for key in stream.keys():  # noqa: SIM118 (it is no dict)
            if key == "games" and stream.at_list():
                roots.update(
                    uid_root(str(game.get("uid"))) for game in stream.items() if isinstance(game, dict)
                )
            elif key == "name":
                name = str(stream.value())[:MAX_NAME]
            else:
                stream.value()
    return name, roots


def read_backup(file: BufferedReader, after_each_game: Callable[[], object] = lambda: None) -> Backup:
    stream = JsonStream(text_pieces(file, _PIECE), MAX_GAME_BYTES)
    head: dict[str, object] = {}
    games = None
    try:
        for key in stream.keys():  # noqa: SIM118 (it is no dict)
            if key == "games" and games is None and stream.at_list():
                games = _read_games(stream, head, after_each_game)
            else:
                head[key] = stream.value()
            if len(head) > len(BackupHead.__struct_fields__):
                break  # It will be refused for the key that doesn't belong.
    except NotJson:
        raise _refusal(head, "It is cut off, or is not valid JSON") from None
    except TooLong:
        raise _refusal(
            head, f"One part of it is not valid JSON, or is over {MAX_GAME_BYTES // MB} MB"
        ) from None
    try:
        require(1 <= (_version(head) or 0) <= VERSION, "version is not one that there has been")
        stored = from_data(head, BackupHead)
        # A record may be named by invisible characters alone, and its backup must still open.
        is_invisible = stored.name.strip() and not as_it_looks(stored.name)
        name = FIRST_NAME if is_invisible else clean_name(stored.name)
    except PokerError as error:
        raise _refusal(head, f"The learner can't be read: {error}") from None
    if games is None:
        raise _refusal(head, "It has no list of games")
    return Backup(name, stored.settings, games)


def _read_games(
    stream: JsonStream, head: dict[str, object], after_each: Callable[[], object]
) -> CheckedGames:
    games = CheckedGames()
    for number, data in enumerate(stream.items(), 1):
        try:
            games.add(data)
        except Unreadable as error:
            title = mode_title(data.get("mode") if isinstance(data, dict) else None)
            raise _refusal(head, f"Game {number} ({title}) can't be read: {error}") from None
        after_each()
    return games


def _version(head: dict[str, object]) -> int | None:
    try:
        return from_data(head, BackupLabel).version
    except Unreadable:
        return None


def _refusal(head: dict[str, object], fault: str) -> BadFile:
    """A fault is no damage if what has been read so far shows another kind of file, or a later version."""
    if head.get("format") != FORMAT:
        return BadFile(_NO_BACKUP)
    if (_version(head) or VERSION) > VERSION:
        return BadFile(_NEWER)
    return BadFile(f"That backup is damaged, so nothing was imported. {fault.rstrip('.')}.")
