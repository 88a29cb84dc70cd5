"""A scoring as plain data: the form in files, settings and stored runs."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from engine.cards import HAND_SIZE, RANK_LETTERS
from engine.errors import Unreadable
from engine.goals import Goal, PointsGoal, WinGoal
from engine.ranking import Category
from engine.rules import Wild
from engine.scoring import MAX_POINTS, ScoreRow, Scoring

MAX_ROWS = 100
MAX_NAME = 60

_CATEGORIES = {category.key.replace("_", ""): category for category in Category} | {
    "pair": Category.ONE_PAIR,
    "twopairs": Category.TWO_PAIR,
    "3ofakind": Category.THREE_OF_A_KIND,
    "4ofakind": Category.FOUR_OF_A_KIND,
    "5ofakind": Category.FIVE_OF_A_KIND,
}


def scoring_to_data(scoring: Scoring) -> dict[str, Any]:
    rows = [
        {
            "hand": None if row.hand is None else row.hand.key,
            "ranks": row.rank_letters or None,
            "wilds": row.wilds,
            "points": row.points,
        }
        for row in scoring.rows
    ]
    data = {"name": scoring.name, "wild": scoring.wild, "score": [_given(row) for row in rows]}
    return _given(data)


def scoring_from_data(data: Mapping[str, Any]) -> Scoring:
    data = _known_keys(data, ("name", "wild", "score"))
    name, rows = data.get("name", "My scoring"), data.get("score")
    if not isinstance(name, str) or not 0 < len(name.strip()) <= MAX_NAME:
        raise Unreadable(f"The name must be text of 1 to {MAX_NAME} characters.")
    if not isinstance(rows, list) or not rows:
        raise Unreadable('There are no rows. Add some, such as: score = [{ hand = "flush", points = 6 }]')
    if len(rows) > MAX_ROWS:
        raise Unreadable(f"There are {len(rows)} rows, and the limit is {MAX_ROWS}.")
    read = []
    for number, row in enumerate(rows, 1):
        try:
            read.append(_row(row))
        except Unreadable as error:
            raise Unreadable(f"Row {number}: {error}") from None
    if not any(row.points for row in read):
        raise Unreadable("No row gives any points, so no keep would be better than another.")
    return Scoring(name.strip(), tuple(read), _wild(data["wild"]) if "wild" in data else None)


def goal_to_data(goal: Goal) -> dict[str, Any]:
    if isinstance(goal, WinGoal):
        return {"opponents": goal.opponents}
    return {"scoring": scoring_to_data(goal.scoring)}


def goal_from_data(data: Mapping[str, Any]) -> Goal:
    return (
        WinGoal(data["opponents"]) if "opponents" in data else PointsGoal(scoring_from_data(data["scoring"]))
    )


def with_points(scoring: Scoring, points: Sequence[int]) -> Scoring:
    """The same rows with other points, checked like a file."""
    rows = tuple(replace(row, points=new) for row, new in zip(scoring.rows, points, strict=True))
    return scoring_from_data(scoring_to_data(Scoring("My points", rows, scoring.wild)))


def _given(data: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value is not None}


def _known_keys(data: Mapping[str, Any], known: tuple[str, ...]) -> dict[str, Any]:
    lowered = {key.strip().lower(): value for key, value in data.items()}
    if len(lowered) < len(data):
        raise Unreadable("A key is given twice.")
    if unknown := [key for key in lowered if key not in known]:
        raise Unreadable(f"{unknown[0][:30]!r} is not a key here. The keys are {', '.join(known)}.")
    return lowered


def _squeezed(value: object) -> str:
    return re.sub(r"[\s_-]", "", str(value)).lower()


def _wild(value: object) -> Wild:
    for wild in Wild:
        if _squeezed(wild) == _squeezed(value):
            return wild
    raise Unreadable(f"wild is {str(value)[:30]!r}, and must be one of {', '.join(Wild)}.")


def _row(row: object) -> ScoreRow:
    if not isinstance(row, dict):
        raise Unreadable('A row looks like { hand = "flush", points = 6 }.')
    row = _known_keys(row, ("hand", "ranks", "wilds", "points"))
    if "points" not in row:
        raise Unreadable("points is missing.")
    hand = _CATEGORIES.get(_squeezed(row.get("hand")))
    if "hand" in row and hand is None:
        names = ", ".join(category.key for category in Category)
        raise Unreadable(f"{str(row['hand'])[:30]!r} is not a hand. The hands are {names}.")
    return ScoreRow(
        _whole(row, "points", MAX_POINTS),
        hand,
        _ranks(row["ranks"]) if "ranks" in row else None,
        _whole(row, "wilds", HAND_SIZE - 1) if "wilds" in row else None,
    )


def _whole(row: Mapping[str, Any], key: str, most: int) -> int:
    value = row[key]
    if type(value) not in (int, float) or not 0 <= value <= most or value != int(value):
        raise Unreadable(f"{key} is {repr(value)[:30]}, and must be a whole number from 0 to {most:,}.")
    return int(value)


def _ranks(value: object) -> frozenset[int]:
    text = " ".join(map(str, value)) if isinstance(value, list) else str(value)
    letters = re.sub(r"[\s,]", "", text.upper().replace("10", "T"))
    if not letters or not set(letters) <= set(RANK_LETTERS):
        raise Unreadable(f'ranks is {text[:30]!r}, and must list ranks from 2 to A, such as "JQKA".')
    return frozenset(RANK_LETTERS.index(letter) + 2 for letter in letters)
