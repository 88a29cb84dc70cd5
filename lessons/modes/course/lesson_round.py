"""A lesson being played: a question for each step, and a fresh one after every miss."""

from collections.abc import Iterable, Iterator
from random import Random

from msgspec import structs

from engine.errors import Illegal
from engine.odds.goals import POINTS, TABLE
from lessons.modes.course.asks import question_for
from lessons.modes.course.reading import Lesson, LessonStep, course
from lessons.modes.rounds import Round
from lessons.questions.hands import until
from lessons.stored.course import LESSON_FORMAT, LessonResult, LessonSetup, StartLesson, TriedDraws, TryDraws
from lessons.stored.decisions import Decision
from lessons.stored.events import GameEvent
from lessons.stored.games import Move, Step, new_seed
from lessons.stored.questions import Question
from lessons.stored.rounds import LONGEST_ROUND, Asked
from lessons.stored.settings import Aim
from lessons.stored.tasks import LessonTask
from lessons.stored.values import require


class LessonRound(Round[LessonSetup, LessonResult]):
    mode = "course"
    title = "Course"
    format = LESSON_FORMAT
    offers_hints = False
    is_foretold = True

    def set_up(self, setup: LessonSetup) -> None:
        super().set_up(setup)
        self.lesson = _lesson(setup.lesson)
        self.tries = 0
        """How many times the learner has asked to see the current question's draw simulated."""

    @classmethod
    def page_query(cls, setup: LessonSetup) -> dict[str, str]:
        return {"lesson": setup.lesson}

    @classmethod
    def task_in(cls, setup: LessonSetup) -> LessonTask:
        return LessonTask(setup.lesson)

    @property
    def can_go_on(self) -> bool:
        """Says whether the lesson still has the steps it was begun with. If not, it can only be looked at."""
        return self.setup.steps == tuple(step.key for step in self.lesson.steps_for(self.setup.aim))

    @property
    def steps_done(self) -> int:
        return len(self.answers) - len(self.missed)

    @property
    def place(self) -> int:
        """The index of the step whose question is showing, even if it has just been answered."""
        return self.steps_done - (self.answered and self.answers[-1].decision.right)

    def step(self, place: int) -> LessonStep:
        if not self.can_go_on:
            raise Illegal("This lesson has changed since it was begun. Start it again.")
        return self.lesson.steps_for(self.setup.aim)[place]

    @property
    def is_complete(self) -> bool:
        return not self.setup.steps or self.steps_done >= len(self.setup.steps)

    @property
    def may_end(self) -> bool:
        return super().may_end or (bool(self.setup.steps) and self.is_complete)

    def make_question(self, rng: Random) -> Question:
        ask, last = self.step(self.steps_done).ask, self.questions[-1:]
        goal = TABLE if self.setup.aim == Aim.PEOPLE else POINTS
        hand_rng = Random(f"{self.setup.seed}:after {len(self.missed)} misses")
        return until(lambda: question_for(ask, rng, goal, hand_rng), lambda question: question not in last)

    def retry_setup(self, rng: Random) -> LessonSetup:
        raise Illegal("A lesson asks again by itself after a miss.")

    def respond(self, event: GameEvent) -> Iterator[Step[Move]]:
        if isinstance(event, TryDraws):
            yield Step(TriedDraws())
        else:
            yield from super().respond(event)

    def apply(self, move: Move, decision: Decision | None) -> None:
        if isinstance(move, TriedDraws):
            self.tries += 1
            return
        if isinstance(move, Asked):
            self.tries = 0
        super().apply(move, decision)

    def summary(self) -> LessonResult:
        return LessonResult(
            **structs.asdict(self.counts()), lesson=self.lesson.slug, complete=self.is_complete
        )


def _lesson(slug: str) -> Lesson:
    require(slug in course(), f"lesson is {slug!r}, which is not in the course")
    return course()[slug]


def new_lesson_round(start: StartLesson, aim: Aim, rng: Random) -> LessonSetup:
    lesson = _lesson(start.lesson)
    steps = tuple(step.key for step in lesson.steps_for(aim))
    return LessonRound.begin(
        LessonSetup(length=LONGEST_ROUND, seed=new_seed(rng), lesson=lesson.slug, steps=steps, aim=aim)
    )


def completed(results: Iterable[LessonResult]) -> set[str]:
    return {result.lesson for result in results if result.complete}


def next_lesson(done: set[str]) -> Lesson | None:
    return next((lesson for slug, lesson in course().items() if slug not in done), None)
