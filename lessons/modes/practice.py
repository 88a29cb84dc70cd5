"""Hand practice: a scored run of hands, one swap each."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import fsum
from random import Random
from typing import NamedTuple

from msgspec import structs

from engine.cards import HAND_SIZE, Cards, after_draw, shuffled
from engine.goals import Goal, PointsGoal
from engine.rules import Rules
from lessons.grading.verdicts import grade_keep
from lessons.modes.game import Game, OutOfTurn, no_solution
from lessons.modes.judged import Judged, JudgedKeep, judged_keep
from lessons.questions.catalogue import SolutionSource
from lessons.stored.decisions import Decision, keep_decision
from lessons.stored.events import GameEvent, Hint, Next, Swap
from lessons.stored.games import Hinted, Move, Step
from lessons.stored.practice import RUN_FORMAT, MovedOn, RunResult, RunSetup, StartRun, Swapped
from lessons.stored.settings import Settings
from lessons.stored.values import CardCodes, require_keep


@dataclass(frozen=True)
class PlayedHand:
    judged: JudgedKeep
    final: Cards
    score: int

    @property
    def decision(self) -> Decision:
        return self.judged.decision


@dataclass(frozen=True)
class Split:
    """score = par + luck of the deal - loss + luck of the draw."""

    par: float
    deal_luck: float
    loss: float
    draw_luck: float

    def rounded(self, score: int) -> "Split":
        """To hundredths that still add up to the score."""
        par, deal_luck, loss = (round(part, 2) for part in (self.par, self.deal_luck, self.loss))
        return Split(par, deal_luck, loss, round(score - par - deal_luck + loss, 2))


def new_run(start: StartRun, settings: Settings, rng: Random) -> RunSetup:
    deck = settings.rules.value.wild.deck
    hands = tuple(CardCodes.of(shuffled(deck, rng)[: 2 * HAND_SIZE]) for _ in range(start.length))
    return RunSetup(settings.rules, settings.scoring, hands)


class Run(Game[RunSetup, RunResult]):
    mode = "practice"
    title = "Hand practice"
    format = RUN_FORMAT

    def __init__(self, setup: RunSetup, solution: SolutionSource = no_solution) -> None:
        super().__init__(setup, solution)
        self.rules = setup.rules.value
        self.goal = PointsGoal(setup.scoring.value)
        self.length = len(setup.hands)
        self.number = 0
        """The hand on the table, from 0."""
        self.played: list[PlayedHand] = []
        self.hint_shown = False
        self._hinted = False

    @property
    def deal(self) -> Cards:
        return self.setup.hands[self.number].value[:HAND_SIZE]

    @property
    def swapped(self) -> bool:
        return len(self.played) > self.number

    @property
    def finished(self) -> bool:
        return self.number == self.length

    @property
    def total(self) -> int:
        return sum(hand.score for hand in self.played)

    @property
    def hinted(self) -> bool:
        return any(hand.decision.hints for hand in self.played)

    @property
    def split(self) -> Split:
        decisions = [hand.decision for hand in self.played]
        par = fsum(each.par or 0 for each in decisions)
        worth = fsum(each.worth or 0 for each in decisions)
        loss = fsum(each.loss for each in decisions)
        return Split(par, worth + loss - par, loss, self.total - worth)

    @property
    def last_judged(self) -> Judged:
        return self.played[-1].judged

    @property
    def keep_terms(self) -> tuple[Rules, Goal]:
        return self.rules, self.goal

    def summary(self) -> RunResult:
        split, scoring = self.split, self.setup.scoring
        return RunResult(
            self.length,
            self.total,
            self.hinted,
            split.par,
            split.loss,
            self.setup.rules,
            scoring.name,
            scoring.fingerprint,
        )

    def respond(self, event: GameEvent) -> Iterator[Step[Move]]:
        match event:
            case Hint() if not self.swapped:
                yield Step(Hinted())
            case Swap() if not self.swapped:
                keep = event.unmarked(self.deal)
                yield Step(Swapped(CardCodes.of(keep)), self._graded(keep, event.thinking_time))
            case Next() if self.swapped:
                yield Step(MovedOn())

    def apply(self, move: Move, decision: Decision | None) -> None:
        match move:
            case Hinted() if not self.swapped:
                self.hint_shown, self._hinted = not self.hint_shown, True
            case Swapped() if not self.swapped:
                keep = move.keep.value
                require_keep("move.keep", keep, self.deal, self.rules)
                final, score = self._drawn(keep)
                judged = judged_keep(decision, self.deal, keep, self.rules, self.goal, final, score)
                self.played.append(PlayedHand(judged, final, score))
            case MovedOn() if self.swapped:
                self.number += 1
                self.hint_shown = self._hinted = False
            case _:
                raise OutOfTurn

    def _drawn(self, keep: Cards) -> tuple[Cards, int]:
        """The final hand, and its score."""
        final = after_draw(self.deal, keep, self.setup.hands[self.number].value[HAND_SIZE:])
        return final, self.goal.scoring.points(final, self.rules.wild)

    def _graded(self, keep: Cards, seconds: float | None) -> Decision:
        decision = keep_decision(grade_keep(self.deal, keep, self.rules, self.goal))
        final, score = self._drawn(keep)
        return structs.replace(
            decision, hints=int(self._hinted), seconds=seconds, final=CardCodes.of(final), score=score
        )


class RunKind(NamedTuple):
    """Bests are kept apart by this."""

    length: int
    rules: str
    points: str

    @classmethod
    def of(cls, result: RunResult) -> "RunKind":
        return cls(result.length, result.rules, result.points)


def best_run(results: Iterable[RunResult], kind: RunKind) -> RunResult | None:
    """Unhinted wins a tie."""
    alike = (each for each in results if RunKind.of(each) == kind)
    return max(alike, key=lambda each: (each.total, not each.hinted), default=None)
