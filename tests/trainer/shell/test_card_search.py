import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Event, Semaphore

import pytest

from engine.cards.ranking import Category
from engine.cards.rules import STANDARD
from engine.odds.goals import POINTS, PointsGoal
from engine.odds.scoring import ScoreRow, Scoring
from engine.strategy.search import find_cards
from lessons.grading.card import shelf
from lessons.grading.card.report import report
from trainer.shell import card_search

OWN = PointsGoal(Scoring("By rank", tuple(ScoreRow(each * each, each) for each in Category)))


@pytest.fixture(autouse=True)
def queue(monkeypatch):
    monkeypatch.setattr(shelf, "_FOUND", {})
    with ThreadPoolExecutor(1) as searches:
        monkeypatch.setattr(card_search, "_searches", searches)
        monkeypatch.setattr(card_search, "_ahead", Semaphore(1))
        yield searches


def test_a_card_for_an_own_scoring_is_found_in_the_background(queue):
    card_search.prepare_cards(STANDARD, OWN)
    queue.shutdown()
    cards = shelf.ready_cards(STANDARD, OWN)
    assert cards == find_cards(STANDARD, OWN)
    assert report(cards.full, STANDARD, OWN).kept > 0.999
    assert card_search._ahead.acquire(blocking=False)


def test_a_page_gets_its_card_even_if_no_process_can_be_started(monkeypatch):
    usual = shelf.ready_cards(STANDARD, POINTS)
    monkeypatch.setattr(sys, "executable", "no-such-python")
    monkeypatch.setattr(shelf, "find_cards", lambda rules, goal: usual)
    card_search.wait_for_cards(STANDARD, OWN, lambda: None)
    assert shelf.cards_for(STANDARD, OWN) == usual


def test_a_queued_search_that_nobody_waits_for_is_dropped(monkeypatch, queue):
    children, other_search = [], Event()
    monkeypatch.setattr(subprocess, "check_output", lambda *args, **how: children.append(args))
    queue.submit(other_search.wait, 30)

    def gone():
        raise EOFError

    with pytest.raises(EOFError):
        card_search.wait_for_cards(STANDARD, OWN, gone)
    other_search.set()
    queue.shutdown()
    assert (children, shelf.ready_cards(STANDARD, OWN)) == ([], None)
