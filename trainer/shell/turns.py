"""Actions take turns. Threads that fight for the interpreter each use up to twice the processor time."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Condition, get_ident
from typing import NamedTuple

from engine.pauses import PACER


class Timing(NamedTuple):
    """In seconds."""

    first_turn: float
    """An action that is not done by then counts as long work from its next pause."""
    later_turn: float
    grace: float
    """For a turn that has run out to reach a pause. After that it keeps nobody waiting."""
    head_start: float
    """Of short work. Long work queues as if it had come so much later."""


class _Place(NamedTuple):
    since: float
    thread: int


class Turns:
    def __init__(self, timing: Timing) -> None:
        self.timing = timing
        self._changed = Condition()
        self._queue: set[_Place] = set()
        self._holder, self._held_until = 0, 0.0

    @contextmanager
    def turn(self) -> Iterator[None]:
        before = PACER.set(_Action(self))
        try:
            yield
        finally:
            PACER.reset(before)
            self.end()

    def wait(self, seconds: float, delay: float) -> float:
        """For a turn of so many seconds, from a place `delay` further back. Returns when it runs out."""
        place = _Place(time.monotonic() + delay, get_ident())
        with self._changed:
            self._queue.add(place)
            self.end()
            while (left := self._held_until - time.monotonic()) > 0 or min(self._queue) < place:
                self._changed.wait(left if left > 0 else None)
            self._queue.remove(place)
            runs_out = time.monotonic() + seconds
            self._holder, self._held_until = place.thread, runs_out + self.timing.grace
            self._changed.notify_all()
        return runs_out

    def end(self) -> None:
        """This thread's turn, if no other has begun since."""
        with self._changed:
            if self._holder == get_ident():
                self._held_until = 0
                self._changed.notify_all()


class _Action:
    def __init__(self, turns: Turns) -> None:
        self._turns, self._is_long = turns, False
        self._runs_out = turns.wait(turns.timing.first_turn, delay=0)

    def may_pause(self) -> None:
        if time.monotonic() > self._runs_out:
            self._give_way()

    def long_work_ahead(self) -> None:
        if not self._is_long:
            self._give_way()

    def _give_way(self) -> None:
        timing, self._is_long = self._turns.timing, True
        self._runs_out = self._turns.wait(timing.later_turn, delay=timing.head_start)


# Most actions are done within their first turn. A later one is what long work can add to their wait.
TURNS = Turns(Timing(first_turn=0.02, later_turn=0.004, grace=0.006, head_start=0.1))
