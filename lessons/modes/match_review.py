"""A finished match, looked back on: how well it was played, and what cost most."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from engine.table.betting import Action
from engine.table.match_view import MatchView
from lessons.modes.judged import Judged, JudgedKeep
from lessons.questions.keeps import set_keep_question
from lessons.stored.questions import Question
from lessons.wording.units import Unit

MOST_SHOWN = 3


class Decided(NamedTuple):
    """One graded decision of the learner's."""

    deal: int
    """The number of the deal, counted from 1 with dead deals included."""
    before: MatchView
    names: Sequence[str]
    action: Action
    judged: Judged

    @property
    def cost(self) -> float:
        """The loss in points. A keep's loss is a share, so it is multiplied by the pot, if there is one."""
        decision = self.judged.decision
        pot = self.before.hand.play.pot
        return decision.loss * pot if decision.unit in (Unit.WIN, Unit.TABLE) and pot else decision.loss

    @property
    def question(self) -> Question:
        """A question that puts the same decision to the learner again."""
        if isinstance(self.judged, JudgedKeep):
            verdict = self.judged.verdict
            return set_keep_question(verdict.deal, verdict.rules, verdict.goal)
        return cast(Question, self.judged.question)


def costliest(decided: Sequence[Decided]) -> list[Decided]:
    misses = [each for each in decided if not each.judged.decision.right]
    return sorted(misses, key=lambda each: -each.cost)[:MOST_SHOWN]
