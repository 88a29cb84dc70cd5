"""A decision is one graded answer, from any mode. Progress and review are built from these."""

from dataclasses import dataclass

from engine.cards import Cards, to_codes
from engine.goals import WinGoal, par
from lessons.grading.dilemmas import MADE, dilemma_faced
from lessons.grading.grades import Grade
from lessons.grading.verdicts import Verdict


@dataclass(frozen=True)
class Decision:
    kind: str
    """What was asked: `keep`, `bet`, `read`, or the name of a drill."""
    rules: str
    pattern: str
    grade: Grade
    cards: str
    choice: str
    answer: str
    goal: str = ""
    """The unit of `loss`: `points`, `win` or `pot`. Empty when an answer is only right or wrong."""
    opponents: int = 0
    loss: float = 0.0
    hints: int = 0
    retry: bool = False
    trivial: bool = False
    seconds: float | None = None
    final: str = ""
    """The hand after the draw, where one was made."""
    worth: float | None = None
    """The chosen keep's value under the goal."""
    par: float | None = None
    score: float | None = None
    difficulty: float | None = None


def keep_decision(
    verdict: Verdict,
    *,
    hints: int = 0,
    seconds: float | None = None,
    final: Cards = (),
    score: float | None = None,
) -> Decision:
    goal, dilemma = verdict.goal, dilemma_faced(verdict)
    return Decision(
        kind="keep",
        rules=verdict.rules.code,
        pattern=dilemma.key,
        grade=verdict.grade,
        cards=to_codes(verdict.deal),
        choice=to_codes(verdict.chosen.keep),
        answer=to_codes(verdict.best.keep),
        goal=goal.name,
        opponents=goal.opponents if isinstance(goal, WinGoal) else 0,
        loss=verdict.loss,
        hints=hints,
        trivial=dilemma == MADE,
        seconds=seconds,
        final=to_codes(final),
        worth=verdict.chosen.value,
        par=par(verdict.rules, goal),
        score=score,
    )
