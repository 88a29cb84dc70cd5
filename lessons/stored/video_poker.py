"""Video poker, which goes on without end. It is stored as one run of hands after another."""

from typing import Annotated

from lessons.stored.events import GameEvent, Hint, Next, Start
from lessons.stored.games import Format, Hinted
from lessons.stored.practice import MovedOn, RunResult, RunSetup, Swapped
from lessons.stored.values import Count, Key, Stored, between


class StartMachine(Start):
    table: Key = ""
    """The name of a pay table that comes with the trainer; empty to stay at the last one."""
    afresh: bool = False
    """Whether to begin the totals again."""


class Draw(GameEvent, tag="draw"):
    """Keeps the marked cards, as on a machine, and draws to them."""


class Totals(Stored):
    """What has been played at one pay table."""

    hands: Count = 0
    points: Count = 0
    unhinted: Count = 0
    """The number of hands played without a hint, which alone count toward the return."""
    right: Count = 0
    """The number of those in which the hold was no miss."""
    loss: Annotated[float, between(0, 1e15)] = 0.0
    """The points that the holds in those hands gave up."""


class MachineSetup(RunSetup, kw_only=True):
    before: Totals = Totals()


MACHINE_FORMAT = Format(
    MachineSetup, Hinted | Swapped | MovedOn, RunResult, StartMachine | Hint | Draw | Next
)
