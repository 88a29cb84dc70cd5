"""Scorings from TOML: the shipped ones, and those that users bring."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from data.errors import BadFile
from data.formats.files import MB, check_size, read_limited
from data.formats.text import decoded
from engine.cards import HAND_SIZE, RANK_LETTERS
from engine.errors import Unreadable
from engine.ranking import Category
from engine.rules import Wild
from engine.scoring import MAX_POINTS, ScoreRow, Scoring
from lessons.stored.scorings import MAX_ROWS, check_has_kicker, check_pays, checked_name, ranks_named

MAX_SCORING_BYTES = 1 * MB
_WHAT = "a scoring file"
# Far more than the longest scoring needs. The parser's work grows as the square of a dotted key's depth.
_MOST_CHARACTERS, _MOST_DOTS = 50_000, 1000
_CATEGORIES = {category.key.replace("_", ""): category for category in Category} | {
    "pair": Category.ONE_PAIR,
    "twopairs": Category.TWO_PAIR,
    "3ofakind": Category.THREE_OF_A_KIND,
    "4ofakind": Category.FOUR_OF_A_KIND,
    "5ofakind": Category.FIVE_OF_A_KIND,
}


def parse_scoring(content: bytes) -> Scoring:
    check_size(len(content), MAX_SCORING_BYTES, _WHAT)
    text = _within_reason(decoded(content))
    try:
        return scoring_from_table(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise BadFile(f"That scoring file is not valid TOML: {error}.") from None
    except Unreadable as error:
        raise BadFile(f"That scoring can't be used. {error}") from None
    except (RecursionError, ValueError):
        raise BadFile("That scoring file nests too deeply, or holds a number that is too long.") from None


def _within_reason(text: str) -> str:
    """The text with its comment lines blanked, if no more is left than a scoring could need."""
    text = "\n".join("" if line.lstrip().startswith("#") else line for line in text.split("\n"))
    if len("".join(text.split())) > _MOST_CHARACTERS:
        raise BadFile(f"That is too long for a scoring, which has at most {MAX_ROWS} rows.")
    if text.count(".") > _MOST_DOTS:
        raise BadFile("That scoring file nests too deeply: a scoring has no dotted keys.")
    return text


def read_scoring(path: Path) -> Scoring:
    return parse_scoring(read_limited(path, MAX_SCORING_BYTES, _WHAT))


def scoring_from_table(data: Mapping[str, Any]) -> Scoring:
    """From the keys of a file or an address, as people write them."""
    data = _known_keys(data, ("name", "wild", "score"))
    name, rows = checked_name(data.get("name", "My scoring")), data.get("score")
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
    check_pays(row.points for row in read)
    return Scoring(name, tuple(read), _wild(data["wild"]) if "wild" in data else None)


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
    row = _known_keys(row, ("hand", "ranks", "kicker", "wilds", "points"))
    if "points" not in row:
        raise Unreadable("points is missing.")
    hand = _CATEGORIES.get(_squeezed(row.get("hand")))
    if "hand" in row and hand is None:
        names = ", ".join(category.key for category in Category)
        raise Unreadable(f"{str(row['hand'])[:30]!r} is not a hand. The hands are {names}.")
    if "kicker" in row and hand is not None:
        check_has_kicker(hand)
    return ScoreRow(
        _whole(row, "points", MAX_POINTS),
        hand,
        _ranks(row, "ranks") if "ranks" in row else None,
        _whole(row, "wilds", HAND_SIZE - 1) if "wilds" in row else None,
        _ranks(row, "kicker") if "kicker" in row else None,
    )


def _whole(row: Mapping[str, Any], key: str, most: int) -> int:
    value = row[key]
    if type(value) not in (int, float) or not 0 <= value <= most or value != int(value):
        raise Unreadable(f"{key} is {repr(value)[:30]}, and must be a whole number from 0 to {most:,}.")
    return int(value)


def _ranks(row: Mapping[str, Any], key: str) -> frozenset[int]:
    value = row[key]
    text = " ".join(map(str, value)) if isinstance(value, list) else str(value)
    letters = re.sub(r"[\s,]", "", text.upper().replace("10", "T"))
    if not letters or not set(letters) <= set(RANK_LETTERS):
        raise Unreadable(f'{key} is {text[:30]!r}, and must list ranks from 2 to A, such as "JQKA".')
    return ranks_named(letters)
