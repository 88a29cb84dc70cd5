"""Reads the lessons. Each is a TOML file of steps."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from engine.cards.card import Cards, from_codes
from engine.cards.rules import RULE_SETS, Rules, Wild
from lessons.modes.course.figures import FIGURES
from lessons.stored.settings import Aim
from lessons.stored.values import Stored, from_data


@dataclass(frozen=True)
class Example:
    """An example that a lesson shows, read from a block of text.

    The block's first line names its kind, and may add a rule set, a wild card and a goal. Any other lines
    hold cards.
    """

    kind: str
    """This is `keep` (a deal, `/`, and its best keep), `hands`, `showdown`, `outs`, `chance` or a picture."""
    rules: Rules
    words: tuple[str, ...]
    lines: tuple[str, ...]

    @classmethod
    def read(cls, block: str) -> "Example":
        head, *lines = block.strip().splitlines()
        kind, *words = head.split()
        rules = next((RULE_SETS[word] for word in words if word in RULE_SETS), Rules())
        wild = next((wild for wild in Wild if wild in words), Wild.NONE)
        return cls(kind, rules.with_wild(wild), tuple(words), tuple(lines))

    @property
    def hands(self) -> list[list[Cards]]:
        return [[from_codes(part) for part in line.split("/")] for line in self.lines]


class Passage(Stored):
    say: str
    """The text, in Markdown. A sentence in bold is a rule to take away."""
    show: str = ""

    @property
    def text(self) -> str:
        filled = re.sub(r"\{\{(\w+) ?(.*?)\}\}", lambda found: FIGURES[found[1]](found[2]), self.say)
        return " ".join(filled.split())

    @property
    def example(self) -> Example | None:
        return Example.read(self.show) if self.show else None

    @property
    def rules_to_keep(self) -> list[str]:
        """The bold sentences of the text. Bold text with no full stop is only a new term, and is left out."""
        return [piece for piece in self.text.split("**")[1::2] if piece.endswith(".")]


class LessonStep(Passage, kw_only=True):
    key: str
    """The step's name, which is stored with each game."""
    ask: str
    """The name of a maker in `asks`, and then its arguments."""
    aim: Aim | None = None
    """If set, only learners with this aim get the step."""


class Onward(Stored):
    """The link to the exercise that goes with a lesson."""

    label: str
    page: str
    start: dict[str, str | int] | None = None
    """The choices for a game to begin there, as that page's form would send them."""


class Lesson(Stored):
    slug: str
    title: str
    about: str
    onward: Onward
    steps: tuple[LessonStep, ...]
    more: tuple[Passage, ...] = ()
    """Further reading, on which nothing is asked."""
    is_reference: bool = False
    """Whether people come for the further reading, which is then shown unfolded."""

    def steps_for(self, aim: Aim) -> list[LessonStep]:
        return [step for step in self.steps if step.aim in (None, aim)]


@cache
def course() -> dict[str, Lesson]:
    files = sorted((Path(__file__).parent / "pages").glob("*.toml"))
    by_slug = {file.stem.split("-", 1)[1]: tomllib.loads(file.read_text(encoding="utf-8")) for file in files}
    return {slug: from_data(facts | {"slug": slug}, Lesson) for slug, facts in by_slug.items()}
