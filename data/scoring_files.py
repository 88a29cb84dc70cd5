"""Scorings from TOML: the shipped ones, and those that users bring."""

import tomllib
from functools import cache
from pathlib import Path

from data.errors import BadFile
from data.files import MB, check_size, decoded, read_limited
from engine.errors import Unreadable
from engine.scoring import DEFAULT_SCORING, Scoring
from lessons.scorings import scoring_from_data

MAX_SCORING_BYTES = 1 * MB
_WHAT = "a scoring file"


def parse_scoring(content: bytes) -> Scoring:
    check_size(len(content), MAX_SCORING_BYTES, _WHAT)
    try:
        return scoring_from_data(tomllib.loads(decoded(content)))
    except tomllib.TOMLDecodeError as error:
        raise BadFile(f"That scoring file is not valid TOML: {error}.") from None
    except Unreadable as error:
        raise BadFile(f"That scoring can't be used. {error}") from None
    except BadFile:
        raise
    except (RecursionError, ValueError):
        raise BadFile("That scoring file nests too deeply, or holds a number that is too long.") from None


@cache
def shipped_scorings() -> dict[str, Scoring]:
    files = sorted((Path(__file__).parent / "scorings").glob("*.toml"), reverse=True)
    return {"default": DEFAULT_SCORING} | {file.stem: parse_scoring(file.read_bytes()) for file in files}


def find_scoring(name_or_file: str) -> Scoring:
    name = "-".join(name_or_file.lower().replace("_", " ").split())
    if name in shipped_scorings():
        return shipped_scorings()[name]
    try:
        found = Path(name_or_file).exists()
    except OSError:
        found = False
    if not found:
        names = ", ".join(shipped_scorings())
        raise BadFile(f"{name_or_file[:200]!r} is neither a file nor one of the scorings: {names}.")
    return parse_scoring(read_limited(Path(name_or_file), MAX_SCORING_BYTES, _WHAT))
