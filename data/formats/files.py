"""Opening the files that users bring, and never more bytes than a limit."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path

from data.errors import BadFile, CannotOpen

MB = 1_000_000


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise BadFile(f"That file is too large: {what} may be up to {limit // MB} MB.")


@contextmanager
def opened(path: Path, limit: int, what: str) -> Iterator[BufferedReader]:
    try:
        check_size(path.stat().st_size, limit, what)
        file = path.open("rb")
    except OSError as error:
        raise CannotOpen(f"Can't read {path}: {error.strerror}.") from None
    with file:
        yield file


def read_limited(path: Path, limit: int, what: str) -> bytes:
    with opened(path, limit, what) as file:
        content = file.read(limit + 1)  # A pipe has no size to check beforehand.
    check_size(len(content), limit, what)
    return content
