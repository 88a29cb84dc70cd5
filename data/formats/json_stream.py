"""A large JSON object, a value at a time, so that it is never in memory whole.

Python's own parser reads each value. It lets NaN and half characters through, so that the types can say
where they are.
"""

import json
import re
from collections.abc import Iterator

_DECODER = json.JSONDecoder()
_NOT_SPACE = re.compile(r"\S")
# After a number that the end of a piece has cut: `1`, `1.` or `1e-`.
_NUMBER_MAY_GO_ON = re.compile(r"[.eE+-]{0,2}\Z")


class NotJson(Exception):
    """It is cut off, damaged, or something else."""


class TooLong(Exception):
    """One value is over the limit."""


class JsonStream:
    def __init__(self, pieces: Iterator[str], longest_value: int) -> None:
        self._pieces, self._longest_value = pieces, longest_value
        self._text, self._at = "", 0

    def keys(self) -> Iterator[str]:
        """Of the object. After each, take its value with `value` or `items`."""
        for _ in self._entries("{", "}"):
            key = self.value()
            if not isinstance(key, str):
                raise NotJson
            self._take(":")
            yield key
        if self._next_character():
            raise NotJson

    def at_list(self) -> bool:
        return self._next_character() == "["

    def items(self) -> Iterator[object]:
        return (self.value() for _ in self._entries("[", "]"))

    def value(self) -> object:
        self._next_character()
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
            except (ValueError, RecursionError):
                if not self._read_on():
                    raise NotJson from None
                continue
            if not (_NUMBER_MAY_GO_ON.match(self._text, end) and self._read_on()):
                self._at = end
                return value

    def _entries(self, opening: str, closing: str) -> Iterator[None]:
        """Stops before each entry."""
        self._take(opening)
        if self._next_character() != closing:
            yield
            while self._next_character() == ",":
                self._take(",")
                yield
        self._take(closing)

    def _take(self, character: str) -> None:
        if self._next_character() != character:
            raise NotJson
        self._at += 1

    def _next_character(self) -> str:
        """Past any space. Empty at the end."""
        while True:
            if found := _NOT_SPACE.search(self._text, self._at):
                self._at = found.start()
                return found[0]
            self._at = len(self._text)
            if not self._read_on():
                return ""

    def _read_on(self) -> bool:
        """False at the end of the stream."""
        if len(self._text) - self._at > self._longest_value:
            raise TooLong
        piece = next(self._pieces, None)
        if piece is not None:
            self._text, self._at = self._text[self._at :] + piece, 0
        return piece is not None
