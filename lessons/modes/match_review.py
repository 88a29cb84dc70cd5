"""A finished match, looked back on: how well it was played, and what cost most."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from msgspec import UNSET, structs

from engine.table.betting import Action
from engine.table.hand import View
from engine.table.stakes import NO_BETTING
from lessons.coach.advice import Company
from lessons.modes.judged import Judged, JudgedKeep
from lessons.questions.keeps import set_keep_question
from lessons.stored.moments import Moment
from lessons.stored.questions import Question
from lessons.wording.units import Unit

MOST_SHOWN = 3


class Decided(NamedTuple):
    """One graded decision of the learner's."""

    deal: int
    """The number of the deal, counted from 1. Unlike `hand_number`, it counts deals that nobody opened."""
    hand_number: int
    view: View
    """What the learner knew as they decided."""
    company: Company
    action: Action
    judged: Judged

    @property
    def cost(self) -> float:
        """What the decision gave up, in points. A loss in blinds, or as a share of the pot, is converted.

        Where there is no pot, a keep's loss stays a share.
        """
        decision, play = self.judged.decision, self.view.play
        if decision.unit == Unit.BLINDS:
            return decision.loss * play.stakes.small_bet
        if decision.unit in (Unit.WIN, Unit.TABLE) and play.pot:
            return decision.loss * play.pot
        return decision.loss

    @property
    def moment(self) -> Moment | None:
        """The table as it stood; None in a match without betting, where only the cards matter."""
        play = self.view.play
        return None if play.stakes == NO_BETTING else Moment.of(play, *self.company)

    @property
    def question(self) -> Question:
        """A question that puts the same decision to the learner again."""
        if isinstance(self.judged, JudgedKeep):
            verdict = self.judged.verdict
            question = set_keep_question(verdict.deal, verdict.rules, verdict.goal)
            return structs.replace(question, moment=self.moment or UNSET)
        return cast(Question, self.judged.question)


def costliest(decided: Sequence[Decided]) -> list[Decided]:
    misses = [each for each in decided if not each.judged.decision.right]
    return sorted(misses, key=lambda each: -each.cost)[:MOST_SHOWN]
