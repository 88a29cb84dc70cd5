"""Writes and reads backup files, one game at a time. A file is checked whole before any of it is used."""

import json
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from io import BufferedReader
from typing import Any, BinaryIO, NamedTuple, Self

import ijson
import msgspec

from data.errors import BadFile
from data.formats.files import MB
from data.formats.older_games import store_keys
from data.formats.text import text_pieces
from engine.errors import PokerError, Unreadable
from lessons.modes.registry import mode_title, read_game, read_log
from lessons.stored.backups import FORMAT, VERSION, BackupHead, BackupLabel
from lessons.stored.games import MAX_ENDINGS, AnyLog, PlainLog, Result, uid_root
from lessons.stored.names import FIRST_NAME, as_it_looks, clean_name
from lessons.stored.settings import Settings
from lessons.stored.values import MAX_NAME, from_data, quotable, require, to_data

MAX_GAME_BYTES = 10 * MB
_PIECE = 64_000
_DEEPEST = 100
_BAD_VALUE = (ijson.JSONError, UnicodeDecodeError)
# ijson would read a character's first half, standing alone, as "?". So it is given a second half, to refuse.
# The group matches what stays: an escaped backslash, or a whole pair.
_FIRST_HALF = re.compile(r"\\(?:(\\|ud[89ab]..\\ud[c-f])|ud[89ab])", re.IGNORECASE)
_FASTEST = 1
# A backup says what it is within so many characters.
_LABEL_WITHIN = 200
_compact = partial(json.dumps, separators=(",", ":"))


class PlainGame(NamedTuple):
    """A checked game as plain data, which goes into the tables without being read a second time."""

    log: PlainLog
    result: Any

    @classmethod
    def of(cls, log: AnyLog, result: Result | None) -> Self:
        return cls(to_data(log), to_data(result))


class CheckedGames:
    """Holds a backup's checked games, compressed to about a fifth of their size in the file."""

    def __init__(self) -> None:
        self._packed: list[bytes] = []
        self._by_root: dict[str, tuple[int, ...]] = {}

    def __len__(self) -> int:
        return len(self._packed)

    def __iter__(self) -> Iterator[PlainGame]:
        return map(self._unpacked, range(len(self)))

    def add(self, data: object) -> None:
        """Checks a game, given as plain data, and keeps it. Raises `Unreadable` if it is damaged."""
        store_keys(data)
        log, game = read_game(data, self._endings_of)
        places = self._by_root[log.root] = (*self._by_root.get(log.root, ()), len(self))
        require(len(places) <= MAX_ENDINGS, f"uid is that of over {MAX_ENDINGS} games")
        self._packed.append(zlib.compress(msgspec.json.encode(PlainGame.of(log, game.result)), _FASTEST))

    def _endings_of(self, log: AnyLog) -> Iterator[AnyLog]:
        return (read_log(self._unpacked(place).log) for place in self._by_root.get(log.root, ()))

    def _unpacked(self, place: int) -> PlainGame:
        return PlainGame._make(msgspec.json.decode(zlib.decompress(self._packed[place])))


class Backup(NamedTuple):
    name: str
    settings: Settings
    games: CheckedGames


class _BackupParser:
    """Builds a backup's JSON with ijson, and hands each game over as soon as it is whole."""

    def __init__(self) -> None:
        self._builder = ijson.ObjectBuilder()
        self.head: dict[str, object] = {}
        """This holds everything that has been read besides the games."""
        self.waiting: list[object] = []
        """The games that are still to be handed over. The last may not be whole yet."""
        self.has_games = False

    def games(self, file: BufferedReader) -> Iterator[object]:
        """Yields each game as plain data. Raises one of `_BAD_VALUE`, or `Unreadable` for any other fault."""
        events, size = ijson.sendable_list(), 0
        # Without `use_float`, an integer of thousands of digits crashes the process.
        parser = ijson.basic_parse_coro(events, use_float=True)
        for piece in text_pieces(file, _PIECE, ending=","):  # No escape is cut in two at a comma.
            try:
                parser.send(_FIRST_HALF.sub(lambda found: found[0] if found[1] else r"\udc", piece).encode())
            finally:
                self._build(events)
            size += len(piece)
            while len(self.waiting) > 1:
                size = 0
                yield self.waiting.pop(0)
            require(size <= MAX_GAME_BYTES, f"One part of it is over {MAX_GAME_BYTES // MB} MB")
            require(len(self._builder.containers) <= _DEEPEST, "It nests too deeply, or is not valid JSON")
        try:
            parser.close()
        except _BAD_VALUE:
            raise Unreadable("It is cut off, or is not valid JSON") from None
        yield from self.waiting

    def _build(self, events: list[tuple[str, object]]) -> None:
        for event, value in events:
            self._builder.event(event, value)
        events.clear()
        if isinstance(self._builder.value, dict):
            self.head = self._builder.value
        if not self.has_games and isinstance(games := self.head.get("games"), list):
            del self.head["games"]
            self.waiting, self.has_games = games, True

    def bad_value(self, games_read: int) -> str:
        """Returns an error message that names the game and field where the JSON stopped being valid."""
        path = self._builder.containers
        if not path or not self.head:
            return "It is not valid JSON"
        self._builder.event("null", None)  # With this in its place, the path is each container's last entry.
        steps = [f"[{len(each) - 1}]" if isinstance(each, list) else f".{[*each][-1]}" for each in path]
        in_a_game = len(path) > 1 and path[1] is self.waiting
        field = quotable("".join(steps[2:] if in_a_game else steps).lstrip("."))
        cause = f"{field or 'it'}: Expected valid JSON, with whole characters and no huge number"
        if in_a_game:
            return _game_fault(games_read + len(self.waiting), self.waiting[-1], cause)
        return f"The learner can't be read: {cause}"


