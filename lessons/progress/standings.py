"""Results in a challenge. They rank by the decisions, and the score only stands beside them."""

from collections.abc import Iterable, Sequence
from math import fsum
from typing import NamedTuple

from lessons.grading.grades import Grade
from lessons.wording.numbers import plural

# Sums of the same losses may differ in their last digits.
_COST_PLACES = 9


class Keep(NamedTuple):
    """A decision, as far as a challenge shows it."""

    game_id: int
    turn: int
    grade: str
    hints: int
    retry: bool
    choice: str
    loss: float
    par: float | None
    score: float | None

    @property
    def right(self) -> bool:
        return Grade(self.grade).right


class ScoreCard(NamedTuple):
    """One try, hand by hand."""

    keeps: Sequence[Keep]

    @property
    def unaided(self) -> int:
        return sum(keep.right and not keep.hints for keep in self.keeps)

    @property
    def with_a_hint(self) -> int:
        return sum(keep.right and keep.hints > 0 for keep in self.keeps)

    @property
    def score(self) -> int | None:
        """A quiz has none."""
        scores = [keep.score for keep in self.keeps if keep.score is not None]
        return round(sum(scores)) if scores else None

    @property
    def rank(self) -> tuple[int, int, float]:
        """Lower is better. Only misses cost, so whoever follows the card loses no place by it."""
        cost = fsum(keep.loss / keep.par for keep in self.keeps if not keep.right and keep.par)
        return -self.unaided, -self.with_a_hint, round(cost, _COST_PLACES)

    def __str__(self) -> str:
        return right_count(self.unaided, self.with_a_hint, len(self.keeps))

    @property
    def signs(self) -> str:
        """It gives no answer away."""
        signs = (("✓" if keep.right else "✗", keep.hints) for keep in self.keeps)
        return " ".join(f"({sign})" if hints else sign for sign, hints in signs)

    @property
    def score_text(self) -> str:
        return "" if self.score is None else plural(self.score, "point")


def right_count(unaided: int, with_a_hint: int, asked: int) -> str:
    return f"{unaided} of {asked} right" + (f", plus {with_a_hint} with a hint" if with_a_hint else "")


class Entry(NamedTuple):
    name: str
    card: ScoreCard
    is_own: bool = False


class Placed(NamedTuple):
    place: int
    entry: Entry


def standings(entries: Iterable[Entry]) -> list[Placed]:
    """Equal decisions share a place."""
    places: dict[tuple[int, int, float], int] = {}
    ranked = sorted(entries, key=lambda entry: (entry.card.rank, entry.name.casefold()))
    return [Placed(places.setdefault(entry.card.rank, at), entry) for at, entry in enumerate(ranked, 1)]
