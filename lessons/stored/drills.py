"""A ranking drill."""

from typing import Annotated

from lessons.stored.events import GameEvent, Start
from lessons.stored.games import Format
from lessons.stored.rounds import RoundEvent, RoundMove, RoundResult, RulesRoundSetup
from lessons.stored.values import Count, Key, Time, between

DrillLevel = Annotated[int, between(1, 4)]


class StartDrill(Start):
    drill: Key = "name"
    level: DrillLevel = 1
    sprint: bool = False
    slip: Key | None = None
    pattern: Key | None = None
    """A pattern to drill. It takes the place of the other choices, as a `slip` does."""


class TimeUp(GameEvent, tag="time"):
    pass


class DrillSetup(RulesRoundSetup, kw_only=True):
    drill: Key
    level: DrillLevel
    ends_at: Time | None = None
    """The time at which a sprint ends; None for any other drill."""


class DrillResult(RoundResult):
    drill: Key
    level: DrillLevel
    sprint: Count | None
    """This is the score of a sprint, or None for any other drill."""


DRILL_FORMAT = Format(DrillSetup, RoundMove, DrillResult, StartDrill | TimeUp | RoundEvent)
