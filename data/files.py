"""Files as people save them: any common encoding, and never more bytes than a limit."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from data.errors import BadFile

KB = 1000
MB = 1000 * KB

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def size_text(size: int) -> str:
    return f"{size // MB} MB" if size >= MB else f"{size // KB} KB"


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise BadFile(f"That file is too large: {what} may be up to {size_text(limit)}.")


@contextmanager
def opened(path: Path, limit: int, what: str) -> Iterator[BinaryIO]:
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
    try:
        text = content.decode(wide_encoding(content) or "utf-8")
    except UnicodeDecodeError:
        if wide_encoding(content) not in (None, "utf-8-sig"):
            raise BadFile("That file is cut off, or is not text.") from None
        text = content.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    if "\0" in text:
        raise BadFile("That is not a text file.")
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")
