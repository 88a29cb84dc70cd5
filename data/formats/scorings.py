"""Reads scorings from TOML, both the shipped ones and those that users bring."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from typing import Any

from data.errors import BadFile
from data.formats.files import MB, check_size
from data.formats.text import decoded
from engine.cards.card import HAND_SIZE, RANK_LETTERS
from engine.cards.names import listed
from engine.cards.ranking import Category
from engine.cards.rules import Wild
from engine.errors import Unreadable
from engine.odds.scoring import MAX_POINTS, ScoreRow, Scoring
from lessons.stored.scorings import MAX_ROWS, check_has_kicker, check_pays, checked_name, ranks_named

MAX_SCORING_BYTES = 1 * MB
# Far more than the longest scoring needs. The parser's work grows as the square of a dotted key's depth.
_MOST_CHARACTERS, _MOST_DOTS = 50_000, 1000
_QUOTED = 80
# What a table brings along when it is copied from a web page or a chat.
_FENCE = re.compile(r"^[ \t]*(?:```|~~~)\w*[ \t]*$", re.MULTILINE)
_WIDE_SPACE = re.compile("[\u00a0\u2000-\u200b\u202f\u3000]")
_RANK = f"([{RANK_LETTERS}])"
# Two ranks with a dash between them. Three or more, as in J-Q-K-A, are a list.
_RANGE = re.compile(rf"(?<!-){_RANK}-{_RANK}(?!-)")
_CATEGORIES = {category.key.replace("_", ""): category for category in Category} | {
    "pair": Category.ONE_PAIR,
    "twopairs": Category.TWO_PAIR,
    "3ofakind": Category.THREE_OF_A_KIND,
    "4ofakind": Category.FOUR_OF_A_KIND,
    "5ofakind": Category.FIVE_OF_A_KIND,
}


def parse_scoring(content: bytes, wild: Wild = Wild.NONE) -> Scoring:
    """Reads a scoring file. `wild` is what it will be played with, unless it names its own wild cards."""
    check_size(len(content), MAX_SCORING_BYTES, "a scoring file")
    text = _without_comments(_WIDE_SPACE.sub(" ", _FENCE.sub("", decoded(content))))
    try:
        scoring = scoring_from_table(tomllib.loads(text))
        _check_every_row_can_match(scoring, scoring.wild or wild)
        return scoring
    except tomllib.TOMLDecodeError as error:
        raise BadFile(f"That scoring file is not valid TOML: {error}.{_line_at_fault(text, error)}") from None
    except Unreadable as error:
        raise BadFile(f"That scoring can't be used. {error}") from None
    except (RecursionError, ValueError):
        raise BadFile("That scoring file nests too deeply, or holds a number that is too long.") from None


def _line_at_fault(text: str, error: tomllib.TOMLDecodeError) -> str:
    """Returns a sentence that quotes the line of a TOML error, and names any non-ASCII character at fault."""
    place = re.search(r"line (\d+), column (\d+)", str(error))
    if place is None:
        return ""
    line = text.split("\n")[int(place[1]) - 1]
    found = line[int(place[2]) - 1 :][:1]
    quoted = f" That line is: {line.strip()[:_QUOTED]}"
    if found.isascii():
        return quoted
    return f" Type a plain character in place of the {unicodedata.name(found, 'odd one').lower()}.{quoted}"


def _check_every_row_can_match(scoring: Scoring, wild: Wild) -> None:
    for number, row in enumerate(scoring.rows, 1):
        if not row.matches(wild).any():
            raise Unreadable(f"Row {number}: no hand can match it {_why_unmatched(row, wild)}")


def _why_unmatched(row: ScoreRow, wild: Wild) -> str:
    fitting = " or ".join(f'"{each}"' for each in (Wild.JOKER, Wild.DEUCES) if row.matches(each).any())
    if fitting:
        return f"with {wild.label}. Write wild = {fitting} at the top of the file, or remove the row."
    keys = {"hand": row.hand, "ranks": row.ranks, "kicker": row.kicker, "wilds": row.wilds}
    given = [key for key, value in keys.items() if value is not None]
    return f"on {listed(given)} at once. Change one of them, or remove the row."


def _without_comments(text: str) -> str:
    """Blanks the comment lines, and refuses the text if more is left than a scoring could need."""
    text = "\n".join("" if line.lstrip().startswith("#") else line for line in text.split("\n"))
    if len("".join(text.split())) > _MOST_CHARACTERS:
        raise BadFile(f"That is too long for a scoring, which has at most {MAX_ROWS} rows.")
    if text.count(".") > _MOST_DOTS:
        raise BadFile("That scoring file nests too deeply: a scoring has no dotted keys.")
    return text


def scoring_from_table(data: Mapping[str, Any]) -> Scoring:
    """Builds a scoring from parsed TOML or JSON, forgiving case and spacing. Raises `Unreadable` if bad."""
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
    if row.get("wilds") == HAND_SIZE - 1 and "kicker" in row and "ranks" not in row:
        # Pay tables call the one natural card beside four deuces a kicker. It is the hand's leading rank.
        row["ranks"] = row.pop("kicker")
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
    written = re.sub(r"\s*(?:[-–—]|\.\.+|TO)\s*", "-", text.upper()).replace("10", "T")
    letters = re.sub(r"[\s,]|(?<=\w)-(?=\w)", "", _RANGE.sub(_ranks_between, written))
    if not letters or not set(letters) <= set(RANK_LETTERS):
        raise Unreadable(f'{key} is {text[:30]!r}, and must list ranks from 2 to A, such as "JQKA" or "2-4".')
    return ranks_named(letters)


def _ranks_between(ends: re.Match[str]) -> str:
    """Returns the ranks of a range, so "2-4" gives "234". A leading ace is low, and allowed up to "A-5"."""
    first, last = ends.groups()
    if first == "A" and last in "2345":
        return "A" + RANK_LETTERS[: RANK_LETTERS.index(last) + 1]
    if first == "A":
        rank = last.replace("T", "10")
        raise Unreadable(f'"A-{rank}" could run up or down. Write "{rank}-A", or "A, 2-{rank}".')
    low, high = sorted(map(RANK_LETTERS.index, (first, last)))
    return RANK_LETTERS[low : high + 1]
