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
    """After `seconds` an action keeps nobody waiting. At its next pause it counts as long work.

    Long work goes on in turns of `later_seconds`, and only one piece of it stands in the queue at a time.
    """

    def __init__(self, seconds: float, later_seconds: float) -> None:
        self._seconds, self._later_seconds = seconds, later_seconds
        self._place_for_long_work = Lock()
        self._head_of_the_queue = Lock()
        self._latest = _Turn(Event(), time.monotonic())

    def _next(self, seconds: float) -> _Turn:
        with self._head_of_the_queue:
            self._latest.ended.wait(self._latest.deadline - time.monotonic())
            self._latest = _Turn(Event(), time.monotonic() + seconds)
            return self._latest

    @contextmanager
    def turn(self) -> Iterator[None]:
        own = self._next(self._seconds)

        def give_way() -> None:
            nonlocal own
            if time.monotonic() > own.deadline:
                with self._place_for_long_work:
                    own = self._next(self._later_seconds)

        before = ON_PAUSE.set(give_way)
        try:
            yield
        finally:
            ON_PAUSE.reset(before)
            own.ended.set()


# Most actions are done within the first. The second is what long work can add to their wait.
TURNS = Turns(seconds=0.02, later_seconds=0.005)
