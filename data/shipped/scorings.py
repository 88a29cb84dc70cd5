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


@cache
def shipped_scorings() -> dict[str, Scoring]:
    files = sorted(Path(__file__).parent.glob("*.toml"), reverse=True)
    return {"default": DEFAULT_SCORING} | {
        file.stem: scoring_from_table(tomllib.loads(file.read_text("utf-8"))) for file in files
    }


def find_scoring(name_or_file: str, wild: Wild = Wild.NONE) -> Scoring:
    """Finds a shipped scoring by name, or reads a file that is to be played with these wild cards."""
    name = "-".join(name_or_file.lower().replace("_", " ").split())
    if name in shipped_scorings():
        return shipped_scorings()[name]
    if not os.path.exists(name_or_file):  # noqa: PTH110 (never raises)
        names = ", ".join(shipped_scorings())
        raise BadFile(f"{name_or_file[:200]!r} is neither a file nor one of the scorings: {names}.")
    with opened(Path(name_or_file)) as file:
        content = file.read(MAX_SCORING_BYTES + 1)  # A pipe has no size to check beforehand.
    return parse_scoring(content, wild)
