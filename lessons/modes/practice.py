"""Hand practice: a scored run of hands, one swap each."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from math import fsum
from random import Random
from typing import NamedTuple

from msgspec import structs

from engine.cards.card import HAND_SIZE, Cards, after_draw, shuffled, without
from engine.cards.rules import Rules
from engine.odds.goals import TABLE, Goal, PointsGoal, par
from lessons.grading.grades import Grade
from lessons.grading.verdicts import grade_keep
from lessons.modes.first_run import GUIDED_HANDS, GuideStep, first_deals
from lessons.modes.game import Game, OutOfTurn
from lessons.modes.judged import JudgedKeep, goal_against, judged_keep
from lessons.stored.challenges import ChallengeTry
from lessons.stored.decisions import Decision, keep_decision
from lessons.stored.events import GameEvent, Hint, Next, Swap
from lessons.stored.games import Hinted, Move, Step
from lessons.stored.practice import (
    RUN_FORMAT,
    GuideSkipped,
    GuideWentOn,
    InPoints,
    MovedOn,
    RunResult,
    RunSetup,
    SkipGuide,
    StartRun,
    Swapped,
)
from lessons.stored.settings import Settings
from lessons.stored.values import CardCodes, require, require_keep
from lessons.wording.units import Unit


@dataclass(frozen=True)
class PlayedHand:
    judged: JudgedKeep
    final: Cards
    score: int
    points: InPoints

    @property
    def decision(self) -> Decision:
        return self.judged.decision


@dataclass(frozen=True)
class Split:
    """The parts of a score, which is par + luck of the deal - loss + luck of the draw."""

    par: float
    deal_luck: float
    loss: float
    draw_luck: float

    def rounded(self, score: int) -> "Split":
        """Rounds the parts to hundredths that still add up to the score."""
        par, deal_luck, loss = (round(part, 2) for part in (self.par, self.deal_luck, self.loss))
        return Split(par, deal_luck, loss, round(score - par - deal_luck + loss, 2))


def new_run(start: StartRun, settings: Settings, rng: Random, *, guided: bool = False) -> RunSetup:
    """Sets up a run of shuffled hands. A guided run's first deals are chosen, but never what is drawn."""
    rules = settings.rules.value
    hands = [shuffled(rules.wild.deck, rng)[: 2 * HAND_SIZE] for _ in range(start.length)]
    chosen = first_deals(rules, settings.goal, rng)[: start.length] if guided else []
    for number, deal in enumerate(chosen):
        hands[number] = deal + shuffled(without(rules.wild.deck, deal), rng)[:HAND_SIZE]
    return RunSetup(
        settings.rules,
        settings.scoring,
        tuple(map(CardCodes.of, hands)),
        for_people=settings.goal == TABLE,
        guided=bool(chosen),
    )


