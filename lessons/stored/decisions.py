"""A decision is one graded answer, from any mode. Progress and review are built from these."""

from collections.abc import Iterable
from typing import Annotated

import msgspec

from engine.cards.card import Cards, from_codes, to_codes
from engine.odds.goals import opponents_in
from engine.odds.opponents import MAX_OPPONENTS
from engine.odds.scoring import MAX_POINTS
from lessons.grading.dilemmas import MADE, dilemma_faced
from lessons.grading.grades import Grade, scale
from lessons.grading.verdicts import Verdict
from lessons.stored.values import NO_CARDS, CardCodes, Key, RulesCode, Stored, Words, between
from lessons.wording.units import Unit

KEEP = "keep"
"""The kind of a decision that the keep grader made."""
BET = "bet"
MOST_HINTS = 4
LONGEST_THOUGHT = 600
_BETWEEN_HANDS = " | "

Points = Annotated[float, between(0, MAX_POINTS + 1)]
"""A mean of the highest scores can pass them by a rounding error."""
Difficulty = Annotated[float, between(0, 4000)]
"""On the rating's scale."""


class Decision(Stored, kw_only=True):
    """Once stored it is a fact: a later grader never changes what it says."""

    kind: Key
    """What was asked: `keep`, or the kind of a choice question."""
    rules: RulesCode
    pattern: Key
    """What it was about: a key of the catalogue, or of the slip that it was asked to test."""
    grade: Grade
    cards: Words
    """The deal, or the hands that a question showed."""
    choice: Words
    answer: Words
    """For a keep these two are cards; otherwise what the options stand for."""
    unit: Unit = msgspec.field(default=Unit.NONE, name="goal")
    """Of `loss`, `worth` and `par`."""
    opponents: Annotated[int, between(0, MAX_OPPONENTS)] = 0
    loss: Points = 0.0
    hints: Annotated[int, between(0, MOST_HINTS)] = 0
    retry: bool = False
    trivial: bool = False
    """It says nothing of how skill is changing, and so is left out of trends."""
    seconds: Annotated[float, between(0, LONGEST_THOUGHT)] | None = None
    final: CardCodes = NO_CARDS
    """The hand after the draw, where one was made."""
    worth: Points | None = None
    """The chosen keep's value under the goal."""
    par: Points | None = None
    """What the loss was set against. For the table it is one pot."""
    score: Points | None = None
    difficulty: Difficulty | None = None

    @property
    def right(self) -> bool:
        return self.grade.right


def joined_hands(hands: Iterable[CardCodes]) -> str:
    return _BETWEEN_HANDS.join(hands)


def hands_in(cards: str) -> list[Cards]:
    """The hands in a decision's `cards`."""
    return [from_codes(codes) for codes in cards.split(_BETWEEN_HANDS) if codes]


def keep_decision(verdict: Verdict) -> Decision:
    goal, dilemma = verdict.goal, dilemma_faced(verdict)
    return Decision(
        kind=KEEP,
        rules=RulesCode.of(verdict.rules),
        pattern=dilemma.key,
        grade=verdict.grade,
        cards=to_codes(verdict.deal),
        choice=to_codes(verdict.chosen.keep),
        answer=to_codes(verdict.best.keep),
        unit=Unit(goal.name),
        opponents=opponents_in(goal),
        loss=verdict.loss,
        trivial=dilemma == MADE,
        worth=verdict.worth,
        par=scale(verdict.rules, goal),
    )
