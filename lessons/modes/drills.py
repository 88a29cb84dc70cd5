"""Ranking drills: ten questions, or as many as fit in a minute."""

from collections.abc import Iterable, Iterator
from random import Random

from msgspec import structs

from lessons.modes.rounds import Round
from lessons.questions.rankings import DRILLS, drill_question
from lessons.stored.drills import DRILL_FORMAT, DrillResult, DrillSetup, StartDrill, TimeUp
from lessons.stored.events import GameEvent, Next
from lessons.stored.games import Ended, Move, Step, new_seed
from lessons.stored.questions import Question
from lessons.stored.rounds import LONGEST_ROUND, Focus
from lessons.stored.settings import Settings
from lessons.stored.tasks import DrillTask
from lessons.stored.values import require

LENGTH = 10
SPRINT_SECONDS = 60
# A sprint runs this much over, for an answer that was given in time and is still on its way.
_GRACE_SECONDS = 0.5


class Drill(Round[DrillSetup, DrillResult]):
    mode = "drills"
    title = "Ranking drills"
    format = DRILL_FORMAT

    def set_up(self, setup: DrillSetup) -> None:
        super().set_up(setup)
        require(setup.drill in DRILLS, f"drill is {setup.drill!r}, which is none of the drills")

    @classmethod
    def task_in(cls, setup: DrillSetup) -> DrillTask | None:
        return None if setup.focus or setup.again or setup.ends_at else DrillTask(setup.drill, setup.level)

    @property
    def score(self) -> int:
        """The right answers less the misses, and at least 0, so that guessing fast sets no record."""
        return max(0, self.counts().right - len(self.missed))

    @property
    def may_end(self) -> bool:
        return self.setup.ends_at is not None or super().may_end

    @property
    def may_ask(self) -> bool:
        return len(self.questions) < self.length

    def make_question(self, rng: Random) -> Question:
        return drill_question(self.setup.drill, self.setup.level, self.setup.rules.value, rng)

    def retry_setup(self, rng: Random) -> DrillSetup:
        return structs.replace(super().retry_setup(rng), ends_at=None)

    def respond(self, event: GameEvent) -> Iterator[Step[Move]]:
        if self.setup.ends_at is None:
            yield from super().respond(event)
        elif isinstance(event, TimeUp) or event.now > self.setup.ends_at + _GRACE_SECONDS:
            yield Step(Ended())
        else:
            yield from super().respond(event)
            yield from super().respond(Next())

    def summary(self) -> DrillResult:
        sprint = None if self.setup.ends_at is None else self.score
        return DrillResult(
            **structs.asdict(self.counts()), drill=self.setup.drill, level=self.setup.level, sprint=sprint
        )


def new_drill(start: StartDrill, settings: Settings, rng: Random, focus: Focus | None = None) -> DrillSetup:
    length = LONGEST_ROUND if start.sprint else LENGTH
    setup = DrillSetup(
        length=len(focus.questions) if focus else length,
        seed=new_seed(rng),
        focus=focus,
        rules=settings.rules,
        drill=start.drill,
        level=start.level,
        ends_at=start.now + SPRINT_SECONDS if start.sprint else None,
    )
    return Drill.begin(setup)


def best_sprints(results: Iterable[DrillResult]) -> dict[tuple[str, int], int]:
    """Returns the best sprint score for each drill and level."""
    best: dict[tuple[str, int], int] = {}
    for result in results:
        if result.sprint is not None:
            key = result.drill, result.level
            best[key] = max(best.get(key, 0), result.sprint)
    return best
