"""Work that a teacher has set: what it is called, where it is done, and how far a pupil has got."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.errors import Illegal
from lessons.modes.challenges import challenge_title
from lessons.modes.course.reading import course
from lessons.modes.quiz import THEMES
from lessons.progress.standings import right_count
from lessons.questions.catalogue import CATALOGUE
from lessons.questions.rankings import DRILLS
from lessons.questions.topics import LEVELS
from lessons.stored.drills import StartDrill
from lessons.stored.quiz import StartQuiz
from lessons.stored.tasks import ChallengeTask, DrillTask, LessonTask, QuizTask, RoundTask, Task


def task_title(task: Task) -> str:
    """Returns a task's title, or raises `Illegal` if the trainer has no such task."""
    match task:
        case LessonTask(lesson) if lesson in course():
            return f"Lesson: {course()[lesson].title}"
        case DrillTask(drill, level) if drill in DRILLS and level in LEVELS:
            return f"Drill: {DRILLS[drill].title} ({LEVELS[level].lower()})"
        case QuizTask(theme) if theme in THEMES:
            return f"Quiz: {THEMES[theme]}"
        case ChallengeTask(challenge):
            return challenge_title(challenge)
    raise Illegal("The trainer has no such lesson, drill or theme.")


def task_for(pattern: str) -> RoundTask | None:
    """Returns a quiz or a drill that practises this pattern, if there is one."""
    match CATALOGUE[pattern].drill.start if pattern in CATALOGUE else None:
        case StartQuiz(theme) if theme == pattern:
            return QuizTask(theme)
        case StartDrill(drill, level):
            return DrillTask(drill, level)
    return None


class Effort(NamedTuple):
    """One game that a pupil has played toward a task."""

    key: str
    """The key of the task."""
    began_at: float
    last_move_at: float
    asked: int
    unaided: int
    with_a_hint: int
    is_retry: bool
    is_finished: bool
    is_left: bool


class Assignment(NamedTuple):
    id: int
    task: Task
    set_at: float

    @property
    def title(self) -> str:
        return task_title(self.task)

    def status(self, efforts: Iterable[Effort]) -> "Status":
        """Returns how far a pupil has got with this task, given their games, oldest first.

        A drill or quiz counts only if its last move came after the task was set.
        """
        since = self.set_at if isinstance(self.task, DrillTask | QuizTask) else 0
        own = [each for each in efforts if each.key == self.task.key and each.last_move_at >= since]
        done = next(filter(self._is_done, own), None)
        return Status(self, done, own[-1] if own else None)

    def _is_done(self, effort: Effort) -> bool:
        if isinstance(self.task, ChallengeTask):
            return effort.asked == self.task.challenge.length
        return effort.is_finished


class Status(NamedTuple):
    assignment: Assignment
    done: Effort | None
    """The first game that completed the task."""
    latest: Effort | None

    def __str__(self) -> str:
        if self.done is None:
            return "Not begun" if self.latest is None else "Given up" if self.latest.is_left else "Begun"
        if isinstance(self.assignment.task, LessonTask):
            return "Done"
        count = right_count(self.done.unaided, self.done.with_a_hint, self.done.asked)
        return f"{count} (not a first try)" if self.done.is_retry else count

    @property
    def as_done(self) -> str:
        """The label for finished work: "Done", and the count of right answers unless it was a lesson."""
        return str(self) if isinstance(self.assignment.task, LessonTask) else f"Done: {self}"
