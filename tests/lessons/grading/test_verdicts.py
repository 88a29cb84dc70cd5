import pytest
from hypothesis import given

from engine.cards import from_codes
from engine.errors import Illegal
from engine.goals import POINTS, WinGoal
from engine.rules import CLASSIC, STANDARD
from lessons.grading.explanations.feedback import cost_line
from lessons.grading.explanations.other_goal import table_note
from lessons.grading.grades import Grade
from lessons.grading.verdicts import grade_keep, ranked_keeps
from tests.support.generated import dealt


def graded(hand, keep, rules=STANDARD, goal=POINTS):
    return grade_keep(from_codes(hand), from_codes(keep), rules, goal)


@pytest.mark.parametrize(
    ("hand", "keep", "grade"),
    [
        ("Ks Kd 9c 5h 3d", "Ks Kd", Grade.BEST),
        ("Ah Kd 9s 5c 3d", "5c", Grade.GOOD),
        ("Ah Kd 9s 5c 3d", "Ah", Grade.INACCURACY),
        ("Ks Kd 9c 5h 3d", "Ks Kd 9c", Grade.MISTAKE),
        ("Ks Kd 9c 5h 3d", "9c", Grade.BLUNDER),
        ("9s 9d 9c 9h 3d", "9s 9d 9c 9h", Grade.BEST),
        ("9s 9d 9c 9h 3d", "9s 9d 9c 9h 3d", Grade.BEST),
    ],
)
def test_grades(hand, keep, grade):
    assert graded(hand, keep).grade == grade


@given(dealt())
def test_the_hint_is_always_graded_best(game):
    rules, deal = game
    verdict = grade_keep(deal, ranked_keeps(deal, rules, POINTS)[0].keep, rules, POINTS)
    assert (verdict.grade, verdict.loss) == (Grade.BEST, 0)


def test_an_illegal_keep_is_refused_with_the_rule():
    with pytest.raises(Illegal, match="four if you keep an ace"):
        graded("Ah Kd 9s 5c 3d", "Kd", CLASSIC)


def test_the_line_says_what_was_best_and_the_cost():
    line = cost_line(graded("Ks Kd 9c 5h 3d", "Ks Kd 9c"))
    assert line == "Best for points is keeping K♠ K♦. Your keep gives up 0.11 points on average."
    assert "for winning" in cost_line(graded("Ks Kd 9c 5h 3d", "Ks Kd", goal=WinGoal()))


def test_the_table_note_comes_only_when_the_goals_clearly_disagree():
    assert "at a table, keep the ace and the king" in table_note(graded("Ah Kd 9s 5c 3d", "9s"))
    assert table_note(graded("Ks Kd 9c 5h 3d", "Ks Kd")) is None
