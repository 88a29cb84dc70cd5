"""A lesson, as it was played."""

from typing import Annotated

from lessons.stored.events import GameEvent, Start
from lessons.stored.games import Format, Move
from lessons.stored.rounds import LONGEST_ROUND, RoundEvent, RoundMove, RoundResult, RoundSetup
from lessons.stored.settings import Aim
from lessons.stored.values import Key, how_many, require


class StartLesson(Start):
    lesson: Key


class TryDraws(GameEvent, tag="try"):
    """Asks for a step's draw to be made a thousand times."""


class TriedDraws(Move, tag="try"):
    pass


class LessonSetup(RoundSetup, kw_only=True):
    lesson: Key
    steps: Annotated[tuple[Key, ...], how_many(0, LONGEST_ROUND)] = ()
    aim: Aim = Aim.PEOPLE
    patterns: Annotated[tuple[Key, ...], how_many(0, LONGEST_ROUND)] = ()
    """The pattern of each question, asked once. Only lessons of format 1 have these, in place of steps."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require(bool(self.steps) != bool(self.patterns), "steps or patterns is needed, not both")
        if self.patterns:
            self.require_length("patterns", self.patterns)


class LessonResult(RoundResult):
    lesson: Key
    complete: bool = True
    """False if its questions ran out before each step was answered right."""


LESSON_FORMAT = Format(LessonSetup, RoundMove | TriedDraws, LessonResult, StartLesson | TryDraws | RoundEvent)
