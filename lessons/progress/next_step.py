"""What to do next, drawn from the learner's record."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import structs

from engine.goals import PointsGoal
from lessons.grading.grades import Grade
from lessons.modes.course.checks import Check, next_lesson
from lessons.modes.match import TableGame
from lessons.modes.practice import Run
from lessons.modes.quiz import Quiz
from lessons.questions.catalogue import CATALOGUE, Pattern
from lessons.stored.events import Start
from lessons.stored.quiz import StartQuiz
from lessons.wording.numbers import plural
from lessons.wording.units import Unit

RECENT = 100
# So many misses of one pattern are a habit, and this share of misses overall calls for the basics.
_A_HABIT, _SHAKY = 3, 0.25


class Recent(NamedTuple):
    mode: str
    pattern: str
    grade: str
    unit: str


@dataclass(frozen=True)
class Suggestion:
    title: str
    why: str
    page: str
    start: Start | None = None
    query: dict[str, str] = field(default_factory=dict)


def drill_for(pattern: Pattern, unit: str, why: str = "") -> Suggestion:
    """A keep is drilled for the goal under which it was missed."""
    page, start = pattern.drill
    if isinstance(start, StartQuiz) and unit == Unit.POINTS:
        start = structs.replace(start, goal=PointsGoal.name)
    return Suggestion("Drill it", why, page, start)


def next_step(recent: Sequence[Recent], lessons_done: set[str]) -> Suggestion:
    missed = Counter((each.pattern, each.unit) for each in recent if not Grade(each.grade).right)
    for (key, unit), times in missed.most_common(1):
        if times >= _A_HABIT:
            pattern = CATALOGUE[key]
            why = (
                f"You missed “{pattern.title}” {times} times in your last {plural(len(recent), 'decision')}."
            )
            return drill_for(pattern, unit, why)
    modes, lesson = {each.mode for each in recent}, next_lesson(lessons_done)
    is_new, is_shaky = len(recent) < RECENT, missed.total() > _SHAKY * len(recent)
    if lessons_done and is_new and Run.mode not in modes:
        return Suggestion("Play five hands", "Try out what you have read.", Run.mode, Start())
    if lesson and (is_new or is_shaky):
        return Suggestion(f"Lesson: {lesson.title}", lesson.about, Check.mode, query={"lesson": lesson.slug})
    if is_shaky or Quiz.mode not in modes:
        return Suggestion("Take a keep quiz", "It finds the deals that are hard for you.", Quiz.mode, Start())
    return Suggestion("Play a match", "Your keeps are sound. Try them against opponents.", TableGame.mode)
