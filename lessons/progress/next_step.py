"""What to do next, drawn from the learner's record."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec import structs

from engine.goals import PointsGoal
from lessons.grading.grades import Grade
from lessons.grading.slips import Slip
from lessons.modes.course.checks import Check, next_lesson
from lessons.modes.match import TableGame
from lessons.modes.practice import Run
from lessons.modes.quiz import Quiz
from lessons.progress.schedule import Attempt
from lessons.questions.catalogue import SLIPS, exercise_for, title_of
from lessons.stored.events import Start
from lessons.stored.quiz import StartQuiz
from lessons.wording.numbers import plural
from lessons.wording.units import Unit

RECENT = 100
# So many slips of one kind are a habit, and this share of misses overall calls for the basics.
_A_HABIT, _SHAKY = 3, 0.25


@dataclass(frozen=True)
class Suggestion:
    title: str
    why: str
    page: str
    start: Start | None = None
    query: dict[str, str] = field(default_factory=dict)


def drill_for(slip: Slip, unit: str, why: str = "") -> Suggestion:
    """A keep is drilled for the goal under which it was missed."""
    page, start = exercise_for(slip.key)
    if isinstance(start, StartQuiz) and unit == Unit.POINTS:
        start = structs.replace(start, goal=PointsGoal.name)
    return Suggestion("Drill it", why, page, start)


def _habit(recent: Sequence[Attempt]) -> Suggestion | None:
    """The slip that is made most. Each time that it is tested and not made counts against it."""
    made: defaultdict[str, list[Attempt]] = defaultdict(list)
    standing: Counter[str] = Counter()
    for each in recent:
        if slip := each.slip:
            made[slip.key].append(each)
            standing[slip.key] += 1
        elif each.is_success and each.pattern in SLIPS and standing[each.pattern]:
            standing[each.pattern] -= 1
    for key, times in standing.most_common(1):
        if times >= _A_HABIT:
            title, decisions = title_of(key), plural(len(recent), "decision")
            what = f"{title}: you did that" if key in SLIPS else f"You missed “{title}”"
            why = f"{what} {len(made[key])} times in your last {decisions}."
            return drill_for(Slip(key, title), made[key][-1].unit, why)
    return None


def next_step(recent: Sequence[Attempt], lessons_done: set[str]) -> Suggestion:
    if habit := _habit(recent):
        return habit
    missed = sum(not Grade(each.grade).right for each in recent)
    modes, lesson = {each.mode for each in recent}, next_lesson(lessons_done)
    is_new, is_shaky = len(recent) < RECENT, missed > _SHAKY * len(recent)
    if lessons_done and is_new and Run.mode not in modes:
        return Suggestion("Play five hands", "Try out what you have read.", Run.mode, Start())
    if lesson and (is_new or is_shaky):
        return Suggestion(f"Lesson: {lesson.title}", lesson.about, Check.mode, query={"lesson": lesson.slug})
    if is_shaky or Quiz.mode not in modes:
        return Suggestion("Take a keep quiz", "It finds the deals that are hard for you.", Quiz.mode, Start())
    return Suggestion("Play a match", "Your keeps are sound. Try them against opponents.", TableGame.mode)
