"""Places in long work where it can wait, so that a server can put short work first."""

from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

_BETWEEN_PAUSES = 500
ON_PAUSE: ContextVar[Callable[[], None] | None] = ContextVar("on_pause", default=None)


def may_pause() -> None:
    """It does nothing, unless this thread has set `ON_PAUSE`."""
    if wait := ON_PAUSE.get():
        wait()


def with_pauses(items: Iterable[T]) -> Iterator[T]:
    """For a long loop of small steps."""
    for count, item in enumerate(items):
        if not count % _BETWEEN_PAUSES:
            may_pause()
        yield item
