"""A decision is one graded answer, from any mode. Progress and review are built from these."""

import re
from collections.abc import Iterable
from typing import Annotated

import msgspec

from engine.cards.card import Cards, from_codes, to_codes
from engine.odds.goals import opponents_in
from engine.odds.keeps import KEEPS, keep_cards
from engine.odds.opponents import MAX_OPPONENTS
from engine.odds.scoring import MAX_POINTS
from engine.table.betting import Action, Verb
from lessons.grading.dilemmas import MADE, dilemma_faced
from lessons.grading.grades import Grade, scale
from lessons.grading.verdicts import Verdict
from lessons.stored.values import NO_CARDS, CardCodes, Key, RulesCode, Stored, Words, between
from lessons.wording.units import Unit

KEEP = "keep"
"""The kind of a decision that the keep grader made."""
BET = "bet"
DRAW = "draw"
"""The kind of a draw that the coach graded, with betting still to come."""
MOST_HINTS = 4
LONGEST_THOUGHT = 600
_BETWEEN_HANDS = " | "
_BET_KEY = re.compile("(?P<verb>check|open|call|raise|fold)(:(?P<amount>[0-9]{1,12}))?")

Points = Annotated[float, between(0, MAX_POINTS + 1)]
"""A score or a mean of scores. A mean can pass the highest score by a rounding error."""
Difficulty = Annotated[float, between(0, 4000)]
"""How hard a question is, on the rating's scale."""


class Decision(Stored, kw_only=True):
    """One graded answer. Once stored it is a fact: a later grader never changes what it says."""

    kind: Key
    """What was asked: `keep`, or the kind of a choice question."""
    rules: RulesCode
    pattern: Key
    """What it was about: the key of a kind of question, or of the slip that it was asked to test."""
    grade: Grade
    cards: Words
    """The deal, or the hands that a question showed."""
    choice: Words
    answer: Words
    """The right answer, stored as the learner's `choice` is.

    Both are cards for a keep or a draw, a `bet_key` for a bet, and otherwise the options' keys.
    """
    unit: Unit = msgspec.field(default=Unit.NONE, name="goal")
    """The unit of `loss`, `worth` and `par`."""
    opponents: Annotated[int, between(0, MAX_OPPONENTS)] = 0
    loss: Points = 0.0
    hints: Annotated[int, between(0, MOST_HINTS)] = 0
    retry: bool = False
    trivial: bool = False
    """Whether it says nothing of how skill is changing, and so is left out of trends."""
    seconds: Annotated[float, between(0, LONGEST_THOUGHT)] | None = None
    final: CardCodes = NO_CARDS
    """The hand after the draw, where one was made."""
    worth: Points | None = None
    """The chosen keep's value under the goal."""
    par: Points | None = None
    """The figure that the loss was measured against. For the table it is one pot."""
    score: Points | None = None
    difficulty: Difficulty | None = None

    @property
    def right(self) -> bool:
        return self.grade.right


def joined_hands(hands: Iterable[CardCodes]) -> str:
    return _BETWEEN_HANDS.join(hands)


def hands_in(cards: str) -> list[Cards]:
    """Parses the hands in a decision's `cards`."""
    return [from_codes(codes) for codes in cards.split(_BETWEEN_HANDS) if codes]


def bet_key(action: Action) -> str:
    """Returns what a bet is stored as.

    >>> bet_key(Action(Verb.RAISE, 20)), bet_key(Action(Verb.FOLD))
    ('raise:20', 'fold')
    """
    return f"{action.verb}:{action.amount}" if action.amount else str(action.verb)


def bet_in(key: str) -> Action | None:
    """Turns a key such as `raise:20` back into its action. Any other text, as from an import, gives None."""
    found = _BET_KEY.fullmatch(key)
    return Action(Verb(found["verb"]), int(found["amount"] or 0)) if found else None


def verb_in(key: str) -> Verb | None:
    return bet.verb if (bet := bet_in(key)) else None


def keep_key(deal: Cards, keep: Cards) -> str:
    """Returns what a keep is stored as: the codes of its cards, in the order of the deal."""
    return to_codes(card for card in deal if card in keep)


def keeps_by_key(deal: Cards) -> dict[str, Cards]:
    return {to_codes(keep): keep for keep in (keep_cards(deal, number) for number in KEEPS)}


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
