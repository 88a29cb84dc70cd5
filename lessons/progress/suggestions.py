"""Where a page sends the learner next."""

from dataclasses import dataclass, field

from msgspec import structs

from engine.odds.goals import PointsGoal, TableGoal
from lessons.grading.slips import Slip
from lessons.questions.catalogue import exercise_for
from lessons.stored.events import Start
from lessons.stored.quiz import StartQuiz
from lessons.wording.units import Unit


@dataclass(frozen=True)
class Suggestion:
    title: str
    why: str
    page: str
    start: Start | None = None
    query: dict[str, str] = field(default_factory=dict)


def drill_for(slip: Slip, unit: str) -> Suggestion:
    """Suggests the exercise for a slip. A keep is drilled for the goal under which it was missed."""
    page, start = exercise_for(slip.key)
    if isinstance(start, StartQuiz):
        start = structs.replace(start, goal=PointsGoal.name if unit == Unit.POINTS else TableGoal.name)
    return Suggestion("Drill it", "", page, start)
