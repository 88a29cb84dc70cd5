"""A scoring gives points to a final hand: the most that any matching row gives, or 0."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cards.card import RANK_LETTERS, Cards
from engine.cards.ranking import Category
from engine.cards.rules import Wild
from engine.odds.shapes import Flags, Floats, shapes

MAX_POINTS = 1_000_000


@dataclass(frozen=True)
class ScoreRow:
    points: int
    hand: Category | None = None
    ranks: frozenset[int] | None = None
    """The ranks allowed for the hand's pair, set or top card. Here and below, None allows anything."""
    wilds: int | None = None
    """The exact number of wild cards that the hand must hold."""
    kicker: frozenset[int] | None = None
    """The ranks allowed for the highest card outside the pair, pairs or set."""

    @property
    def rank_letters(self) -> str:
        return _letters(self.ranks)

    @property
    def kicker_letters(self) -> str:
        return _letters(self.kicker)

    @property
    def label(self) -> str:
        if self == ScoreRow(self.points, wilds=4):
            return "Four deuces"
        notes = []
        if self.ranks is not None:
            notes.append(_ranks_label(self.rank_letters))
        if self.kicker is not None:
            notes.append(f"kicker {_ranks_label(self.kicker_letters)}")
        if self.wilds is not None:
            notes.append("natural" if self.wilds == 0 else f"{self.wilds} wild")
        name = "Any hand" if self.hand is None else self.hand.label
        return f"{name} ({', '.join(notes)})" if notes else name

    def matches(self, wild: Wild) -> Flags:
        """Says, for each kind of five-card hand in `Shapes.finals`, whether it meets this row's terms."""
        table = shapes(wild)
        found = np.ones(len(table.finals), dtype=bool)
        if self.hand is not None:
            found &= table.categories == self.hand
        if self.ranks is not None:
            found &= np.isin(table.leading_ranks, list(self.ranks))
        if self.wilds is not None:
            found &= table.wild_counts == self.wilds
        if self.kicker is not None:
            found &= np.array([final.kicker in self.kicker for final in table.finals])
        return found


@dataclass(frozen=True)
class Scoring:
    name: str
    rows: tuple[ScoreRow, ...]
    wild: Wild | None = None
    """The wild cards that this scoring is made for, if it names any."""

    def __hash__(self) -> int:
        """Hashes only the points, for speed: every cached table is looked up by its scoring."""
        return hash(tuple([row.points for row in self.rows]))

    @property
    def is_plain(self) -> bool:
        """Says whether the category alone decides the points."""
        return all(row.hand and row == ScoreRow(row.points, row.hand) for row in self.rows)

    def fits(self, wild: Wild) -> bool:
        return self.wild in (None, wild)

    def final_points(self, wild: Wild) -> Floats:
        return np.array([0.0, *(row.points for row in self.rows)]).take(_paid(self, wild).rows)

    def points(self, hand: Cards, wild: Wild = Wild.NONE) -> int:
        row = self.paying_row(hand, wild)
        return row.points if row else 0

    def possible_rows(self, wild: Wild) -> list[ScoreRow]:
        return [self.rows[place] for place in _paid(self, wild).possible]

    def paying_row(self, hand: Cards, wild: Wild) -> ScoreRow | None:
        row = int(_paid(self, wild).rows[shapes(wild).final_of(hand)])
        return self.rows[row - 1] if row else None


def _letters(ranks: frozenset[int] | None) -> str:
    return "".join(RANK_LETTERS[rank - 2] for rank in sorted(ranks or ()))


def _ranks_label(letters: str) -> str:
    """Writes ranks for a label. Three or more in a row become a span, in which the ace may be low.

    >>> _ranks_label("TJQKA"), _ranks_label("KA"), _ranks_label("234A")
    ('10–A', 'K A', 'A–4')
    """
    if len(letters) <= 2:
        text = " ".join(letters)
    elif letters in RANK_LETTERS:
        text = f"{letters[0]}–{letters[-1]}"
    elif letters.endswith("A") and RANK_LETTERS.startswith(letters[:-1]):
        text = f"A–{letters[-2]}"
    else:
        text = " ".join(letters)
    return text.replace("T", "10")


class _Paid(NamedTuple):
    rows: NDArray[np.uint8]
    """The row that gives each final shape its points, counted from 1; 0 if none does."""
    possible: list[int]
    """The rows that pay for some hand, counted from 0."""


@lru_cache(maxsize=64)
def _paid(scoring: Scoring, wild: Wild) -> _Paid:
    nothing = np.zeros(len(shapes(wild).finals))
    offers = np.array([nothing, *(row.matches(wild) * row.points for row in scoring.rows)])
    possible = np.flatnonzero(offers[1:].any(axis=1)).tolist()
    return _Paid(offers.argmax(axis=0).astype(np.uint8), possible)


DEFAULT_SCORING = Scoring(
    "Practice points",
    (
        ScoreRow(100, Category.FIVE_OF_A_KIND),
        ScoreRow(80, Category.ROYAL_FLUSH),
        ScoreRow(40, Category.STRAIGHT_FLUSH),
        ScoreRow(20, Category.FOUR_OF_A_KIND),
        ScoreRow(8, Category.FULL_HOUSE),
        ScoreRow(6, Category.FLUSH),
        ScoreRow(5, Category.STRAIGHT),
        ScoreRow(3, Category.THREE_OF_A_KIND),
        ScoreRow(2, Category.TWO_PAIR),
        ScoreRow(1, Category.ONE_PAIR),
    ),
)
