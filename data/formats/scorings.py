"""Scorings from TOML: the shipped ones, and those that users bring."""

import tomllib
from pathlib import Path

from data.errors import BadFile
from data.formats.text import MB, check_size, decoded, read_limited
from engine.errors import Unreadable
from engine.scoring import Scoring
from lessons.stored.scorings import scoring_from_data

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


def read_scoring(path: Path) -> Scoring:
    return parse_scoring(read_limited(path, MAX_SCORING_BYTES, _WHAT))