def begins_like_a_backup(file: BinaryIO) -> bool:
    return FORMAT.encode() in file.read(_LABEL_WITHIN)


def write_backup(file: BinaryIO, name: str, settings: Settings, games: Iterable[object]) -> None:
    """Writes a backup as JSON, one game at a time. Each of `games` is a log as plain data."""
    head = _compact(to_data(BackupHead(FORMAT, VERSION, name, settings))).removesuffix("}")
    file.write(f'{head},"games":['.encode())
    for number, game in enumerate(games):
        file.write(f"{',' if number else ''}{_compact(game)}".encode())
    file.write(b"]}")


def contents_of(file: BufferedReader) -> tuple[str, set[str]]:
    """Returns the learner's name in a backup and the uids of its games, without checking them.

    Copies of a game that ended differently share one uid. A damaged file is read as far as it can be.
    """
    parser, roots = _BackupParser(), set[str]()
    with suppress(Unreadable, *_BAD_VALUE):
        roots.update(_roots(parser.games(file)))
    roots.update(_roots(parser.waiting))
    name = parser.head.get("name")
    return name[:MAX_NAME] if isinstance(name, str) else "", roots


def _roots(games: Iterable[object]) -> Iterator[str]:
    uids = (game.get("uid") for game in games if isinstance(game, dict))
    return (uid_root(uid) for uid in uids if isinstance(uid, str))


def read_backup(file: BufferedReader, after_each_game: Callable[[], object] = lambda: None) -> Backup:
    parser, games = _BackupParser(), CheckedGames()
    try:
        for game in parser.games(file):
            try:
                games.add(game)
            except Unreadable as error:
                raise Unreadable(_game_fault(len(games) + 1, game, error)) from None
            after_each_game()
    except Unreadable as error:
        raise _refusal(parser.head, str(error)) from None
    except _BAD_VALUE:
        raise _refusal(parser.head, parser.bad_value(len(games))) from None
    head = parser.head
    try:
        require(1 <= (_version(head) or 0) <= VERSION, "version is not one that there has been")
        stored = from_data(head, BackupHead)
        # A record may be named by invisible characters alone, and its backup must still open.
        is_invisible = stored.name.strip() and not as_it_looks(stored.name)
        name = FIRST_NAME if is_invisible else clean_name(stored.name)
    except PokerError as error:
        raise _refusal(head, f"The learner can't be read: {error}") from None
    if not parser.has_games:
        raise _refusal(head, "It has no list of games")
    return Backup(name, stored.settings, games)


def _game_fault(number: int, game: object, cause: object) -> str:
    title = mode_title(game.get("mode") if isinstance(game, dict) else None)
    return f"Game {number} ({title}) can't be read: {cause}"


def _version(head: dict[str, object]) -> int | None:
    try:
        return from_data(head, BackupLabel).version
    except Unreadable:
        return None


def _refusal(head: dict[str, object], fault: str) -> BadFile:
    """Returns the error to show for a bad file: it is no backup, is too new, or is damaged by `fault`."""
    if head.get("format") != FORMAT:
        return BadFile("That file is not a Poker trainer backup.")
    if (_version(head) or VERSION) > VERSION:
        return BadFile("That backup is from a newer version of Poker trainer: upgrade to import it.")
    return BadFile(f"That backup is damaged, so nothing was imported. {fault.rstrip('.')}.")
