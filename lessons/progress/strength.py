"""How well one skill is known, from the answers about it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from engine.cards.card import HAND_SIZE, from_codes
from engine.odds.goals import Goal
from engine.strategy.card import StrategyCard
from engine.strategy.pricing import lines_taken
from lessons.grading.grades import Grade
from lessons.grading.slips import Slip
from lessons.grading.slips.bets import AVOIDED_BY, bet_slip
from lessons.progress.schedule import Attempt
from lessons.questions.catalogue import SLIPS
from lessons.questions.skills import line_key
from lessons.stored.decisions import verb_in

SOLID = 4
"""The number of steps that makes a skill solid. A right answer adds one, and a miss halves them."""
_MOST_STEPS = 8
# One sitting adds fewer steps than it takes to be solid, so a skill must last a night to count.
_STEPS_IN_A_SITTING = SOLID - 1
_HOURS, _DAYS = 3600, 86_400
_A_NIGHT = 8 * _HOURS
# A skill that has just become solid is asked again after so long. Each further step doubles it.
_FIRST_REST = 4 * _DAYS


class State(StrEnum):
    NEW = "new"
    LEARNING = "learning"
    SOLID = "solid"


def _is_new_sitting(at: float, last_began: float) -> bool:
    return abs(at - last_began) >= _A_NIGHT  # A clock can also be set back.


class Strength(NamedTuple):
    steps: int = 0
    asked: int = 0
    right: int = 0
    last_at: float = 0.0
    sitting_began: float = 0.0
    ceiling: int = 0
    """The most steps that the skill can reach at this sitting. A sitting lasts eight hours from its start."""
    solid_at: float = 0.0
    """The time at which the skill last turned solid."""

    def after(self, answers: Iterable[tuple[float, bool]]) -> "Strength":
        """Returns the strength after these answers, each a time and whether it was right."""
        steps, asked, right, last_at, began, ceiling, solid_at = self
        for last_at, is_right in answers:
            if _is_new_sitting(last_at, began):
                began, ceiling = last_at, min(steps + _STEPS_IN_A_SITTING, _MOST_STEPS)
            before, steps = steps, min(steps + 1, ceiling) if is_right else steps // 2
            if before < SOLID <= steps:
                solid_at = last_at
            asked, right = asked + 1, right + is_right
        return Strength(steps, asked, right, last_at, began, ceiling, solid_at)

    @property
    def state(self) -> State:
        if not self.asked:
            return State.NEW
        return State.SOLID if self.steps >= SOLID else State.LEARNING

    def room(self, now: float) -> int:
        """Returns how many more right answers would bring the skill nearer to solid at this sitting."""
        reach = self.steps + _STEPS_IN_A_SITTING if _is_new_sitting(now, self.sitting_began) else self.ceiling
        return max(0, min(reach, SOLID) - self.steps)

    def staleness(self, now: float) -> float:
        """Returns the time since a solid skill was last asked, as a share of the wait before it is due again.

        At 1 or more it is due. The wait is four days, and doubles with each step past `SOLID`.
        """
        return float(abs(now - self.last_at) / (_FIRST_REST * 2 ** (self.steps - SOLID)))


Strengths = dict[str, Strength]
"""The strength of each skill, by the skill's key."""


class Answer(NamedTuple):
    """A first try at a question, made without hints."""

    at: float
    grade: str
    about: str
    """The key of the skill that it tests; or for a keep, its deal."""


def with_answers(strengths: Mapping[str, Strength], answers: Iterable[Answer]) -> Strengths:
    is_right, by_skill = {grade.value: grade.right for grade in Grade}, defaultdict(list)
    for at, grade, key in answers:
        by_skill[key].append((at, is_right[grade]))
    return {**strengths} | {key: strengths.get(key, Strength()).after(own) for key, own in by_skill.items()}


class Ideas(NamedTuple):
    """The strengths of the skills other than the lines of a strategy card."""

    strengths: Strengths = {}  # noqa: RUF012 (never changed in place)
    missed_in: dict[str, str] = {}  # noqa: RUF012
    """For each slip, the skill where it was last made. An answer that reviews the slip counts there."""

    def including(self, attempts: Iterable[Attempt]) -> "Ideas":
        missed_in, answers = dict(self.missed_in), []
        for attempt in attempts:
            skill = missed_in.get(attempt.pattern, attempt.pattern)
            if (slip := attempt.slip) and slip.key in SLIPS:
                missed_in[slip.key] = skill
            answers.append(Answer(attempt.at, attempt.grade, skill))
        return Ideas(with_answers(self.strengths, answers), missed_in)


def with_keeps(
    strengths: Mapping[str, Strength], keeps: Sequence[Answer], card: StrategyCard, goal: Goal
) -> Strengths:
    """Returns the strengths after these keeps. Each counts for the line of `card` that covers its deal."""
    if not keeps:
        return dict(strengths)
    deals = np.array(from_codes(" ".join(each.about for each in keeps))).reshape(-1, HAND_SIZE)
    places = lines_taken(card, deals).tolist()
    keys = [line_key(goal, place) for place in range(len(card.lines))]
    by_line = (Answer(each.at, each.grade, keys[place]) for each, place in zip(keeps, places, strict=True))
    return with_answers(strengths, by_line)


class BetMade(NamedTuple):
    """A first try at a bet, made without hints."""

    at: float
    grade: str
    choice: str
    answer: str


def with_bets(strengths: Mapping[str, Strength], bets: Iterable[BetMade]) -> Strengths:
    """Returns the strengths after these bets. The skills are good habits, keyed by the slip they avoid.

    A miss counts against its slip's habit. A bet of the advised kind counts for every habit that it shows,
    and any other right bet counts for none.
    """

    def slips_of(bet: BetMade) -> Sequence[Slip | None]:
        verb = verb_in(bet.choice)
        if not Grade(bet.grade).right:
            return [bet_slip(verb, verb_in(bet.answer))]
        return AVOIDED_BY[verb] if verb and verb == verb_in(bet.answer) else ()

    answers = (Answer(bet.at, bet.grade, slip.key) for bet in bets for slip in slips_of(bet) if slip)
    return with_answers(strengths, answers)
