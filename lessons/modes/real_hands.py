"""A draw from a hand history, as a stored game of one move."""

from engine.cards.rules import STANDARD
from lessons.grading.real_draws import RealDraw
from lessons.modes.game import RecordedGame
from lessons.modes.judged import JudgedKeep, goal_against, judged_keep
from lessons.stored.decisions import Decision, keep_decision
from lessons.stored.games import AnyLog, GameLog, Move, TimedStep
from lessons.stored.real_hands import REAL_HAND_FORMAT, Drew, RealHandSetup
from lessons.stored.values import CardCodes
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
