"""The two shapes of question: which cards to keep, and a choice among options."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import ClassVar

from engine.cards import Cards, from_codes, to_codes
from engine.errors import Illegal
from engine.goals import Goal
from engine.rules import Rules
from lessons.grading.grades import BETTING_SCALE, Grade
from lessons.grading.verdicts import Verdict, grade_keep
from lessons.modes.game import Json, unmarked
from lessons.stored.decisions import Decision, keep_decision
from lessons.stored.scorings import goal_from_data, goal_to_data

Response = Sequence[int]
"""The cards kept, or the options picked."""


@dataclass(frozen=True)
class KeepQuestion:
    deal: Cards
    rules: Rules
    goal: Goal
    difficulty: float
    hint_steps: ClassVar[int] = 4

    def to_data(self) -> Json:
        return {
            "kind": "keep",
            "deal": to_codes(self.deal),
            "rules": self.rules.code,
            "goal": goal_to_data(self.goal),
            "difficulty": self.difficulty,
        }

    def read(self, event: Json) -> Response:
        return unmarked(self.deal, event)

    def verdict(self, keep: Response) -> Verdict:
        return grade_keep(self.deal, tuple(keep), self.rules, self.goal)

    def judge(self, keep: Response) -> Decision:
        return replace(keep_decision(self.verdict(keep)), difficulty=self.difficulty)


@dataclass(frozen=True)
class Option:
    label: str
    stands_for: str
    """What picking it says the answer is: recorded, so that mix-ups can be counted."""
    cards: str = ""
    note: str = ""
    """Shown beside it once the question is answered."""
    share: float | None = None
    """Drawn as a bar once the question is answered."""
    loss: float = 0.0
    grade: str = Grade.MISTAKE
    """If it is picked and is not the answer."""


@dataclass(frozen=True)
class ChoiceQuestion:
    """Stored whole, words and all, so that it needs nothing else to be shown again."""

    kind: str
    pattern: str
    rules: str
    prompt: str
    options: Sequence[Option]
    answer: Response
    """The right option; or all of them in order, if they are to be sorted."""
    reason: str
    cards: str = ""
    deciding: str = ""
    story: Sequence[str] = field(default=())
    """What has happened in the hand so far."""
    goal: str = ""
    hint_steps: ClassVar[int] = 0

    @property
    def ordered(self) -> bool:
        return len(self.answer) > 1

    def to_data(self) -> Json:
        return asdict(self)

    def excusing(self, place: int) -> "ChoiceQuestion":
        """With one option counted as a disguise, if it would be a miss."""
        option = self.options[place]
        excused = option if Grade(option.grade).right else replace(option, grade=Grade.DISGUISE)
        return replace(self, options=[excused if each is option else each for each in self.options])

    def read(self, event: Json) -> Response:
        picks = list(event.get("marks", ())) if self.ordered else [event.get("option", -1)]
        if len(set(picks)) != len(self.answer) or not set(picks) <= set(range(len(self.options))):
            raise Illegal("Put every hand in order first." if self.ordered else "Pick one of the answers.")
        return picks

    def judge(self, picks: Response) -> Decision:
        slips = [pair for pair in zip(picks, self.answer, strict=True) if pair[0] != pair[1]]
        picked, right = (self.options[place] for place in (slips or [(picks[0], picks[0])])[0])
        return Decision(
            kind=self.kind,
            rules=self.rules,
            pattern=self.pattern,
            grade=Grade(picked.grade) if slips else Grade.BEST,
            cards=self.cards or " | ".join(option.cards for option in self.options if option.cards),
            choice=picked.stands_for,
            answer=right.stands_for,
            goal=self.goal,
            loss=picked.loss,
            par=BETTING_SCALE if self.goal else None,
        )


Question = KeepQuestion | ChoiceQuestion


def question_from_data(data: Json) -> Question:
    if data["kind"] == "keep":
        rules = Rules.from_code(data["rules"])
        return KeepQuestion(from_codes(data["deal"]), rules, goal_from_data(data["goal"]), data["difficulty"])
    return replace(ChoiceQuestion(**data), options=[Option(**option) for option in data["options"]])
