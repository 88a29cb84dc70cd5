"""Draws that the learner made somewhere else."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from struct import Struct
from typing import NamedTuple

from engine.errors import Illegal
from engine.goals import WinGoal
from engine.rules import STANDARD
from lessons.grading.disguises import table_verdict
from lessons.grading.verdicts import Verdict
from lessons.modes.game import Game
from lessons.modes.judged import Judged, JudgedKeep, judged_keep
from lessons.stored.decisions import Decision, keep_decision
from lessons.stored.events import GameEvent
from lessons.stored.games import GameLog, Move, Result, Setup, Step, TimedStep
from lessons.stored.real_hands import REAL_HAND_FORMAT, Drew, RealHandSetup
from lessons.stored.values import CardCodes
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

    def log(self) -> GameLog[Setup, Move]:
        setup = RealHandSetup(self.id, CardCodes.of(self.dealt), CardCodes.of(self.kept), self.opponents)
        step = TimedStep(Drew(), self.judged().decision, at=self.at)
        return GameLog(f"pokerstars-{self.id}", RealHand.mode, self.at, setup, (step,))

    def judged(self) -> JudgedKeep:
        verdict = self.verdict()
        return JudgedKeep(keep_decision(verdict), verdict.goal)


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


def added_sentence(added: int, offered: int) -> str:
    if not added:
        return "Nothing new: your record has all of these already."
    said = f"Added {plural(added, 'draw')} to Progress and Review."
    return f"{said} The rest were there already." if added < offered else said


class RealHand(Game[RealHandSetup, Result]):
    """One such draw, as a stored game of one move."""

    mode = "hands"
    title = "Real hands"
    format = REAL_HAND_FORMAT

    _judged: JudgedKeep | None = None

    @property
    def finished(self) -> bool:
        return self._judged is not None

    @property
    def at_rest(self) -> bool:
        return self.finished

    @property
    def last_judged(self) -> Judged | None:
        return self._judged

    def summary(self) -> Result:
        return Result()

    def respond(self, event: GameEvent) -> Iterator[Step[Move]]:
        raise Illegal("This hand was played elsewhere.")

    def apply(self, move: Move, decision: Decision | None) -> None:
        dealt, kept, opponents = self.setup.dealt.value, self.setup.kept.value, self.setup.opponents
        decision = decision or keep_decision(table_verdict(dealt, kept, STANDARD, opponents, betting=True))
        self._judged = judged_keep(decision, dealt, kept, STANDARD, WinGoal(opponents))
