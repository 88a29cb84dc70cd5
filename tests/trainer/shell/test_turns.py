import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from engine.pauses import may_pause, step_aside
from engine.tables import built_once
from trainer.shell.turns import Timing, Turns

LONG = 600


def turns_with(**changed):
    return Turns(Timing(LONG, LONG, LONG, LONG, LONG)._replace(**changed))


def queue_up(threads, turns, action):
    """Returns once the action is waiting for its turn."""
    waiting = len(turns._queue)
    threads.submit(turns.turn()(action))
    while len(turns._queue) == waiting:
        time.sleep(0.001)


def test_actions_go_one_by_one_in_the_order_that_they_came():
    turns, done = turns_with(), []
    with ThreadPoolExecutor(4) as threads, turns.turn():
        for number in range(1, 5):
            queue_up(threads, turns, lambda number=number: done.append(number))
        may_pause()  # Its turn has not run out.
        done.append(0)
    assert done == [0, 1, 2, 3, 4]


def test_a_turn_that_is_overdue_keeps_nobody_waiting():
    turns, has_run = turns_with(first_turn=0, grace=0), Event()
    with ThreadPoolExecutor() as threads, turns.turn():
        threads.submit(turns.turn()(has_run.set))
        assert has_run.wait(LONG)


def test_a_turn_that_fails_is_over():
    turns = turns_with()
    with pytest.raises(KeyError), turns.turn():
        raise KeyError
    with ThreadPoolExecutor() as threads:
        assert threads.submit(turns.turn()(lambda: "done")).result(LONG / 2) == "done"


@pytest.mark.parametrize(
    ("head_start", "order"), [(LONG, ["early", "late", "long"]), (0, ["early", "long", "late"])]
)
def test_long_work_lets_later_actions_pass_within_their_head_start(head_start, order):
    turns, done = turns_with(first_turn=0, head_start=head_start), []

    def early():
        queue_up(threads, turns, lambda: done.append("late"))
        done.append("early")

    with ThreadPoolExecutor(2) as threads, turns.turn():
        queue_up(threads, turns, early)
        may_pause()
        done.append("long")
    assert done == order


@pytest.mark.parametrize("begin", [step_aside, built_once(lambda: None)], ids=["said", "a new table"])
def test_work_that_is_sure_to_be_long_gives_way_before_its_turn_runs_out(begin):
    turns, done = turns_with(), []
    with ThreadPoolExecutor() as threads, turns.turn():
        queue_up(threads, turns, lambda: done.append("short"))
        begin()
        may_pause()
        done.append("long")
    assert done == ["short", "long"]


def test_an_action_that_waits_for_something_else_holds_no_turn():
    turns = turns_with()
    with ThreadPoolExecutor() as threads, turns.turn():
        step_aside()
        assert threads.submit(turns.turn()(lambda: "done")).result(LONG / 2) == "done"


def test_work_that_has_lost_patience_goes_on_during_the_turn_of_another():
    turns, has_begun, long_is_done = turns_with(patience=0), Event(), Event()

    def endless():
        has_begun.set()
        return long_is_done.wait(LONG / 2)

    with ThreadPoolExecutor() as threads, turns.turn():
        step_aside()
        other = threads.submit(turns.turn()(endless))
        has_begun.wait()
        may_pause()
        long_is_done.set()
    assert other.result()


def test_a_long_queue_is_not_woken_at_every_turn(monkeypatch):
    turns, looks, waiting = turns_with(), [], 40
    look = turns._wait_left
    monkeypatch.setattr(turns, "_wait_left", lambda place: looks.append(place) or look(place))
    with ThreadPoolExecutor(waiting) as threads, turns.turn():
        for _ in range(waiting):
            queue_up(threads, turns, lambda: time.sleep(0.001))
    # Each looks when it comes, when it is next, and when its turn begins.
    assert waiting < len(looks) <= 1 + 3 * waiting
