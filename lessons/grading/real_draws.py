"""Draws that the learner made somewhere else, and the tally of their grades."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import starmap
from struct import Struct
from typing import NamedTuple

from engine.cards.card import Cards
from engine.cards.names import listed
from engine.cards.rules import STANDARD
from engine.odds.goals import TableGoal
from lessons.grading.disguises import table_verdict
from lessons.grading.grades import Grade
from lessons.grading.verdicts import Verdict
from lessons.wording.numbers import plural

# A graded draw in 35 bytes: its loss, time, deal, keep, opponents, best keep and grade.
_PACKED = Struct("dd5s6pB6pB")
_GRADES = list(Grade)
_REPEAT = "It is a repeat of a hand that was read already."
_NUMBERS_SHOWN = 20


class RealDraw(NamedTuple):
    """The learner's draw in one hand of a hand history. It holds no name and no chat."""

    id: str
    at: float
    dealt: bytes
    kept: bytes
    """Cards are held as bytes, since there may be very many hands."""
    opponents: int

    def verdict(self) -> Verdict:
        goal = TableGoal(self.opponents)
        return table_verdict(tuple(self.dealt), tuple(self.kept), STANDARD, goal, betting=True)


class Skipped(NamedTuple):
    id: str | None
    reason: str


class SkippedAlike(NamedTuple):
    reason: str
    ids: list[str | None]

    @property
    def numbers(self) -> str:
        """Lists the first few hand numbers, or returns an empty string if no hand has one."""
        known = list(dict.fromkeys(filter(None, self.ids)))
        shown = [f"#{each}" for each in known[:_NUMBERS_SHOWN]]
        if rest := len(known) - len(shown):
            shown.append(f"{rest:,} more")
        return listed(shown) if shown else ""


@dataclass
class HistoryCounts:
    """A tally of hand histories. Each hand is graded or skipped once, and any other copy is a repeat."""

    graded: dict[str, bytes] = field(default_factory=dict)
    """Each graded draw is packed under its id, so that a long history takes little memory."""
    right: int = 0
    _reasons: dict[str, str] = field(default_factory=dict)
    """The reason why each hand was not graded, by its id."""
    _extras: list[Skipped] = field(default_factory=list)
    """The repeats, and the hands with no number."""

    def copy(self) -> "HistoryCounts":
        return HistoryCounts(dict(self.graded), self.right, dict(self._reasons), list(self._extras))

    def add(self, hand: RealDraw | Skipped) -> Verdict | Skipped:
        """Grades a draw, tallies it and returns its verdict. A skipped or repeated hand gives the reason."""
        if hand.id in self.graded or (isinstance(hand, Skipped) and hand.id in self._reasons):
            hand = Skipped(hand.id, _REPEAT)
        if isinstance(hand, Skipped):
            if hand.id is None or hand.reason == _REPEAT:
                self._extras.append(hand)
            else:
                self._reasons[hand.id] = hand.reason
            return hand
        if self._reasons.pop(hand.id, None):  # A whole copy takes the place of one that was cut off.
            self._extras.append(Skipped(hand.id, _REPEAT))
        verdict = hand.verdict()
        self.graded[hand.id] = _PACKED.pack(
            verdict.loss,
            hand.at,
            hand.dealt,
            hand.kept,
            hand.opponents,
            bytes(verdict.best.keep),
            _GRADES.index(verdict.grade),
        )
        if verdict.grade.right:
            self.right += 1
        return verdict

    @property
    def skipped(self) -> list[SkippedAlike]:
        """Groups the skipped hands by reason, the commonest first."""
        by_reason: dict[str, list[str | None]] = defaultdict(list)
        for hand_id, reason in (*self._reasons.items(), *self._extras):
            by_reason[reason].append(hand_id)
        return sorted(starmap(SkippedAlike, by_reason.items()), key=lambda each: -len(each.ids))

    def draw(self, hand_id: str) -> RealDraw:
        _, at, dealt, kept, opponents, _, _ = _PACKED.unpack(self.graded[hand_id])
        return RealDraw(hand_id, at, dealt, kept, opponents)

    def grade_and_best_keep(self, hand_id: str) -> tuple[Grade, Cards]:
        *_, best, grade = _PACKED.unpack(self.graded[hand_id])
        return _GRADES[grade], tuple(best)

    def costliest_first(self) -> list[str]:
        def loss(hand_id: str) -> float:
            return float(_PACKED.unpack(self.graded[hand_id])[0])

        return sorted(self.graded, key=loss, reverse=True)

    def __str__(self) -> str:
        graded, skipped = len(self.graded), len(self._reasons) + len(self._extras)
        return (
            f"Read {plural(graded + skipped, 'hand')}: {graded:,} graded ({self.right:,} right), "
            f"{skipped:,} skipped."
        )
