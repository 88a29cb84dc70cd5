"""Bytes into text, in the encodings that people's programs save."""

import codecs
import math
from collections.abc import Iterator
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
_END_OF_FILE_MARK = "\x1a"


def encoding_of(content: bytes) -> str:
    """Of the encodings that fit, the one that gives most plain ASCII, which all our formats are made of.

    The library's own ranking is for prose: it takes `K♠ Kd 10c 5h 3d` in UTF-8 for cp1252.
    """
    from charset_normalizer import from_bytes  # Slow to import, and most launches and commands read no file.

    def plainness(encoding: str) -> float:
        sample = content[:_SAMPLE].decode(encoding, "replace")
        plain = sum(" " <= char <= "~" for char in sample)
        return (plain - _ZERO_PENALTY * sample.count("\0")) / max(1, len(sample))

    fits = from_bytes(content, cp_isolation=list(_CODECS), threshold=math.inf, preemptive_behaviour=False)
    found = {_CODECS[name] for match in fits for name in match.could_be_from_charset}
    return max((encoding for encoding in _CODECS if encoding in found), key=plainness)


def decoded(content: bytes) -> str:
    """The text, with every kind of line end as a newline."""
    text = _text(content)
    if "\0" in text:
        raise BadFile("That is not a text file, or it is cut off.")
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip(_END_OF_FILE_MARK)


def text_lines(file: BufferedReader, longest: int, *, each_on_its_own: bool = False) -> Iterator[str]:
    """The lines of a stream, without their ends. A line over `longest` comes in pieces.

    Its start settles its encoding. With `each_on_its_own`, which is slow, one odd line spoils no other.
    """
    start = file.peek(_SAMPLE)[:_SAMPLE]
    whole_lines = start.rfind(b"\n") + 1 or len(start)
    encoding = encoding_of(start[: whole_lines - whole_lines % 2])  # So that no character is cut in two.
    narrow = encoding in _NARROW
    text = TextIOWrapper(file, encoding, "surrogateescape" if narrow else "replace")
    try:
        while line := text.readline(longest):
            if each_on_its_own and narrow and not line.isascii():
                line = _text(line.encode(encoding, "surrogateescape"))
            yield line.rstrip("\n").lstrip("\ufeff")
    finally:
        if not text.closed:
            text.detach()  # The stream is its owner's to close.


def _text(content: bytes) -> str:
    content = content.removeprefix(codecs.BOM_UTF8)
    return content.decode(encoding_of(content), "replace").lstrip("\ufeff")
