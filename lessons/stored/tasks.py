"""What a teacher can set."""

from lessons.stored.challenges import Challenge
from lessons.stored.values import Key, Stored


class _Task(Stored, tag_field="kind"):
    pass


class LessonTask(_Task, tag="lesson"):
    lesson: Key

    @property
    def key(self) -> str:
        return f"lesson {self.lesson}"


class DrillTask(_Task, tag="drill"):
    drill: Key
    level: int

    @property
    def key(self) -> str:
        return f"drill {self.drill} {self.level}"


class QuizTask(_Task, tag="quiz"):
    theme: Key

    @property
    def key(self) -> str:
        return f"quiz {self.theme}"


class ChallengeTask(_Task, tag="challenge"):
    challenge: Challenge
    key: Key
    """The challenge's key, which its tries are stored with."""


RoundTask = LessonTask | DrillTask | QuizTask
"""A task that is done by playing a round. A game that would fulfil one is stored with its `key`."""
Task = RoundTask | ChallengeTask
