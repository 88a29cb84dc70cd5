"""A round of questions: what the quiz, the drills, review and the course have in common."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from lessons.modes.game import Game, Json, SolutionSource, Step, no_solution, seconds_taken
from lessons.stored.decisions import Decision
from lessons.stored.questions import Question, Response, question_from_data


@dataclass(frozen=True)
class Answer:
    question: Question
    response: Response
    hints: int
    retry: bool

    @cached_property
    def decision(self) -> Decision:
        return replace(self.question.judge(self.response), hints=self.hints, retry=self.retry)

    @property
    def right(self) -> bool:
        return self.decision.grade.right


class Round(Game):
    """The setup has `length`, `seed` and the `first` question; a retry has `again`, all its questions."""

    def __init__(self, setup: Json, solution: SolutionSource = no_solution) -> None:
        super().__init__(setup, solution)
        self.length: int = setup["length"]
        self.is_retry = "again" in setup
        self.questions = [question_from_data(setup["first"])] if "first" in setup else []
        self.answers: list[Answer] = []
        self.hints = 0
        self.hint_shown = False
        self._ended = False

    @classmethod
    def begin(cls, setup: Json, rng: Random, solution: SolutionSource = no_solution) -> Json:
        setup = setup | {"seed": rng.getrandbits(48)}
        return setup | {"first": cls(setup, solution)._next_question()}

    @abstractmethod
    def make_question(self, rng: Random) -> Question: ...

    def retry_setup(self, rng: Random) -> Json:
        again = [answer.question.to_data() for answer in self.missed]
        kept = {key: value for key, value in self.setup.items() if key not in ("first", "ends_at")}
        return self.begin(kept | {"again": again, "length": len(again)}, rng)

    @property
    def question(self) -> Question:
        return self.questions[-1]

    @property
    def answered(self) -> bool:
        return len(self.answers) == len(self.questions)

    @property
    def missed(self) -> list[Answer]:
        return [answer for answer in self.answers if not answer.right]

    @property
    def finished(self) -> bool:
        return self._ended

    def summary(self) -> Json:
        asked = len(self.answers)
        return {"asked": asked, "right": asked - len(self.missed), "retry": self.is_retry}

    def respond(self, event: Json) -> Iterator[Step]:
        match event.get("do"), self.answered:
            case "hint", False if self.question.hint_steps:
                yield Step({"do": "hint"})
            case "answer" | "swap", False:
                response = list(self.question.read(event))
                decision = Answer(self.question, response, self.hints, self.is_retry).decision
                yield Step(
                    {"do": "answer", "response": response}, replace(decision, seconds=seconds_taken(event))
                )
            case "next", True if len(self.answers) < self.length:
                yield Step({"do": "ask", "question": self._next_question()})
            case "next", True:
                yield Step({"do": "end"})

    def apply(self, move: Json) -> None:
        match move["do"]:
            case "ask":
                self.questions.append(question_from_data(move["question"]))
                self.hints, self.hint_shown = 0, False
            case "hint":
                spent = self.hints == self.question.hint_steps
                self.hint_shown = not (spent and self.hint_shown)
                self.hints += not spent
            case "answer":
                self.answers.append(Answer(self.question, move["response"], self.hints, self.is_retry))
            case _:
                self._ended = True

    def _next_question(self) -> Json:
        number = len(self.questions)
        if self.is_retry:
            return dict(self.setup["again"][number])
        return self.make_question(Random(f"{self.setup['seed']}:{number}")).to_data()
