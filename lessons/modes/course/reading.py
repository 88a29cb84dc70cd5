"""Reads the lessons: TOML front matter, then Markdown with fenced examples."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from engine.cards import Cards, from_codes
from engine.rules import RULE_SETS, Rules, Wild
from lessons.modes.course.figures import FIGURES
from lessons.stored.values import Stored, from_data


@dataclass(frozen=True)
class Example:
    """A fenced block. Its first line is the kind, then any of a rule set, a wild card and a goal."""

    kind: str
    """`keep` (a deal, and after `/` the best keep), `hands`, `showdown`, or the name of a picture."""
    rules: Rules
    words: tuple[str, ...]
    lines: tuple[str, ...]

    @property
    def hands(self) -> list[list[Cards]]:
        return [[from_codes(part) for part in line.split("/")] for line in self.lines]


class Onward(Stored):
    """The link to the exercise that goes with a lesson."""

    label: str
    page: str
    start: dict[str, str | int] | None = None
    """The choices for a game to begin there, as that page's form would send them."""


@dataclass(frozen=True)
class Lesson:
    slug: str
    title: str
    about: str
    questions: tuple[str, ...]
    """Patterns, each with `:goal` or `:drill` after it where that matters."""
    onward: Onward
    text: str

    def parts(self) -> list[str | Example]:
        text = re.sub(r"\{\{(\w+) ?(.*?)\}\}", lambda found: FIGURES[found[1]](found[2]), self.text)
        pieces = re.split(r"```(.*?)```", text, flags=re.DOTALL)
        # Splitting on a group leaves the fenced blocks at the odd places.
        return [
            _example(piece) if place % 2 else piece for place, piece in enumerate(pieces) if piece.strip()
        ]


def _example(block: str) -> Example:
    head, *lines = block.strip().splitlines()
    kind, *words = head.split()
    rules = next((RULE_SETS[word] for word in words if word in RULE_SETS), Rules())
    wild = next((wild for wild in Wild if wild in words), Wild.NONE)
    return Example(kind, rules.with_wild(wild), tuple(words), tuple(lines))


@cache
def course() -> dict[str, Lesson]:
    lessons = {}
    for file in sorted((Path(__file__).parent / "pages").glob("*.md")):
        _, head, text = file.read_text(encoding="utf-8").split("+++\n")
        facts, slug = tomllib.loads(head), file.stem.split("-", 1)[1]
        lessons[slug] = Lesson(
            slug,
            facts["title"],
            facts["about"],
            tuple(facts["questions"]),
            from_data(facts["next"], Onward),
            text,
        )
    return lessons
