from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from threading import Event

from engine.tables import own_property

LONG = 30


@dataclass(frozen=True)
class Waiter:
    begun: Event = field(default_factory=Event)
    may_end: Event = field(default_factory=Event)

    @own_property
    def was_let_go(self):
        self.begun.set()
        return self.may_end.wait(LONG)


def test_one_objects_slow_property_holds_up_no_other():
    slow, quick = Waiter(), Waiter()
    quick.may_end.set()
    with ThreadPoolExecutor() as threads:
        slow_answer = threads.submit(lambda: slow.was_let_go)
        slow.begun.wait()
        assert quick.was_let_go
        slow.may_end.set()
        assert slow_answer.result()


def test_a_property_is_worked_out_once():
    waiter = Waiter()
    waiter.may_end.set()
    assert waiter.was_let_go
    waiter.begun.clear()
    assert waiter.was_let_go
    assert not waiter.begun.is_set()
