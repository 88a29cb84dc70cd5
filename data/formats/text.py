"""Files as people save them: any common encoding, and never more bytes than a limit."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader, TextIOWrapper
from pathlib import Path

from data.errors import BadFile

MB = 1_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise BadFile(f"That file is too large: {what} may be up to {limit // MB} MB.")


@contextmanager
def opened(path: Path, limit: int, what: str) -> Iterator[BufferedReader]:
    try:
        check_size(path.stat().st_size, limit, what)
        file = path.open("rb")
    except OSError as error:
        raise BadFile(f"Can't read {path}: {error.strerror}.") from None
    with file:
        yield file


def read_limited(path: Path, limit: int, what: str) -> bytes:
    with opened(path, limit, what) as file:
        content = file.read(limit + 1)  # A pipe has no size to check beforehand.
    check_size(len(content), limit, what)
    return content


def wide_encoding(start: bytes) -> str | None:
    """The encoding that a byte order mark, or the zero bytes of UTF-16, give away."""
    for mark, name in _MARKS:
        if start.startswith(mark):
            return name
    sample = start[:200]
    for name, high_bytes in (("utf-16-le", sample[1::2]), ("utf-16-be", sample[::2])):
        if high_bytes.count(0) > len(sample) / 4:
            return name
    return None


def decoded(content: bytes) -> str:
    """The text, with every kind of line end as a newline."""
    wide = wide_encoding(content)
    try:
        text = (
            _utf8_or_cp1252(content.removeprefix(codecs.BOM_UTF8))
            if wide in (None, "utf-8-sig")
            else content.decode(str(wide))
        )
    except UnicodeDecodeError:
        raise BadFile("That file is cut off, or is not text.") from None
    if "\0" in text:
        raise BadFile("That is not a text file.")
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")


def text_lines(file: BufferedReader, longest: int) -> Iterator[str]:
    """The lines of a stream, without their ends. A line over `longest` comes in pieces."""
    wide = wide_encoding(file.peek(200))
    narrow = wide in (None, "utf-8-sig")
    text = TextIOWrapper(file, wide or "utf-8", "surrogateescape" if narrow else "replace")
    try:
        while line := text.readline(longest):
            if narrow and not line.isascii():
                line = _utf8_or_cp1252(line.encode("utf-8", "surrogateescape"))
            yield line.rstrip("\n").lstrip("\ufeff")
    finally:
        if not text.closed:
            text.detach()  # The stream is its owner's to close.


def _utf8_or_cp1252(content: bytes) -> str:
    try:
        return content.decode()
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")
