"""Actions take turns. Threads that fight for the interpreter each use up to twice the processor time."""

import time
from bisect import insort
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from threading import Condition, Lock, get_ident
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
    patience: float
    """An action of this age takes no more turns, and runs beside the rest. A full server would starve it."""


class _Place(NamedTuple):
    since: float
    thread: int
    called: Condition
    """Each has its own. To wake everyone at each turn would cost most just when the queue is longest."""


class Turns:
    def __init__(self, timing: Timing) -> None:
        self.timing = timing
        self._lock = Lock()
        self._queue: list[_Place] = []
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
        place = _Place(time.monotonic() + delay, get_ident(), Condition(self._lock))
        with self._lock:
            insort(self._queue, place)
            self._let_go()
            while (left := self._wait_left(place)) != 0:
                place.called.wait(left)
            self._queue.remove(place)
            runs_out = time.monotonic() + seconds
            self._holder, self._held_until = place.thread, runs_out + self.timing.grace
            self._call_the_next()  # It must watch the clock, in case this turn overruns.
        return runs_out

    def end(self) -> None:
        """This thread's turn, if no other has begun since."""
        with self._lock:
            self._let_go()

    def _wait_left(self, place: _Place) -> float | None:
        """None while others are ahead."""
        return max(0, self._held_until - time.monotonic()) if place is self._queue[0] else None

    def _let_go(self) -> None:
        if self._holder == get_ident():
            self._holder, self._held_until = 0, 0
            self._call_the_next()

    def _call_the_next(self) -> None:
        if self._queue:
            self._queue[0].called.notify()


class _Action:
    def __init__(self, turns: Turns) -> None:
        self._turns, self._patient_until = turns, time.monotonic() + turns.timing.patience
        self._runs_out = turns.wait(turns.timing.first_turn, delay=0)

    def may_pause(self) -> None:
        if (now := time.monotonic()) <= self._runs_out:
            return
        if now > self._patient_until:
            self._turns.end()
            self._runs_out = inf
        else:
            timing = self._turns.timing
            self._runs_out = self._turns.wait(timing.later_turn, delay=timing.head_start)

    def step_aside(self) -> None:
        """It has no turn until its next pause."""
        self._turns.end()
        self._runs_out = 0


# Most actions are done within their first turn. A later one is what long work can add to their wait.
TURNS = Turns(Timing(first_turn=0.06, later_turn=0.004, grace=0.01, head_start=0.1, patience=15))
