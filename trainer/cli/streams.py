"""Makes standard output and error cope with a narrow encoding, a full disk or a closed stream."""

import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from typing import TextIO, cast

from engine.cards.card import SUIT_LETTERS, SUIT_SYMBOLS

_SUITS_AS_LETTERS = str.maketrans(SUIT_SYMBOLS, SUIT_LETTERS)
_PLAIN_SIGNS = {"−": "-", "–": "-", "—": "-", "±": "+/-", "×": "x", "“": '"', "”": '"', "‘": "'", "’": "'"}
_PLAIN_SIGNS |= {"✓": "+", "✗": "x"}


class OutputFailed(Exception):
    """Standard output can't be written. Unlike a `PokerError`, it stops a command at once."""


def fit_to_encoding(text: str, encoding: str) -> str:
    """Returns the text in characters that the encoding has: `A♠ −1` may become `As -1`."""
    if text.isascii():
        return text
    if not _fits(SUIT_SYMBOLS, encoding):  # All four or none: Korean's encoding lacks only the diamond.
        text = text.translate(_SUITS_AS_LETTERS)
    return "".join(char if _fits(char, encoding) else _plain(char) for char in text)


def _fits(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        return False
    return True


def _plain(char: str) -> str:
    # Decomposing turns an ellipsis into dots, and parts a letter from its accent.
    decomposed = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
    return _PLAIN_SIGNS.get(char) or decomposed or "?"


class _Stream(TextIOWrapper):
    def __init__(self, stream: TextIO, *, essential: bool) -> None:
        usual = cast(TextIOWrapper, stream)
        super().__init__(
            usual.buffer,
            usual.encoding,
            "replace",
            line_buffering=usual.line_buffering,
            write_through=usual.write_through,
        )
        self._essential = essential

    def write(self, text: str) -> int:
        with self._noticing_failure():
            super().write(fit_to_encoding(text, self.encoding))
        return len(text)

    def flush(self) -> None:
        with self._noticing_failure():
            super().flush()

    @contextmanager
    def _noticing_failure(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Python flushes what is left as it exits, and would report the failure again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
            if not self._essential:
                return
            if isinstance(error, BrokenPipeError):  # The reader has all that it wants, as `head` does.
                raise
            raise OutputFailed(f"Can't write to standard output: {error.strerror}.") from None


def prepare_streams() -> None:
    """Replaces `sys.stdout` and `sys.stderr` with streams that swap characters their encoding lacks.

    A failed write to standard error is then ignored, and one to standard output raises `OutputFailed` (or
    `BrokenPipeError`). This raises `OutputFailed` itself if standard output is closed.
    """
    # Python gives None for a stream that was closed when it started.
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115 (open until the end)
    else:
        sys.stderr = _Stream(sys.stderr, essential=False)
    if sys.stdout is None:
        raise OutputFailed("Can't write to standard output: it is closed.")
    sys.stdout = _Stream(sys.stdout, essential=True)
