from random import Random

import pytest

from engine.cards.card import from_codes
from engine.cards.ranking import Category
from engine.cards.rules import STANDARD
from engine.odds.goals import POINTS, PointsGoal, WinGoal
from engine.odds.scoring import ScoreRow, Scoring
from lessons.grading.card import shelf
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
