"""The bets of a hand from a hand history, as a stored game with a move for each."""

from msgspec import structs

from lessons.coach.real_bets import GradedBet, RealPlay, graded_bets
from lessons.modes.game import RecordedGame
from lessons.modes.judged import JudgedChoice, judged_choice
from lessons.questions.catalogue import require_pattern
from lessons.questions.marking import mark
from lessons.stored.decisions import Decision
from lessons.stored.games import AnyLog, GameLog, Move, TimedStep
from lessons.stored.real_hands import REAL_BETS_FORMAT, BetMade, RealBetsSetup
from lessons.stored.values import require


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
