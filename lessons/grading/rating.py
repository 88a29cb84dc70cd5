"""The quiz rating: Glicko, with each question as an opponent of known strength."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import log, sqrt

_SCALE = log(10) / 400
# Skill moves while one learns, so a little doubt comes back with every answer.
_DRIFT = 10.0


@dataclass(frozen=True)
class Rating:
    value: float = 1200.0
    deviation: float = 300.0

    @property
    def margin(self) -> float:
        """Half of the 95% interval."""
        return 1.96 * self.deviation

    def chance(self, difficulty: float) -> float:
        return float(1 / (1 + 10 ** ((difficulty - self.value) / 400)))

    def after(self, difficulty: float, right: bool) -> "Rating":
        expected = self.chance(difficulty)
        variance = 1 / (1 / (self.deviation**2 + _DRIFT**2) + _SCALE**2 * expected * (1 - expected))
        return Rating(self.value + _SCALE * variance * (right - expected), sqrt(variance))


def is_rated(difficulty: float | None, hints: int, retry: bool) -> bool:
    return difficulty is not None and not hints and not retry


def rating_history(answers: Iterable[tuple[float, bool]]) -> list[Rating]:
    """The first rating, and the one after each (difficulty, right)."""
    history = [Rating()]
    for difficulty, right in answers:
        history.append(history[-1].after(difficulty, right))
    return history
