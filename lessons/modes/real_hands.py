"""A hand from a hand history, as two stored games: one of its draw, and one with a move for each bet."""

from msgspec import structs

from engine.cards.rules import STANDARD
from lessons.coach.real_bets import GradedBet, RealPlay, graded_bets
from lessons.grading.real_draws import RealDraw
from lessons.modes.game import RecordedGame
from lessons.modes.judged import JudgedChoice, JudgedKeep, goal_against, judged_choice, judged_keep
from lessons.questions.catalogue import require_pattern
from lessons.questions.marking import mark
from lessons.stored.decisions import Decision, keep_decision
from lessons.stored.games import AnyLog, GameLog, Move, TimedStep
from lessons.stored.real_hands import (
    REAL_BETS_FORMAT,
    REAL_HAND_FORMAT,
    BetMade,
    Drew,
    RealBetsSetup,
    RealHandSetup,
)
from lessons.stored.values import CardCodes, require
from lessons.wording.numbers import plural


def judged_draw(draw: RealDraw) -> JudgedKeep:
    verdict = draw.verdict()
    return JudgedKeep(keep_decision(verdict), verdict.goal)


def log_of(draw: RealDraw) -> AnyLog:
    setup = RealHandSetup(draw.id, CardCodes.of(draw.dealt), CardCodes.of(draw.kept), draw.opponents)
    step = TimedStep(Drew(), judged_draw(draw).decision, at=draw.at)
    return GameLog(f"pokerstars-{draw.id}", RealHand.mode, draw.at, setup, (step,))


def added_sentence(added: int, offered: int) -> str:
    if not added:
        return "Nothing new: your record has all of these already."
    said = f"Added {plural(added, 'hand')} to Progress and Review."
    return f"{said} The rest were there already." if added < offered else said


class RealHand(RecordedGame[RealHandSetup]):
    mode = "hands"
    title = "Real hands"
    format = REAL_HAND_FORMAT

    @property
    def at_rest(self) -> bool:
        return self.finished

    def apply(self, move: Move, decision: Decision | None) -> None:
        dealt, kept, opponents = self.setup.dealt.value, self.setup.kept.value, self.setup.opponents
        self.answers.append(judged_keep(decision, dealt, kept, STANDARD, goal_against(decision, opponents)))
        self.finished = True


def judged_bet(bet: GradedBet) -> JudgedChoice:
    assert bet.question.moment
    decision = mark(bet.question, (bet.picked,))
    opponents = len(bet.question.moment.play.live) - 1
    return JudgedChoice(structs.replace(decision, opponents=opponents), bet.question, (bet.picked,))


def log_of_bets(hand: RealPlay) -> AnyLog:
    steps = tuple(
        TimedStep(BetMade(bet.question, bet.picked), judged_bet(bet).decision, at=hand.at)
        for bet in graded_bets(hand)
    )
    setup = RealBetsSetup(hand.id, len(steps))
    return GameLog(f"pokerstars-{hand.id}-bets", RealBets.mode, hand.at, setup, steps)


class RealBets(RecordedGame[RealBetsSetup]):
    mode = "real-bets"
    title = "Real bets"
    format = REAL_BETS_FORMAT

    @property
    def at_rest(self) -> bool:
        return self.finished

    def apply(self, move: Move, decision: Decision | None) -> None:
        assert isinstance(move, BetMade)
        require(move.coach.can_pick((move.option,)), "move.option does not fit the options")
        require_pattern("move.coach.pattern", move.coach.pattern)
        self.answers.append(judged_choice(decision, move.coach, (move.option,)))
        self.finished = len(self.answers) == self.setup.bets
