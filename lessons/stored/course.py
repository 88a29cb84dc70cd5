"""The questions at the end of a lesson."""

from typing import Annotated

from lessons.stored.events import Start
from lessons.stored.games import Format
from lessons.stored.rounds import LONGEST_ROUND, RoundEvent, RoundMove, RoundResult, RoundSetup
from lessons.stored.values import Key, items, require


class StartCheck(Start):
    lesson: Key


class CheckSetup(RoundSetup, kw_only=True):
    lesson: Key
    patterns: Annotated[tuple[Key, ...], items(1, LONGEST_ROUND)]
    """One for each question, with `:goal` or `:drill` after it where that matters."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require(self.again or len(self.patterns) == self.length, "patterns does not have the round's length")


class CheckResult(RoundResult):
    lesson: Key


CHECK_FORMAT = Format(CheckSetup, RoundMove, CheckResult, StartCheck | RoundEvent)
