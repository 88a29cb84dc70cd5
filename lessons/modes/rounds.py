"""A round of questions: what the quiz, the drills, review and the course have in common."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import astuple
from random import Random
from typing import Any, ClassVar, Self, TypeVar, cast

from msgspec import structs

from engine.cards.rules import Rules
from engine.errors import Illegal
from engine.odds.goals import Goal
from lessons.grading.rating import QuizAnswer, Rating, last_rating
from lessons.modes.game import Game, OutOfTurn
from lessons.modes.judged import Judged, judged_choice, judged_keep
from lessons.questions.catalogue import SolutionSource, no_solution, require_pattern
from lessons.questions.hints import RULE, is_success
from lessons.questions.marking import mark
from lessons.stored.betting import BettingSetup
from lessons.stored.decisions import Decision
from lessons.stored.events import GameEvent, Hint, Next, Swap
from lessons.stored.games import Ended, Hinted, Move, Step, new_seed
from lessons.stored.questions import ChoiceQuestion, KeepQuestion, Question, Response, SeatedQuestion
from lessons.stored.quiz import QuizSetup
from lessons.stored.rounds import Answered, Asked, Pick, RoundResult, RoundSetup
from lessons.stored.values import require, require_keep

RS = TypeVar("RS", bound=RoundSetup)
Rated = TypeVar("Rated", bound=QuizSetup | BettingSetup)
RR = TypeVar("RR", bound=RoundResult)


class Round(Game[RS, RR]):
    """A game of questions. A mode adds `make_question`, and `summary` if its result has more than counts."""

    offers_hints = True
    rates_bets: ClassVar[bool] = False
    """Whether answers to betting questions are stored with their difficulty, and so move a rating."""

    def set_up(self, setup: RS) -> None:
        self.length = setup.length
        self.is_retry = setup.again is not None
        self.questions: list[Question] = [setup.first] if setup.first else []
        self.hints = 0
        self.hint_shown = False
        for number, question in enumerate(setup.again or ()):
            require_known(f"again[{number}]", question)
        if setup.focus:
            for number, question in enumerate(setup.focus.questions):
                require_known(f"focus.questions[{number}]", question)
            if setup.focus.slip:
                require_pattern("focus.slip", setup.focus.slip, or_slip=True)
        require_known("first", setup.first)

    @classmethod
    def replay(cls, setup: RS, steps: Iterable[Step[Move]], solution: SolutionSource = no_solution) -> Self:
        require(setup.first, "setup: first is missing")
        return super().replay(setup, steps, solution)

    @classmethod
    def begin(cls, setup: RS, solution: SolutionSource = no_solution) -> RS:
        """Returns the setup with its first question filled in."""
        return structs.replace(setup, first=cls(setup, solution)._next_question())

    @abstractmethod
    def make_question(self, rng: Random) -> Question: ...

    def retry_setup(self, rng: Random) -> RS:
        again = tuple(
            question
            for question, answer in zip(self.questions, self.answers, strict=False)
            if not is_success(answer.decision.grade, answer.decision.hints)
        )
        if not again:
            raise Illegal("There is no miss to retry.")
        return structs.replace(self.setup, length=len(again), seed=new_seed(rng), first=again[0], again=again)

    @property
    def question(self) -> Question:
        return self.questions[-1]

    @property
    def answered(self) -> bool:
        return len(self.answers) == len(self.questions)

    @property
    def missed(self) -> list[Judged]:
        return [answer for answer in self.answers if not answer.decision.right]

    @property
    def given_away(self) -> list[Judged]:
        """The right answers that the hints had given away."""
        return [each for each in self.answers if each.decision.right and each.decision.hints >= RULE]

    @property
    def tested_slip(self) -> str | None:
        """The key of the slip that the current question tests, if any. Its answer is filed under that key."""
        return self.setup.focus.slip if self.setup.focus else None

    @property
    def keep_terms(self) -> tuple[Rules, Goal] | None:
        question = self.question
        return (question.rules.value, question.goal.value) if isinstance(question, KeepQuestion) else None

    @property
    def may_end(self) -> bool:
        return len(self.answers) == self.length

    @property
    def may_ask(self) -> bool:
        return not self.may_end

    @property
    def is_foretold(self) -> bool:
        """Says whether the learner knows the open question's topic. If so, no rating or trend counts it."""
        return self.setup.focus is not None

    def counts(self) -> RoundResult:
        return RoundResult(len(self.answers), len(self.answers) - len(self.missed), self.is_retry)

    def summary(self) -> RR:
        return cast(RR, self.counts())

    def respond(self, event: GameEvent) -> Iterator[Step[Move]]:
        match event:
            case Hint() if not self.answered and self.question.hint_steps and self.offers_hints:
                yield Step(Hinted())
            case Swap() | Pick() if not self.answered:
                response = response_in(event, self.question)
                yield Step(Answered(response), self._graded(response, event.thinking_time))
            case Next() if self.answered:
                yield Step(Asked(self._next_question()) if self.may_ask else Ended())

    def apply(self, move: Move, decision: Decision | None) -> None:
        match move:
            case Asked() if self.answered and self.may_ask:
                require_known("move.question", move.question)
                self.questions.append(move.question)
                self.hints, self.hint_shown = 0, False
            case Hinted() if not self.answered and self.hints < self.question.hint_steps:
                self.hints, self.hint_shown = self.hints + 1, True
            case Hinted() if not self.answered and self.hints:
                self.hint_shown = not self.hint_shown
            case Answered() if not self.answered:
                self.answers.append(judged_answer(self.question, move.response, decision))
            case Ended() if self.may_end:
                self.finished = True
            case _:
                raise OutOfTurn

    def _graded(self, response: Response, seconds: float | None) -> Decision:
        decision = mark(self.question, response)
        if self.rates_bets and isinstance(self.question, SeatedQuestion):
            decision = structs.replace(decision, difficulty=self.question.difficulty or None)
        if self.is_foretold:
            decision = structs.replace(decision, difficulty=None, trivial=True)
        pattern = self.tested_slip or decision.pattern
        return structs.replace(
            decision, pattern=pattern, hints=self.hints, retry=self.is_retry, seconds=seconds
        )

    def _next_question(self) -> Question:
        number = len(self.questions)
        if self.setup.again:
            return self.setup.again[number]
        if self.setup.focus:
            return self.setup.focus.questions[number]
        return self.make_question(Random(f"{self.setup.seed}:{number}"))


