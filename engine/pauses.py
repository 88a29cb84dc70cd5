"""Places in long work where it can wait, so that a server can put short work first."""

from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from typing import Protocol, TypeVar

T = TypeVar("T")

_BETWEEN_PAUSES = 200


class Pacer(Protocol):
    def may_pause(self) -> None: ...

    def step_aside(self) -> None: ...


PACER: ContextVar[Pacer | None] = ContextVar("pacer", default=None)
"""Unless a thread has set it, nothing here waits."""


def may_pause() -> None:
    if pacer := PACER.get():
        pacer.may_pause()


def step_aside() -> None:
    """Before work that is sure to be long, or a wait for someone else's."""
    if pacer := PACER.get():
        pacer.step_aside()


def with_pauses(items: Iterable[T]) -> Iterator[T]:
    """For a long loop of small steps."""
    for count, item in enumerate(items):
        if not count % _BETWEEN_PAUSES:
            may_pause()
        yield item
