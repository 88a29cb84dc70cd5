"""Work that takes many transactions. The record notes that it is under way, in case it is cut off."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum

from data.errors import BadFile
from data.store.record import Record

Progress = Callable[[int, int], object]
"""This callback is told how much is done, and out of how much. It may raise an error to stop the work."""


class LongWork(StrEnum):
    """The kinds of long work. The values are stored, so they must not change."""

    IMPORT = "import"
    REAL_HANDS = "real hands"


def unwatched(done: int, total: int) -> None:
    """Ignores progress, for work that nobody watches."""


@contextmanager
def noted(record: Record, work: LongWork) -> Iterator[None]:
    """Marks `work` as unfinished in the learner's record during the block, and clears the mark on success.

    After an error the mark stays, except that `BadFile` puts back whatever was marked before.
    """
    record.update(unfinished_work=work)
    try:
        yield
    except BadFile:
        record.update(unfinished_work=record.unfinished_work)
        raise
    record.update(unfinished_work=None)
