"""Hand practice as a video poker machine plays it: tap to hold, with a pay table, for as long as you like."""

from collections.abc import Iterator
from math import fsum
from random import Random
from typing import Any, ClassVar

from msgspec import structs

from engine.cards.card import HAND_SIZE
from engine.odds.goals import par
from engine.odds.scoring import Scoring
from lessons.modes.practice import Run, new_run
from lessons.stored.decisions import Decision
from lessons.stored.events import GameEvent, Swap
from lessons.stored.games import Format, Move, Step
from lessons.stored.practice import LENGTHS, RunResult, StartRun
from lessons.stored.settings import Settings
from lessons.stored.video_poker import MACHINE_FORMAT, Draw, MachineSetup, Totals


class VideoPoker(Run):
    mode = "video-poker"
    title = "Video poker"
    format: ClassVar[Format[Any, RunResult]] = MACHINE_FORMAT
    setup: MachineSetup

    def respond(self, event: GameEvent) -> Iterator[Step[Move]]:
        if isinstance(event, Draw):
            thrown = tuple(place for place in range(HAND_SIZE) if place not in event.marks)
            event = Swap(marks=thrown, seconds=event.seconds)
        return super().respond(event)

    def apply(self, move: Move, decision: Decision | None) -> None:
        super().apply(move, decision)
        self.finished = len(self.played) == self.length  # The next deal begins the next run.

    @property
    def totals(self) -> Totals:
        """The totals of this run and those that led up to it."""
        before, unhinted = self.setup.before, [each for each in self.played if not each.decision.hints]
        return Totals(
            before.hands + len(self.played),
            before.points + self.total,
            before.unhinted + len(unhinted),
            before.right + sum(each.decision.right for each in unhinted),
            before.loss + fsum(each.points.loss for each in unhinted),
        )

    @property
    def perfect_return(self) -> float:
        """The points that perfect play averages for each hand, which is a machine's return."""
        return par(self.rules, self.goal)

    @property
    def own_return(self) -> float | None:
        """The points that the learner's play is worth a hand: `perfect_return` less their average loss.

        Only hands played without a hint count, and it is None until there is one.
        """
        totals = self.totals
        return max(0, self.perfect_return - totals.loss / totals.unhinted) if totals.unhinted else None


def new_machine_run(table: Scoring, last: VideoPoker | None, rng: Random) -> MachineSetup:
    """Sets up the next run of hands for the pay table `table`, under the rules that go with it.

    The running totals carry on from the run `last`, if that used the same pay table.
    """
    run = new_run(StartRun(max(LENGTHS)), Settings().with_scoring(table), rng)
    before = last.totals if last and last.scoring == table else Totals()
    return MachineSetup(**structs.asdict(run), before=before)
