"""Ranking drills: ten questions, or as many as fit in a minute."""

from collections.abc import Iterable, Iterator
from random import Random

from engine.rules import Rules
from lessons.modes.game import Json, SolutionSource, Step, no_solution, one_of
from lessons.modes.rounds import Round
from lessons.questions.rankings import DRILLS, LEVELS, drill_question
from lessons.stored.questions import Question
from lessons.stored.settings import Settings

LENGTH = 10
SPRINT_SECONDS = 60
_SPRINT_LENGTH = 200
# For an answer that was given in time and is still on its way.
_GRACE_SECONDS = 0.5


class Drill(Round):
    mode = "drills"

    def __init__(self, setup: Json, solution: SolutionSource = no_solution) -> None:
        super().__init__(setup, solution)
        self.kind: str = setup["drill"]
        self.level: int = setup["level"]
        self.ends_at: float | None = setup.get("ends_at")

    @property
    def score(self) -> int:
        """A miss costs one, so that guessing fast sets no record."""
        return max(0, len(self.answers) - 2 * len(self.missed))

    def make_question(self, rng: Random) -> Question:
        return drill_question(self.kind, self.level, Rules.from_code(self.setup["rules"]), rng)

    def respond(self, event: Json) -> Iterator[Step]:
        if self.ends_at is None:
            yield from super().respond(event)
        elif event.get("do") == "time" or event["now"] > self.ends_at + _GRACE_SECONDS:
            yield Step({"do": "end"})
        else:
            yield from super().respond(event)
            yield from super().respond({"do": "next"})

    def summary(self) -> Json:
        sprint = None if self.ends_at is None else self.score
        return super().summary() | {"drill": self.kind, "level": self.level, "sprint": sprint}


def new_drill(event: Json, settings: Settings, rng: Random) -> Json:
    setup = {
        "length": LENGTH,
        "drill": one_of(event, "drill", list(DRILLS)),
        "level": one_of(event, "level", list(LEVELS)),
        "rules": settings.rules.code,
    }
    if event.get("sprint"):
        setup |= {"length": _SPRINT_LENGTH, "ends_at": event["now"] + SPRINT_SECONDS}
    return Drill.begin(setup, rng)


def best_sprints(results: Iterable[Json]) -> dict[tuple[str, int], int]:
    """By drill and level."""
    best: dict[tuple[str, int], int] = {}
    for result in results:
        if result["sprint"] is not None:
            key = result["drill"], result["level"]
            best[key] = max(best.get(key, 0), result["sprint"])
    return best
