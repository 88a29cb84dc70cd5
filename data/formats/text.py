"""Bytes into text, in the encodings that people's programs save."""

import codecs
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from io import BufferedReader, TextIOWrapper

from data.errors import BadFile

# For each encoding that may be found, how it is read. As in a browser, Latin-1 stands for cp1252,
# which leaves five bytes unassigned.
_CODECS = {
    "utf_8": "utf_8",
    "cp1252": "cp1252",
    "latin_1": "cp1252",
    **{wide: wide for wide in ("utf_16", "utf_16_le", "utf_16_be", "utf_32")},
}
_NARROW = ("utf_8", "cp1252")
_SAMPLE = 4096
# UTF-16 read a byte at a time is full of plain letters too, with zeros between them.
_ZERO_PENALTY = 2
_ESCAPED_BYTE = re.compile("[\udc80-\udcff]")
_CP1252 = codecs.lookup("cp1252")  # Once, since a file may need it for every line.
_END_OF_FILE_MARK = "\x1a"


def encoding_of(content: bytes, *shorter: bytes) -> str:
    """Of the encodings that fit, the one that gives most plain ASCII, which all our formats are made of.

    The library's own ranking is for prose: it takes `K♠ Kd 10c 5h 3d` in UTF-8 for cp1252.
    """
    from charset_normalizer import from_bytes  # Slow to import, and most launches and commands read no file.

    def plainness(encoding: str) -> float:
        sample = content[:_SAMPLE].decode(encoding, "replace")
        plain = sum(" " <= char <= "~" for char in sample)
        return (plain - _ZERO_PENALTY * sample.count("\0")) / max(1, len(sample))

    fits = partial(from_bytes, cp_isolation=list(_CODECS), threshold=math.inf, preemptive_behaviour=False)
    matches = (match for sample in (content, *shorter) for match in fits(sample))
    found = {_CODECS[name] for match in matches for name in match.could_be_from_charset}
    return max((encoding for encoding in _CODECS if encoding in found), key=plainness)


def decoded(content: bytes) -> str:
    """The text, with every kind of line end as a newline."""
    content = content.removeprefix(codecs.BOM_UTF8)
    text = content.decode(encoding_of(content), "replace").lstrip("\ufeff")
    if "\0" in text:
        raise BadFile("That is not a text file, or it is cut off.")
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip(_END_OF_FILE_MARK)


def text_lines(file: BufferedReader, longest: int) -> Iterator[str]:
    """The lines of a stream, without their ends. A line over `longest` comes in pieces."""
    with _opened_as_text(file) as text:
        while line := text.readline(longest):
            yield _mended(line).rstrip("\n").lstrip("\ufeff")


def text_pieces(file: BufferedReader, size: int) -> Iterator[str]:
    """A stream, so many characters at a time."""
    with _opened_as_text(file) as text:
        while piece := text.read(size):
            yield _mended(piece).lstrip("\ufeff").rstrip(_END_OF_FILE_MARK)


@contextmanager
def _opened_as_text(file: BufferedReader) -> Iterator[TextIOWrapper]:
    """Its start can show that a stream is UTF-16 or UTF-32, but not which of the others it is."""
    start = file.peek(_SAMPLE)[:_SAMPLE]
    even = len(start) - len(start) % 2
    # A wide character may take two pairs of bytes, so one of these two samples ends on a whole one.
    encoding = encoding_of(start[:even], start[: even - 2])
    narrow = encoding in _NARROW
    text = TextIOWrapper(file, "utf_8" if narrow else encoding, "surrogateescape" if narrow else "replace")
    try:
        yield text
    finally:
        if not text.closed:
            text.detach()  # The stream is its owner's to close.


def _mended(part: str) -> str:
    """A part with bytes that are not UTF-8 is cp1252. Files that were joined may have both."""
    if part.isascii() or not _ESCAPED_BYTE.search(part):
        return part
    return _CP1252.decode(part.lstrip("\ufeff").encode("utf_8", "surrogateescape"), "replace")[0]
