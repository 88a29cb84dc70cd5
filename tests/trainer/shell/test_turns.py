import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, Event, Thread
from types import SimpleNamespace

import pytest

from engine.pauses import may_pause
from trainer.shell.turns import Turns

LONG = 600


def test_a_turn_waits_for_the_one_before_it():
    turns, done = Turns(LONG, LONG), []
    second = Thread(target=turns.turn()(lambda: done.append("second")), daemon=True)
    with turns.turn():
        second.start()
        second.join(0.02)
        done.append("first")
    second.join()
    assert done == ["first", "second"]


def test_a_turn_that_is_overdue_keeps_nobody_waiting():
    turns = Turns(0, 0)
    with turns.turn(), turns.turn():
        pass


def test_a_turn_that_fails_is_over():
    turns = Turns(LONG, LONG)
    with pytest.raises(KeyError), turns.turn():
        raise KeyError
    with turns.turn():
        pass


def test_long_work_waits_at_a_pause_for_the_action_that_came_after(monkeypatch):
    turns, done, clock = Turns(LONG, LONG), [], SimpleNamespace(monotonic=time.monotonic)
    monkeypatch.setattr("trainer.shell.turns.time", clock)
    has_begun = Event()

    def short():
        with turns.turn():
            has_begun.set()
            time.sleep(0.05)
            done.append("short")

    with ThreadPoolExecutor() as threads, turns.turn():
        clock.monotonic = lambda: time.monotonic() + LONG  # This turn has run out.
        threads.submit(short)
        assert has_begun.wait(LONG)
        may_pause()
        done.append("long")
    assert done == ["short", "long"]


def test_only_one_piece_of_long_work_stands_in_the_queue():
    turns, queueing, counts = Turns(0, 0), [], []
    next_turn = turns._next

    def slow_queue(seconds):
        queueing.append(1)
        time.sleep(0.01)
        counts.append(len(queueing))
        queueing.pop()
        return next_turn(seconds)

    def long_work():
        with turns.turn():
            all_begun.wait(LONG)
            may_pause()

    all_begun = Barrier(3, action=lambda: setattr(turns, "_next", slow_queue))
    with ThreadPoolExecutor(3) as threads:
        for _ in range(3):
            threads.submit(long_work)
    assert counts == [1, 1, 1]
