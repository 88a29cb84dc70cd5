"""Draws that the learner made somewhere else."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from struct import Struct
from typing import NamedTuple

from engine.cards import from_codes, to_codes
from engine.errors import Illegal
from engine.rules import STANDARD
from lessons.grading.disguises import table_verdict
from lessons.grading.verdicts import Verdict
from lessons.modes.game import Game, Json, Step
from lessons.stored.decisions import keep_decision
from lessons.wording.numbers import plural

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

    def setup(self) -> Json:
        return {
            "id": self.id,
            "dealt": to_codes(self.dealt),
            "kept": to_codes(self.kept),
            "opponents": self.opponents,
        }

    def step(self) -> Step:
        return Step({"do": "draw"}, keep_decision(self.verdict()))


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
        self.graded[hand.id] = _PACKED.pack(verdict.loss, *hand[1:])
        self.right += verdict.grade.right
        return verdict

    def draw(self, hand_id: str) -> RealDraw:
        return RealDraw(hand_id, *_PACKED.unpack(self.graded[hand_id])[1:])

    def costliest_first(self) -> list[str]:
        return sorted(self.graded, key=lambda hand_id: -_PACKED.unpack(self.graded[hand_id])[0])

    def __str__(self) -> str:
        graded, skipped = len(self.graded), self.skipped.total()
        return (
            f"Read {plural(graded + skipped, 'hand')}: {graded:,} graded ({self.right:,} right), "
            f"{skipped:,} skipped."
        )


def added_sentence(added: int, offered: int) -> str:
    if not added:
        return "Nothing new: your record has all of these already."
    return f"Added {plural(added, 'draw')} to Progress and Review." + " The rest were there already." * (
        added < offered
    )


class RealHand(Game):
    """One such draw, as a stored game."""

    mode = "hands"

    verdict: Verdict

    @property
    def finished(self) -> bool:
        return True

    def summary(self) -> Json:
        return {}

    def respond(self, event: Json) -> Iterator[Step]:
        raise Illegal("This hand was played elsewhere.")

    def apply(self, move: Json) -> None:
        dealt, kept = (from_codes(self.setup[key]) for key in ("dealt", "kept"))
        self.verdict = table_verdict(dealt, kept, STANDARD, self.setup["opponents"], betting=True)
