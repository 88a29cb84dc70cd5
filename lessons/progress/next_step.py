"""What to do next, drawn from the learner's record."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lessons.coach.advice import BETTING_TITLES
from lessons.grading.grades import Grade
from lessons.modes.course.checks import next_lesson
from lessons.modes.game import Json
from lessons.modes.quiz import THEMES
from lessons.questions.betting import YOUR_MOVE
from lessons.questions.catalogue import TITLES
from lessons.questions.topics import CLOSE, HOUSE, TOPICS, TRAPS
from lessons.wording.numbers import plural

RECENT = 100
_A_HABIT = 3


class Recent(NamedTuple):
    mode: str
    pattern: str
    grade: str
    goal: str


@dataclass(frozen=True)
class Suggestion:
    title: str
    why: str
    page: str
    start: Json | None = None
    query: dict[str, str] = field(default_factory=dict)


def drill_for(pattern: str, goal: str = "", why: str = "") -> Suggestion:
    title = "Drill it"
    if pattern in THEMES:
        return Suggestion(
            title, why, "quiz", {"theme": pattern, "goal": "points" if goal == "points" else "win"}
        )
    if pattern in BETTING_TITLES:
        return Suggestion(title, why, "quiz", {"theme": YOUR_MOVE})
    if topic := TOPICS.get(pattern):
        level = next((level for level, topics in enumerate((CLOSE, TRAPS, HOUSE), 2) if topic in topics), 1)
        return Suggestion(
            title, why, "drills", {"drill": "wins" if "wins" in topic.kinds else "name", "level": level}
        )
    return Suggestion(title, why, "review")


def next_step(recent: Sequence[Recent], lessons_done: set[str]) -> Suggestion:
    missed = Counter((each.pattern, each.goal) for each in recent if not Grade(each.grade).right)
    for (pattern, goal), times in missed.most_common(1):
        if times >= _A_HABIT:
            why = (
                f"You missed “{TITLES[pattern]}” {times} times in your last "
                f"{plural(len(recent), 'decision')}."
            )
            return drill_for(pattern, goal, why)
    modes, lesson = {each.mode for each in recent}, next_lesson(lessons_done)
    if lessons_done and "practice" not in modes and len(recent) < RECENT:
        return Suggestion("Play five hands", "Try out what you have read.", "practice", {})
    if lesson and (len(recent) < RECENT or missed.total() > len(recent) / 4):
        return Suggestion(f"Lesson: {lesson.title}", lesson.about, "course", query={"lesson": lesson.slug})
    if "quiz" not in modes or missed.total() > len(recent) / 4:
        return Suggestion("Take a keep quiz", "It finds the deals that are hard for you.", "quiz", {})
    return Suggestion("Play a match", "Your keeps are sound. Try them against opponents.", "table")
