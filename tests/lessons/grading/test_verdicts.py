import pytest
from hypothesis import given

from engine.cards.card import from_codes
from engine.cards.rules import CLASSIC, STANDARD
from engine.errors import Illegal
from engine.odds.goals import POINTS, TABLE, WinGoal
from lessons.grading.books import books_keeps
from lessons.grading.explanations.feedback import cost_line, rule_line, why_line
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
    assert line == "Best is keeping K♠ K♦. Your keep gives up 0.11 points on average."
    assert "pots in 100 hands" in cost_line(graded("Ks Kd 9c 5h 3d", "Ks Kd 9c", goal=TABLE))


@pytest.mark.parametrize(
    ("hand", "keep", "grade", "said"),
    [
        ("9s 8d 7c 6h 2d", "9s 8d 7c 6h", Grade.BEST, "Keep the 9-8-7-6 and draw one."),
        ("Ks 8s 7s 4s 2d", "Ks 8s 7s 4s", Grade.BEST, "Keep the four spades and draw one."),
        ("9s 7s 6s 6c 3s", "6s 6c", Grade.CARD, "A shade better: keep the four spades."),
        ("As Td Ts 8s 5d", "As Td Ts", Grade.GOOD, "You could also keep just the pair."),
        ("Ks 8s 7s 4s 2d", "Ks", Grade.MISTAKE, "Keep the four spades and draw one. Any card of that suit"),
        # The flush draw is a little better, but a miss is taught the keep that the lessons teach.
        ("9s 7s 6s 6c 3s", "9s", Grade.MISTAKE, "Keep the pair and draw three. Don't throw"),
    ],
)
def test_verdicts_for_the_table(hand, keep, grade, said):
    verdict = graded(hand, keep, goal=TABLE)
    assert verdict.grade == grade and rule_line(verdict).startswith(said)


@given(dealt())
def test_the_books_keeps_are_legal_and_never_a_miss_for_the_table(game):
    rules, deal = game
    assert all(grade_keep(deal, keep, rules, TABLE).grade.right for keep in books_keeps(deal, rules))


@given(dealt())
def test_for_the_table_a_hundredth_of_a_pot_is_no_miss(game):
    rules, deal = game
    keeps = ranked_keeps(deal, rules, TABLE)
    close = [each.keep for each in keeps if keeps[0].value - each.value <= 0.01]
    assert all(grade_keep(deal, keep, rules, TABLE).grade.right for keep in close)


@pytest.mark.parametrize(
    ("hand", "keep", "goal", "reason"),
    [
        (
            "3c 5h 9d Td Jc",
            "9d Td Jc",
            POINTS,
            "More new cards mean more chances of a pair. A pair or better",
        ),
        ("Qh 2c 4s Kh 7s", "Kh", WinGoal(5), "Cards of one suit keep a flush in reach."),
        ("Ks Jh 6s 5c 3d", "Ks", POINTS, "That card fits more straights. A straight or better"),
    ],
)
def test_the_reason_is_what_sets_the_two_keeps_apart(hand, keep, goal, reason):
    verdict = graded(hand, keep, goal=goal)
    assert reason in f"{rule_line(verdict)} {why_line(verdict)}"
