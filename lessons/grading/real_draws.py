"""Draws that the learner made somewhere else, and the tally of their grades."""

from collections import Counter
from dataclasses import dataclass, field
from struct import Struct
from typing import NamedTuple

from engine.rules import STANDARD
from lessons.grading.disguises import table_verdict
from lessons.grading.verdicts import Verdict
from lessons.wording.numbers import plural

# A graded draw in 28 bytes: its loss, its time, the deal, the keep after its length, and the opponents.
_PACKED = Struct("dd5s6pB")


class RealDraw(NamedTuple):
    """All that is kept of a hand history: no name and no chat."""

    id: str
    at: float
    dealt: bytes
    kept: bytes
    """Cards as bytes, since there may be very many hands."""
    opponents: int

    def verdict(self) -> Verdict:
        return table_verdict(tuple(self.dealt), tuple(self.kept), STANDARD, self.opponents, betting=True)


class Skipped(NamedTuple):
    id: str | None
    reason: str


@dataclass
class Tally:
    """What came of some files. A hand that is in several of them is graded once."""

    graded: dict[str, bytes] = field(default_factory=dict)
    """By id. Packed, so that a long history takes little more memory than a short one."""
    right: int = 0
    skipped: Counter[str] = field(default_factory=Counter)

    def add(self, hand: RealDraw | Skipped) -> Verdict | Skipped:
        if isinstance(hand, RealDraw) and hand.id in self.graded:
            hand = Skipped(hand.id, "It is a repeat of a hand that was read already.")
        if isinstance(hand, Skipped):
            self.skipped[hand.reason] += 1
            return hand
        verdict = hand.verdict()
        self.graded[hand.id] = _PACKED.pack(verdict.loss, hand.at, hand.dealt, hand.kept, hand.opponents)
        if verdict.grade.right:
            self.right += 1
        return verdict

    def draw(self, hand_id: str) -> RealDraw:
        _, at, dealt, kept, opponents = _PACKED.unpack(self.graded[hand_id])
        return RealDraw(hand_id, at, dealt, kept, opponents)

    def costliest_first(self) -> list[str]:
        def loss(hand_id: str) -> float:
            return float(_PACKED.unpack(self.graded[hand_id])[0])

        return sorted(self.graded, key=loss, reverse=True)

    def __str__(self) -> str:
        graded, skipped = len(self.graded), self.skipped.total()
        return (
            f"Read {plural(graded + skipped, 'hand')}: {graded:,} graded ({self.right:,} right), "
            f"{skipped:,} skipped."
        )
