"""The few live questions that end a lesson. Answering them completes it."""

from collections.abc import Iterable
from random import Random

from engine.goals import POINTS, WinGoal
from engine.rules import STANDARD
from lessons.modes.course.reading import Lesson, course
from lessons.modes.game import Json, SolutionSource, one_of
from lessons.modes.rounds import Round
from lessons.questions.catalogue import question_on
from lessons.questions.rankings import DRILLS, topic_question
from lessons.questions.topics import TOPICS
from lessons.stored.questions import Question


class Check(Round):
    mode = "course"

    @property
    def slug(self) -> str:
        return str(self.setup["lesson"])

    def make_question(self, rng: Random) -> Question:
        pattern, _, how = self.setup["patterns"][len(self.questions)].partition(":")
        if how in DRILLS:
            return topic_question(TOPICS[pattern], how, STANDARD, rng, easy=True)
        return question_on(pattern, STANDARD, POINTS if how == POINTS.name else WinGoal(), rng, self.solution)

    def summary(self) -> Json:
        return super().summary() | {"lesson": self.slug}


def new_check(event: Json, rng: Random, solution: SolutionSource) -> Json:
    lesson = course()[one_of(event, "lesson", list(course()))]
    return Check.begin(
        {"lesson": lesson.slug, "length": len(lesson.questions), "patterns": lesson.questions}, rng, solution
    )


def completed(results: Iterable[Json]) -> set[str]:
    return {result["lesson"] for result in results}


def next_lesson(done: set[str]) -> Lesson | None:
    return next((lesson for slug, lesson in course().items() if slug not in done), None)
