"""The grades, and how large a loss each allows."""

from enum import StrEnum

from engine.cards.rules import Rules
from engine.odds.goals import Goal, TableGoal, par


class Grade(StrEnum):
    """How good a decision was. The values are stored, so they never change."""

    BEST = "best"
    GOOD = "good"
    CARD = "card"
    """A worse keep is no miss if the strategy card or the books advise it."""
    FOR_POINTS = "points"
    """In hand practice, a keep that is worse for the table is no miss if it is right for the run's score."""
    DISGUISE = "disguise"
    """At a betting table, a worse keep is no miss if it misleads the others."""
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def right(self) -> bool:
        return self in (Grade.BEST, Grade.GOOD, Grade.CARD, Grade.FOR_POINTS, Grade.DISGUISE)

    @property
    def label(self) -> str:
        labels = {Grade.CARD: "Fine", Grade.FOR_POINTS: "Fine for points"}
        return labels.get(self, self.capitalize())


NEGLIGIBLE = 0.01
"""The largest loss that is still right, as a share of the goal's `scale`."""
BETTING_SCALE = 10.0
"""The par that is stored with a decision at the table: the antes of two players."""
USUAL_POT = 40.0
"""Points lost at the table are graded as shares of this, so that equal costs get equal grades."""
_LIMITS = ((NEGLIGIBLE, Grade.GOOD), (0.05, Grade.INACCURACY), (0.20, Grade.MISTAKE))


def scale(rules: Rules, goal: Goal) -> float:
    """Returns what a keep's loss is graded as a share of: one pot for the table, and par for other goals."""
    return 1.0 if isinstance(goal, TableGoal) else par(rules, goal)


def grade_loss(loss: float, scale: float) -> Grade:
    if loss <= 0:
        return Grade.BEST
    return next((grade for limit, grade in _LIMITS if loss <= limit * scale), Grade.BLUNDER)
