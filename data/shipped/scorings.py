"""The scorings that come with the trainer, by name."""

from functools import cache
from pathlib import Path

from data.errors import BadFile
from data.formats.scorings import parse_scoring, read_scoring
from engine.scoring import DEFAULT_SCORING, Scoring


@cache
def shipped_scorings() -> dict[str, Scoring]:
    files = sorted(Path(__file__).parent.glob("*.toml"), reverse=True)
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
    return read_scoring(Path(name_or_file))
