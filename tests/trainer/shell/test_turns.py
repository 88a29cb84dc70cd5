from threading import Thread

import pytest

from trainer.shell.turns import Turns

LONG = 600


def test_a_turn_waits_for_the_one_before_it():
    turns, done = Turns(LONG), []
    second = Thread(target=turns.turn()(lambda: done.append("second")), daemon=True)
    with turns.turn():
        second.start()
        second.join(0.02)
        done.append("first")
    second.join()
    assert done == ["first", "second"]


def test_a_turn_that_is_overdue_keeps_nobody_waiting():
    turns = Turns(0)
    with turns.turn(), turns.turn():
        pass


def test_a_turn_that_fails_is_over():
    turns = Turns(LONG)
    with pytest.raises(KeyError), turns.turn():
        raise KeyError
    with turns.turn():
        pass
