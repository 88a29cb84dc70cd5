"""The few live questions that end a lesson. Answering them completes it."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from msgspec import structs

from engine.goals import POINTS, WinGoal
from engine.rules import STANDARD
from lessons.modes.course.reading import Lesson, course
from lessons.modes.game import no_solution
from lessons.modes.rounds import Round
from lessons.questions.catalogue import CATALOGUE, Asking, SolutionSource, require_pattern
from lessons.questions.rankings import DRILLS
from lessons.stored.course import CHECK_FORMAT, CheckResult, CheckSetup, StartCheck
from lessons.stored.games import new_seed
from lessons.stored.questions import Question
from lessons.stored.values import require


class Wanted(NamedTuple):
    """A lesson's `wheel:name` or `kicker:points`: a pattern, and the drill or the goal to ask it in."""

    pattern: str
    form: str

    @classmethod
    def read(cls, text: str) -> "Wanted":
        pattern, _, form = text.partition(":")
        return cls(pattern, form)


class Check(Round[CheckSetup, CheckResult]):
    mode = "course"
    title = "Course"
    format = CHECK_FORMAT

    def __init__(self, setup: CheckSetup, solution: SolutionSource = no_solution) -> None:
        super().__init__(setup, solution)
        self.slug = _lesson(setup.lesson).slug
        self._wanted = [Wanted.read(text) for text in setup.patterns]
        for number, (pattern, form) in enumerate(self._wanted):
            require_pattern(f"patterns[{number}]", pattern)
            require(
                not form or form in CATALOGUE[pattern].forms, f"patterns[{number}] can't be asked as {form!r}"
            )

    @classmethod
    def page_query(cls, setup: CheckSetup) -> dict[str, str]:
        return {"lesson": setup.lesson}

    def make_question(self, rng: Random) -> Question:
        pattern, form = self._wanted[len(self.questions)]
        goal = POINTS if form == POINTS.name else WinGoal()
        drill = form if form in DRILLS else None
        return CATALOGUE[pattern].ask(Asking(STANDARD, goal, rng, self.solution, drill, easy=bool(drill)))

    def summary(self) -> CheckResult:
        return CheckResult(**structs.asdict(self.counts()), lesson=self.slug)


def _lesson(slug: str) -> Lesson:
    require(slug in course(), f"lesson is {slug!r}, which is not in the course")
    return course()[slug]


def new_check(start: StartCheck, rng: Random, solution: SolutionSource) -> CheckSetup:
    lesson = _lesson(start.lesson)
    setup = CheckSetup(
        length=len(lesson.questions), seed=new_seed(rng), lesson=lesson.slug, patterns=lesson.questions
    )
    return Check.begin(setup, solution)


def completed(results: Iterable[CheckResult]) -> set[str]:
    return {result.lesson for result in results}


def next_lesson(done: set[str]) -> Lesson | None:
    return next((lesson for slug, lesson in course().items() if slug not in done), None)
