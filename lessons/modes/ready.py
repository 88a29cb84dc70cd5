"""A test of whether the learner is ready for a game. Its questions are made just as the lessons' are."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from engine.cards.rules import STANDARD
from engine.errors import Illegal
from engine.odds.goals import TABLE
from lessons.modes.course.asks import question_for
from lessons.modes.rounds import Round
from lessons.questions.hands import until
from lessons.questions.marking import mark
from lessons.stored.events import GameEvent, Next
from lessons.stored.games import Move, Step, new_seed
from lessons.stored.questions import KeepQuestion, Question
from lessons.stored.rounds import PLAIN_ROUND_FORMAT, RoundResult, RulesRoundSetup
from lessons.stored.values import RulesCode, require


class Part(NamedTuple):
    title: str
    asks: tuple[tuple[str, str], ...]
    """For each question, the slug of the lesson that teaches it, and an `ask` as in that lesson's steps."""
    practice: str = ""
    """The mode in which it can be practised, if there is one."""


PARTS = (
    Part(
        "Rankings",
        (
            ("rankings", "name two_pair three_of_a_kind straight flush full_house four_of_a_kind"),
            ("rankings", "wins two_pair three_of_a_kind straight"),
            ("rankings", "wins straight flush full_house"),
            ("ties", "topic lower-pair wins"),
            ("ties", "topic last-kicker wins"),
        ),
        "drills",
    ),
    Part(
        "Keeps",
        (
            ("what-to-keep", "keep kicker"),
            ("what-to-keep", "line 5"),
            ("what-to-keep", "keep two-pair trips"),
            ("what-to-keep", "line 7"),
            ("what-to-keep", "line 6"),
            ("odds", "keep pair-or-straight pair-or-flush"),
        ),
        "quiz",
    ),
    Part(
        "Words",
        (
            ("betting", "word Check Open Call Raise Fold"),
            ("glossary", "word Ante Blind Bluff Kicker"),
            ("glossary", "word Ante Bluff Made_hand Out"),
            ("betting", "word Check Open Call Raise Fold"),
        ),
    ),
    Part(
        "Bets",
        (
            ("position", "bet open-first"),
            ("position", "bet open-last"),
            ("position", "bet call-last"),
            ("reading-the-draw", "bet bet-after"),
            ("reading-the-draw", "bet call-after"),
        ),
        "betting",
    ),
)
_PLAN = [(part, lesson, ask) for part in PARTS for lesson, ask in part.asks]
LENGTH = len(_PLAN)
PASS_MARK = 16


class PartResult(NamedTuple):
    part: Part
    right: int
    lessons: list[str]
    """The slugs of the lessons that teach what was missed."""

    @property
    def is_weak(self) -> bool:
        return 2 * self.right <= len(self.part.asks)


class ReadyTest(Round[RulesRoundSetup, RoundResult]):
    mode = "ready"
    title = "Ready for a game?"
    format = PLAIN_ROUND_FORMAT
    offers_hints = False

    def set_up(self, setup: RulesRoundSetup) -> None:
        super().set_up(setup)
        is_whole = self.length == LENGTH and not (setup.again or setup.focus)
        require(is_whole, f"a test is {LENGTH} questions of its own")

    @property
    def part(self) -> Part:
        return _PLAN[len(self.questions) - 1][0]

    @property
    def parts(self) -> list[PartResult]:
        results = []
        for part in PARTS:
            missed = [
                lesson
                for (own, lesson, _), answer in zip(_PLAN, self.answers, strict=True)
                if own == part and not answer.decision.right
            ]
            results.append(PartResult(part, len(part.asks) - len(missed), list(dict.fromkeys(missed))))
        return results

    @property
    def is_passed(self) -> bool:
        """Says whether enough answers were right, and more than half of each part."""
        return self.counts().right >= PASS_MARK and not any(each.is_weak for each in self.parts)

    def make_question(self, rng: Random) -> Question:
        _, _, ask = _PLAN[len(self.questions)]
        return until(lambda: question_for(ask, rng, TABLE, rng), self._is_telling)

    def _is_telling(self, question: Question) -> bool:
        """Says whether a question is new, and can't be got right by swapping every card."""
        is_too_easy = isinstance(question, KeepQuestion) and mark(question, ()).right
        return not is_too_easy and question not in self.questions

    def respond(self, event: GameEvent) -> Iterator[Step[Move]]:
        yield from super().respond(event)
        # The verdicts wait for the end, or they would be hints for later questions.
        yield from super().respond(Next())

    def retry_setup(self, rng: Random) -> RulesRoundSetup:
        raise Illegal("A test is taken again as a whole.")


def new_test(rng: Random) -> RulesRoundSetup:
    return ReadyTest.begin(RulesRoundSetup(length=LENGTH, seed=new_seed(rng), rules=RulesCode.of(STANDARD)))
