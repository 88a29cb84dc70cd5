"""The scorings that come with the trainer, by name."""

import os
import tomllib
from functools import cache
from pathlib import Path

from data.errors import BadFile
from data.formats.files import opened
from data.formats.scorings import MAX_SCORING_BYTES, parse_scoring, scoring_from_table
from engine.cards.rules import Wild
from engine.odds.scoring import DEFAULT_SCORING, Scoring

_PAY_TABLES = (
    "jacks-or-better",
    "jacks-or-better-8-5",
    "bonus-poker",
    "double-bonus",
    "double-double-bonus",
    "deuces-wild",
    "bonus-deuces",
    "joker-poker",
)


@cache
def pay_tables() -> dict[str, Scoring]:
    """Returns the video poker pay tables by file name, such as "jacks-or-better", the commonest first."""
    files = (Path(__file__).with_name(f"{name}.toml") for name in _PAY_TABLES)
    return {file.stem: scoring_from_table(tomllib.loads(file.read_text("utf-8"))) for file in files}


@cache
def shipped_scorings() -> dict[str, Scoring]:
    return {"default": DEFAULT_SCORING} | pay_tables()


def find_scoring(name_or_file: str, wild: Wild = Wild.NONE) -> Scoring:
    """Returns the shipped scoring of this name, or else reads that file with `parse_scoring`."""
    name = "-".join(name_or_file.lower().replace("_", " ").split())
    if name in shipped_scorings():
        return shipped_scorings()[name]
    if not os.path.exists(name_or_file):  # noqa: PTH110 (never raises)
        names = ", ".join(shipped_scorings())
        raise BadFile(f"{name_or_file[:200]!r} is neither a file nor one of the scorings: {names}.")
    with opened(Path(name_or_file)) as file:
        content = file.read(MAX_SCORING_BYTES + 1)  # A pipe has no size to check beforehand.
    return parse_scoring(content, wild)
