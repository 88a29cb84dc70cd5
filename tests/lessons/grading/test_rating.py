import pytest

from lessons.grading.grades import Grade
from lessons.grading.rating import QuizAnswer, last_rating


def test_the_rating_follows_the_glicko_formula():
    # Against an equal: 1 / (1 / (300² + 10²) + q² / 4) is a variance of 51,594, and q × that × 0.5 is 148.5.
    after = last_rating([QuizAnswer(1200, Grade.BEST, 0, False)])
    assert (after.value, after.deviation) == pytest.approx((1348.5, 227.1), abs=0.1)
