"""Scorings and goals, as settings and games store them."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Self

from engine.cards.card import HAND_SIZE, RANK_LETTERS, RANKS
from engine.cards.ranking import CATEGORY_BY_KEY, WITH_A_KICKER, Category
from engine.cards.rules import Wild
from engine.errors import Unreadable
from engine.odds.goals import Goal, PointsGoal, TableGoal, WinGoal
from engine.odds.scoring import DEFAULT_SCORING, MAX_POINTS, ScoreRow, Scoring
from lessons.stored.values import Key, Opponents, Stored, between, how_many, require, text, to_data

MAX_ROWS = 100
MAX_SCORING_NAME = 60
EDITED_NAME = "My points"
_RankLetters = Annotated[str, text(1, len(RANK_LETTERS))]


class StoredRow(Stored, kw_only=True, omit_defaults=True):
    hand: Key | None = None
    ranks: _RankLetters | None = None
    kicker: _RankLetters | None = None
    wilds: Annotated[int, between(0, HAND_SIZE - 1)] | None = None
    points: Annotated[int, between(0, MAX_POINTS)]

    def __post_init__(self) -> None:
        require(self.hand is None or self.hand in CATEGORY_BY_KEY, "hand is not a kind of hand")
        require(set(self.ranks or "") <= set(RANK_LETTERS), "ranks holds a letter that is no rank")
        require(set(self.kicker or "") <= set(RANK_LETTERS), "kicker holds a letter that is no rank")
        if self.kicker and self.hand:
            check_has_kicker(CATEGORY_BY_KEY[self.hand])

    @classmethod
    def of(cls, row: ScoreRow) -> Self:
        return cls(
            hand=None if row.hand is None else row.hand.key,
            ranks=row.rank_letters or None,
            kicker=row.kicker_letters or None,
            wilds=row.wilds,
            points=row.points,
        )

    @property
    def value(self) -> ScoreRow:
        hand = None if self.hand is None else CATEGORY_BY_KEY[self.hand]
        ranks, kicker = (ranks_named(letters) if letters else None for letters in (self.ranks, self.kicker))
        return ScoreRow(self.points, hand, ranks, self.wilds, kicker)


class StoredScoring(Stored, kw_only=True, omit_defaults=True):
    """A scoring as it is stored. A scoring file has the same keys, but is read more leniently."""

    name: Annotated[str, text(1, MAX_SCORING_NAME, controls_allowed=True)]
    wild: Wild | None = None
    score: Annotated[tuple[StoredRow, ...], how_many(1, MAX_ROWS)]

    def __post_init__(self) -> None:
        require(self.name.strip(), "name is blank")
        check_pays(row.points for row in self.score)

    @classmethod
    def of(cls, scoring: Scoring) -> Self:
        return cls(name=scoring.name, wild=scoring.wild, score=tuple(map(StoredRow.of, scoring.rows)))

    @property
    def value(self) -> Scoring:
        return _scoring(self)

    @property
    def is_usual(self) -> bool:
        """Says whether it has the default scoring's rows. Under any other, a game's goal is points."""
        return self.value.rows == DEFAULT_SCORING.rows

    @property
    def fingerprint(self) -> str:
        """A hash that is equal for scorings with the same rows, whatever their names. Runs store it."""
        rows = sorted(json.dumps(to_data(row), sort_keys=True) for row in self.score)
        return hashlib.sha256("".join(rows).encode()).hexdigest()[:12]


class StoredGoal(Stored, omit_defaults=True):
    opponents: Opponents | None = None
    scoring: StoredScoring | None = None
    table: bool = False
    """Whether the goal is to win the most at a table with betting, and not just the showdown."""

    def __post_init__(self) -> None:
        require(
            (self.opponents is None) != (self.scoring is None), "opponents or scoring is needed, not both"
        )

    @classmethod
    def of(cls, goal: Goal) -> Self:
        if isinstance(goal, PointsGoal):
            return cls(scoring=StoredScoring.of(goal.scoring))
        return cls(opponents=goal.opponents, table=isinstance(goal, TableGoal))

    @property
    def value(self) -> Goal:
        if self.scoring:
            return PointsGoal(self.scoring.value)
        return (TableGoal if self.table else WinGoal)(self.opponents or 1)


@lru_cache(maxsize=512)
def _scoring(stored: StoredScoring) -> Scoring:
    """Builds the engine's scoring. It is cached because every action asks for it."""
    return Scoring(stored.name, tuple(row.value for row in stored.score), stored.wild)


def ranks_named(letters: str) -> frozenset[int]:
    return frozenset(RANKS[RANK_LETTERS.index(letter)] for letter in letters)


def check_has_kicker(hand: Category) -> None:
    names = ", ".join(category.key for category in WITH_A_KICKER)
    require(
        hand in WITH_A_KICKER, f"kicker does not go with {hand.key}. The hands that have one are {names}."
    )


def check_pays(points: Iterable[int]) -> None:
    require(any(points), "No row gives any points, so no keep would be better than another.")


def with_points(scoring: Scoring, points: Sequence[int], name: str = EDITED_NAME) -> Scoring:
    """Returns a scoring with the same rows, but with these points and this name."""
    check_pays(points)
    rows = tuple(replace(row, points=new) for row, new in zip(scoring.rows, points, strict=True))
    return Scoring(checked_name(name), rows, scoring.wild)


def checked_name(name: object) -> str:
    if not isinstance(name, str) or not 0 < len(name.strip()) <= MAX_SCORING_NAME:
        raise Unreadable(f"The name must be text of 1 to {MAX_SCORING_NAME} characters.")
    return name.strip()
