"""The bets of a hand from a hand history, as a stored game with a move for each."""

from collections.abc import Iterator

from msgspec import structs

from engine.errors import Illegal
from lessons.coach.real_bets import GradedBet, RealPlay, graded_bets
from lessons.modes.game import Game
from lessons.modes.judged import Judged, JudgedChoice, judged_choice
from lessons.questions.catalogue import require_pattern
from lessons.questions.marking import mark
from lessons.stored.decisions import Decision
from lessons.stored.events import GameEvent
from lessons.stored.games import AnyLog, GameLog, Move, Result, Step, TimedStep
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


class RealBets(Game[RealBetsSetup, Result]):
    mode = "real-bets"
    title = "Real bets"
    format = REAL_BETS_FORMAT

    _judged: tuple[JudgedChoice, ...] = ()

    @property
    def at_rest(self) -> bool:
        return self.finished

    @property
    def last_judged(self) -> Judged | None:
        return self._judged[-1] if self._judged else None

    def summary(self) -> Result:
        return Result()

    def respond(self, event: GameEvent) -> Iterator[Step[Move]]:
        raise Illegal("This hand was played elsewhere.")

    def apply(self, move: Move, decision: Decision | None) -> None:
        assert isinstance(move, BetMade)
        require(move.coach.can_pick((move.option,)), "move.option does not fit the options")
        require_pattern("move.coach.pattern", move.coach.pattern)
        self._judged += (judged_choice(decision, move.coach, (move.option,)),)
        self.finished = len(self._judged) == self.setup.bets
