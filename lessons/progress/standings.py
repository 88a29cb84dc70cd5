"""Results in a challenge. They rank by the decisions, and the score only stands beside them."""

from collections.abc import Iterable, Sequence
from math import fsum
from typing import NamedTuple

from lessons.grading.grades import Grade
from lessons.wording.numbers import plural

# Sums of the same losses may differ in their last digits.
_COST_PLACES = 9


class Keep(NamedTuple):
    """The fields of a decision that a challenge shows."""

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


class Mark(NamedTuple):
    """Whether one hand was right, and whether a hint was used. It gives no answer away."""

    right: bool
    hinted: bool

    def __str__(self) -> str:
        sign = "✓" if self.right else "✗"
        return f"({sign})" if self.hinted else sign


def counted(marks: Sequence[Mark]) -> tuple[int, int]:
    """Returns how many hands were right without a hint, and how many with one."""
    return marks.count(Mark(right=True, hinted=False)), marks.count(Mark(right=True, hinted=True))


class ScoreCard(NamedTuple):
    """One try at a challenge, hand by hand."""

    keeps: Sequence[Keep]

    @property
    def marks(self) -> list[Mark]:
        return [Mark(keep.right, keep.hints > 0) for keep in self.keeps]

    @property
    def unaided(self) -> int:
        return counted(self.marks)[0]

    @property
    def with_a_hint(self) -> int:
        return counted(self.marks)[1]

    @property
    def score(self) -> int | None:
        """The points scored; None for a quiz."""
        scores = [keep.score for keep in self.keeps if keep.score is not None]
        return round(sum(scores)) if scores else None

    @property
    def rank(self) -> tuple[int, int, float]:
        """A sort key, lowest best: most right without a hint, then most right with one, then least lost.

        Only misses add to the loss, so a keep that is right but not the very best costs no place.
        """
        cost = fsum(keep.loss / keep.par for keep in self.keeps if not keep.right and keep.par)
        return -self.unaided, -self.with_a_hint, round(cost, _COST_PLACES)

    def __str__(self) -> str:
        return right_count(self.unaided, self.with_a_hint, len(self.keeps))

    @property
    def signs(self) -> str:
        return " ".join(map(str, self.marks))

    @property
    def score_text(self) -> str:
        return "" if self.score is None else plural(self.score, "point")


def right_count(unaided: int, with_a_hint: int, asked: int) -> str:
    return f"{unaided:,} of {asked:,} right" + (f", plus {with_a_hint:,} with a hint" if with_a_hint else "")


class Entry(NamedTuple):
    name: str
    card: ScoreCard
    is_own: bool = False


class Placed(NamedTuple):
    place: int
    entry: Entry


def standings(entries: Iterable[Entry]) -> list[Placed]:
    """Ranks the entries, best first. Those whose decisions are equally good share a place."""
    places: dict[tuple[int, int, float], int] = {}
    ranked = sorted(entries, key=lambda entry: (entry.card.rank, entry.name.casefold()))
    return [Placed(places.setdefault(entry.card.rank, at), entry) for at, entry in enumerate(ranked, 1)]
