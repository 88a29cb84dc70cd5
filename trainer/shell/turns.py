"""Actions take turns. Threads that fight for the interpreter each use up to twice the processor time."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Lock


class Turns:
    """A turn that lasts longer than `seconds` goes on, but no longer keeps anyone waiting."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._head_of_the_queue = Lock()
        self._latest_ended, self._deadline = Event(), time.monotonic()

    @contextmanager
    def turn(self) -> Iterator[None]:
        ended = Event()
        with self._head_of_the_queue:
            self._latest_ended.wait(self._deadline - time.monotonic())
            self._latest_ended, self._deadline = ended, time.monotonic() + self._seconds
        try:
            yield
        finally:
            ended.set()