class Run(Game[RunSetup, RunResult]):
    mode = "practice"
    title = "Hand practice"
    format = RUN_FORMAT

    def set_up(self, setup: RunSetup) -> None:
        self.rules = setup.rules.value
        self.scoring = setup.scoring.value
        self._for_points = PointsGoal(self.scoring)
        self.goal: Goal = TABLE if setup.for_people and setup.scoring.is_usual else self._for_points
        self.guide = GuideStep.MATCH if setup.guided else None
        """The step that the guide has reached in the first hand; None if there is no guide, or after it."""
        self._hands_told = GUIDED_HANDS if setup.guided else 0
        self.length = len(setup.hands)
        self.number = 0
        """The number of the hand on the table, counted from 0."""
        self.played: list[PlayedHand] = []
        self.hint_shown = False
        self._hinted = False

    @classmethod
    def challenge_in(cls, setup: RunSetup) -> ChallengeTry | None:
        return setup.challenge

    @property
    def deal(self) -> Cards:
        return self.setup.hands[self.number].value[:HAND_SIZE]

    @property
    def is_told(self) -> bool:
        """Says whether the current hand is a guided one, shown with the rule that says what to keep."""
        return self.number < self._hands_told

    @property
    def swapped(self) -> bool:
        return len(self.played) > self.number

    @property
    def total(self) -> int:
        return sum(hand.score for hand in self.played)

    @property
    def hinted(self) -> bool:
        return any(hand.decision.hints for hand in self.played)

    @property
    def split(self) -> Split:
        points = [hand.points for hand in self.played]
        par_sum, worth = fsum(each.par for each in points), fsum(each.worth for each in points)
        loss = fsum(each.loss for each in points)
        return Split(par_sum, worth + loss - par_sum, loss, self.total - worth)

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
            challenge=self.setup.challenge is not None,
        )

    def respond(self, event: GameEvent) -> Iterator[Step[Move]]:
        match event:
            case Hint() if not self.swapped:
                yield Step(Hinted())
            case Swap() if not self.swapped:
                yield self._graded(event.unmarked(self.deal), event.thinking_time)
            case Next() if self.swapped:
                yield Step(MovedOn())
            case Next() if self.guide == GuideStep.MATCH:
                yield Step(GuideWentOn())
            case SkipGuide() if self.guide and not self.swapped:
                yield Step(GuideSkipped())

    def apply(self, move: Move, decision: Decision | None) -> None:
        match move:
            case Hinted() if not self.swapped:
                self.hint_shown, self._hinted = not self.hint_shown, True
            case GuideWentOn() if self.guide == GuideStep.MATCH:
                self.guide = GuideStep.MARK
            case GuideSkipped() if self.guide and not self.swapped:
                self.guide, self._hands_told = None, 0
            case Swapped() if not self.swapped:
                self._swap(move, decision)
                self.guide = self.guide and GuideStep.MADE
            case MovedOn() if self.swapped:
                self.number += 1
                self.finished = self.number == self.length
                self.hint_shown = self._hinted = False
                self.guide = None
            case _:
                raise OutOfTurn

    def _swap(self, move: Swapped, decision: Decision | None) -> None:
        keep, goal = move.keep.value, self._goal_of(decision)
        require_keep("move.keep", keep, self.deal, self.rules)
        is_for_points = goal == self._for_points
        require((move.points is None) == is_for_points, "move.points does not fit the decision's goal")
        final, score = self._drawn(keep)
        judged = judged_keep(decision, self.deal, keep, self.rules, goal, final, score)
        stored = judged.decision
        points = move.points or InPoints(stored.worth or 0, stored.loss, stored.par or 0)
        self.answers.append(judged)
        self.played.append(PlayedHand(judged, final, score, points))

    def _goal_of(self, decision: Decision | None) -> Goal:
        """Returns the goal that a stored keep was graded for. Older runs were graded for a showdown."""
        is_against_people = decision and self.setup.for_people and decision.unit in (Unit.TABLE, Unit.WIN)
        return goal_against(decision, 1) if is_against_people else self._for_points

    def _drawn(self, keep: Cards) -> tuple[Cards, int]:
        """Returns the final hand that this keep draws to, and its score."""
        final = after_draw(self.deal, keep, self.setup.hands[self.number].value[HAND_SIZE:])
        return final, self.scoring.points(final, self.rules.wild)

    def _graded(self, keep: Cards, seconds: float | None) -> Step[Move]:
        by_points = grade_keep(self.deal, keep, self.rules, self._for_points)
        is_for_points = self.goal == self._for_points
        verdict = by_points if is_for_points else grade_keep(self.deal, keep, self.rules, self.goal)
        if by_points.grade.right and not verdict.grade.right:
            verdict = replace(verdict, grade=Grade.FOR_POINTS)
        points = InPoints(by_points.worth, by_points.loss, par(self.rules, self._for_points))
        final, score = self._drawn(keep)
        decision = keep_decision(verdict)
        decision = structs.replace(
            decision,
            trivial=decision.trivial or self.is_told,
            hints=int(self._hinted),
            retry=self.setup.challenge is not None and not self.setup.challenge.is_first,
            seconds=seconds,
            final=CardCodes.of(final),
            score=score,
        )
        return Step(Swapped(CardCodes.of(keep), None if is_for_points else points), decision)


class RunKind(NamedTuple):
    """The terms that runs must share for their scores to be compared. `points` is a scoring's fingerprint."""

    length: int
    rules: str
    points: str

    @classmethod
    def of(cls, result: RunResult) -> "RunKind":
        return cls(result.length, result.rules, result.points)


def best_run(results: Iterable[RunResult], kind: RunKind) -> RunResult | None:
    """Returns the top-scoring run of this kind, challenges aside, or None. One without hints wins a tie."""
    alike = (each for each in results if RunKind.of(each) == kind and not each.challenge)
    return max(alike, key=lambda each: (each.total, not each.hinted), default=None)
