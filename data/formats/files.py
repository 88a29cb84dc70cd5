"""Opens the files that users name, limits their size, and replaces them without loss."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader, BytesIO
from pathlib import Path
from typing import BinaryIO

from data.errors import BadFile, CannotOpen

MB = 1_000_000
MAX_UPLOAD_BYTES = 200 * MB
"""The app holds an upload in memory, so it needs a limit. The command line takes a backup of any size."""


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise BadFile(f"That file is too large: {what} may be up to {limit // MB} MB.")


def opened(path: Path) -> BufferedReader:
    try:
        return path.open("rb")
    except OSError as error:
        raise CannotOpen(f"Can't read {path}: {error.strerror}.") from None


def as_file(content: bytes) -> BufferedReader:
    return BufferedReader(BytesIO(content))


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Yields a temporary file to write to, which replaces `path` only if the block ends without an error.

    A symbolic link is followed, not replaced. A pipe or a device is written to directly.
    """
    if path.exists() and not path.is_file():
        with path.open("wb") as stream:
            yield stream
        return
    target = Path(os.path.realpath(path))
    if target.is_symlink():
        raise OSError(errno.ELOOP, os.strerror(errno.ELOOP))
    draft = target.with_name(f".poker-trainer-{secrets.token_hex(8)}.partial")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
