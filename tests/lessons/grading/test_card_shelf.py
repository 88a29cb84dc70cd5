import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Lock

import pytest

from engine.cards import from_codes
from engine.goals import POINTS, PointsGoal, WinGoal
from engine.ranking import Category
from engine.rules import STANDARD
from engine.scoring import ScoreRow, Scoring
from engine.strategy.search import find_cards
from lessons.grading.card import shelf
from lessons.grading.card.report import report
from lessons.grading.explanations.citing import citation
from lessons.grading.explanations.feedback import rule_line, slip_of
from lessons.grading.grades import Grade
from lessons.grading.verdicts import grade_keep
from lessons.modes.focus import line_focus
from lessons.questions.marking import mark
from lessons.stored.quiz import CardLine
from lessons.stored.scorings import StoredGoal
from lessons.stored.values import RulesCode

OWN = PointsGoal(Scoring("By rank", tuple(ScoreRow(each * each, each) for each in Category)))


def test_no_keep_waits_for_a_card(monkeypatch):
    monkeypatch.setattr(shelf, "_FOUND", {})
    verdict = grade_keep(from_codes("8s 8d Kc 4h 2d"), from_codes("Kc"), STANDARD, OWN)
    assert (verdict.grade.right, citation(verdict)) == (False, None)
    assert rule_line(verdict).startswith("Keep ")


def test_a_card_for_an_own_scoring_is_found_in_the_background(monkeypatch):
    monkeypatch.setattr(shelf, "_FOUND", {})
    monkeypatch.setattr(shelf, "_WAITING", set())
    monkeypatch.setattr(shelf, "_BACKGROUND", background := ThreadPoolExecutor(1))
    shelf.prepare_cards(STANDARD, OWN)
    background.shutdown()
    cards = shelf.ready_cards(STANDARD, OWN)
    assert cards == find_cards(STANDARD, OWN)
    assert report(cards.full, STANDARD, OWN).kept > 0.999


def test_a_page_gets_its_card_even_if_no_process_can_be_started(monkeypatch):
    usual = shelf.ready_cards(STANDARD, POINTS)
    monkeypatch.setattr(shelf, "_FOUND", {})
    monkeypatch.setattr(sys, "executable", "no-such-python")
    monkeypatch.setattr(shelf, "find_cards", lambda rules, goal: usual)
    assert shelf.wait_for_cards(STANDARD, OWN, lambda: None) == usual


@pytest.mark.parametrize("is_queued", [False, True])
def test_a_search_that_nobody_waits_for_is_dropped(monkeypatch, is_queued):
    children, start_child = [], subprocess.Popen
    monkeypatch.setattr(shelf, "_FOUND", {})
    monkeypatch.setattr(shelf, "_ONE_CHILD_AT_A_TIME", turn := Lock())
    monkeypatch.setattr(
        subprocess, "Popen", lambda *args, **how: children.append(start_child(*args, **how)) or children[-1]
    )

    def gone():
        raise EOFError

    if is_queued:
        turn.acquire()
    with pytest.raises(EOFError):
        shelf.wait_for_cards(STANDARD, OWN, gone)
    assert [child.returncode for child in children] == ([] if is_queued else [-signal.SIGKILL])
    assert (shelf.ready_cards(STANDARD, OWN), turn.locked()) == (None, is_queued)


def test_following_the_card_on_an_exception_is_no_miss():
    verdict = grade_keep(from_codes("7c 6d 5h 3s 2d"), from_codes("7c"), STANDARD, WinGoal())
    assert (verdict.grade, verdict.grade.right, slip_of(verdict)) == (Grade.CARD, True, None)
    assert rule_line(verdict) == "A shade better: swap all five."


@pytest.mark.parametrize("full", [False, True])
def test_each_line_can_be_drilled_and_the_card_passes_its_drill(full):
    card = shelf.cards_for(STANDARD, POINTS)[full]
    for place in range(len(card.lines)):
        focus = line_focus(
            CardLine(RulesCode.of(STANDARD), StoredGoal.of(POINTS), full, place), Random(place)
        )
        readings = [card.read(question.deal.value) for question in focus.questions]
        assert readings[0].place == place == max(reading.place for reading in readings)
        for question, reading in zip(focus.questions, readings, strict=True):
            assert mark(question, reading.keeps[0]).grade in (Grade.BEST, Grade.GOOD)
