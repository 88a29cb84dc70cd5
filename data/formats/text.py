"""Turns bytes into text, in whatever encoding people's programs saved them."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader, TextIOWrapper
from typing import Any

import chardet

from data.errors import BadFile

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def _encoding_of(content: bytes, **options: Any) -> str | None:
    return chardet.detect(content, max_bytes=max(1, len(content)), **options)["encoding"]


def decoded(content: bytes) -> str:
    """Returns a whole file as text, with every kind of line end as a newline."""
    encoding = _encoding_of(content, prefer_superset=True)
    if encoding is None:
        raise BadFile("That is not a text file, or it is cut off.")
    return content.decode(encoding, "replace").replace("\r\n", "\n").replace("\r", "\n")


def text_lines(file: BufferedReader, longest: int) -> Iterator[str]:
    """Yields the lines of a stream, without their ends. A line over `longest` comes in pieces."""
    with _opened_as_text(file) as text:
        while line := text.readline(longest):
            # Files that were joined each bring their own byte order mark.
            yield line.rstrip("\n").lstrip("\ufeff")


def text_pieces(file: BufferedReader, size: int, ending: str) -> Iterator[str]:
    """Yields a stream's text in pieces of `size` characters, each extended until it ends with `ending`.

    A piece stops at twice `size` if `ending` has not come by then.
    """
    with _opened_as_text(file) as text:
        while piece := text.read(size):
            while not piece.endswith(ending) and len(piece) < 2 * size and (more := text.read(1)):
                piece += more
            yield piece


@contextmanager
def _opened_as_text(file: BufferedReader) -> Iterator[TextIOWrapper]:
    """Yields the stream as text, detecting UTF-8, -16 or -32. Bytes that don't fit become escapes."""
    encoding = _encoding_of(file.peek(), include_encodings=_UNICODE, no_match_encoding="utf-8")
    text = TextIOWrapper(file, encoding or "utf-8", "backslashreplace")
    try:
        yield text
    finally:
        if not text.closed:
            text.detach()  # The stream is its owner's to close.
