"""Actions take turns. Threads that fight for the interpreter each use up to twice the processor time."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Lock
from typing import NamedTuple

from engine.pauses import ON_PAUSE


class _Turn(NamedTuple):
    ended: Event
    deadline: float


class Turns:
    """After `seconds` an action keeps nobody waiting. At its next pause it goes to the back of the queue."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._head_of_the_queue = Lock()
        self._latest = _Turn(Event(), time.monotonic())

    def _next(self) -> _Turn:
        with self._head_of_the_queue:
            self._latest.ended.wait(self._latest.deadline - time.monotonic())
            self._latest = _Turn(Event(), time.monotonic() + self._seconds)
            return self._latest

    @contextmanager
    def turn(self) -> Iterator[None]:
        own = self._next()

        def give_way() -> None:
            nonlocal own
            if time.monotonic() > own.deadline:
                own = self._next()

        before = ON_PAUSE.set(give_way)
        try:
            yield
        finally:
            ON_PAUSE.reset(before)
            own.ended.set()


# Most actions are done by then. It is how long one may have to wait for each piece of long work.
TURNS = Turns(seconds=0.015)