AnyRound = Round[Any, Any]


class RatedRound(Round[Rated, RR]):
    """A round whose answers move a rating, which starts from the one in its setup."""

    @property
    def first_rating(self) -> Rating:
        return Rating(*self.setup.rating)

    @property
    def rating(self) -> Rating:
        decisions = (answer.decision for answer in self.answers)
        answers = (QuizAnswer(each.difficulty, each.grade, each.hints, each.retry) for each in decisions)
        return last_rating(answers, self.first_rating)

    def retry_setup(self, rng: Random) -> Rated:
        return structs.replace(super().retry_setup(rng), rating=astuple(self.rating))


def require_known(field: str, question: Question | None) -> None:
    if isinstance(question, ChoiceQuestion):
        require_pattern(f"{field}.pattern", question.pattern)


def judged_answer(question: Question, response: Response, decision: Decision | None) -> Judged:
    """Pairs a stored decision with its question, or raises `Unreadable` if the two don't fit."""
    if isinstance(question, ChoiceQuestion):
        require(question.can_pick(response), "move.response does not fit the options")
        return judged_choice(decision, question, response)
    deal, rules = question.deal.value, question.rules.value
    require_keep("move.response", response, deal, rules)
    return judged_keep(decision, deal, response, rules, question.goal.value)


def response_in(event: Swap | Pick, question: Question) -> Response:
    if isinstance(question, KeepQuestion):
        return event.unmarked(question.deal.value)
    picked = (event.option,) if isinstance(event, Pick) and event.option is not None else ()
    picks = event.marks if question.ordered else picked
    if not question.can_pick(picks):
        raise Illegal("Put every hand in order first." if question.ordered else "Pick one of the answers.")
    return picks
