"""A rating, of keeps or of bets: Glicko, with each question as an opponent of known strength."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import log, sqrt
from typing import NamedTuple

from lessons.grading.grades import Grade
from lessons.wording.numbers import Z_95

# A lead of this many points makes the odds ten to one.
_TENFOLD = 400
_SCALE = log(10) / _TENFOLD
# Skill moves while one learns, so a little doubt comes back with every answer.
_DRIFT = 10.0
EASIER = 120
"""Questions that are this many points below the rating are answered right about two times in three."""
# A rating is provisional above this deviation. About a dozen telling answers bring it down so far.
_SETTLED = 110.0


@dataclass(frozen=True)
class Rating:
    value: float = 1200.0
    deviation: float = 300.0

    @property
    def margin(self) -> float:
        """Returns half the width of the rating's 95% interval."""
        return Z_95 * self.deviation

    @property
    def is_provisional(self) -> bool:
        return self.deviation > _SETTLED

    def chance(self, difficulty: float) -> float:
        """Returns the chance that a learner with this rating gets a question of this difficulty right."""
        return float(1 / (1 + 10 ** ((difficulty - self.value) / _TENFOLD)))

    def after(self, difficulty: float, right: bool) -> "Rating":
        expected = self.chance(difficulty)
        variance = 1 / (1 / (self.deviation**2 + _DRIFT**2) + _SCALE**2 * expected * (1 - expected))
        return Rating(self.value + _SCALE * variance * (right - expected), sqrt(variance))


FIRST_RATING = Rating()


class QuizAnswer(NamedTuple):
    """The fields of a decision that the rating depends on."""

    difficulty: float | None
    grade: str
    hints: int
    retry: bool


def ratings_after(answers: Iterable[QuizAnswer], rating: Rating = FIRST_RATING) -> dict[int, Rating]:
    """Returns the rating after each answer that counts, keyed by the answer's index in `answers`.

    An answer counts if it is a first try, with no hint, at a question that has a difficulty.
    """
    found = {}
    for place, (difficulty, grade, hints, retry) in enumerate(answers):
        if difficulty is not None and not hints and not retry:
            rating = found[place] = rating.after(difficulty, Grade(grade).right)
    return found


def last_rating(answers: Iterable[QuizAnswer], rating: Rating = FIRST_RATING) -> Rating:
    return [rating, *ratings_after(answers, rating).values()][-1]
