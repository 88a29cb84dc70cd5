"""The keep quiz: pairs of similar hands to suit the learner's rating, or a survival run that gets harder."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import astuple
from random import Random

from msgspec import structs

from engine.odds.goals import PointsGoal, TableGoal
from lessons.grading.dilemmas import KICKER, TRIPS, TWO_PAIR
from lessons.grading.rating import EASIER, Rating
from lessons.modes.rounds import RatedRound
from lessons.questions.betting import YOUR_MOVE
from lessons.questions.catalogue import CATALOGUE, Asking, SolutionSource, no_solution
from lessons.questions.keeps import NoClearQuestion, clear_keep_question, dilemmas_for, keep_question
from lessons.questions.rules_of_thumb import READ_THE_DRAW
from lessons.questions.twins import twin_of
from lessons.stored.challenges import ChallengeTry
from lessons.stored.games import new_seed
from lessons.stored.questions import KeepQuestion, Question
from lessons.stored.quiz import MIXED, QUIZ_FORMAT, VARIED, QuizResult, QuizSetup, StartQuiz
from lessons.stored.rounds import LONGEST_ROUND, Focus
from lessons.stored.scorings import StoredGoal
from lessons.stored.settings import Settings
from lessons.stored.tasks import QuizTask
from lessons.stored.values import require

LENGTH = 10
LIVES = 3
"""The number of misses that ends a survival run."""
THEMES = {MIXED: "Mixed"} | {
    key: pattern.title for key, pattern in CATALOGUE.items() if pattern.is_quiz_theme
}
BETTING_THEMES = (READ_THE_DRAW, YOUR_MOVE)
"""The themes that have a page of their own. Links and stored rounds may still ask the quiz for them."""
# A survival run's first difficulty, and what each question adds.
_SURVIVAL_START, _SURVIVAL_STEP = 800, 70
_LAST_PAIR = LENGTH - 2
_EVERYDAY = KICKER, TWO_PAIR, TRIPS
# From this difficulty they are too easy to be picked, and a bad habit could hide. So a mix ends with one.
_PAST_THE_EVERYDAY = 1550
_VARIED_TABLES = [TableGoal(count) for count in (1, 2, 3, 5)]


class Quiz(RatedRound[QuizSetup, QuizResult]):
    mode = "quiz"
    title = "Keep quiz"
    format = QUIZ_FORMAT

    def set_up(self, setup: QuizSetup) -> None:
        super().set_up(setup)
        is_known = setup.theme in (*THEMES, *BETTING_THEMES)
        require(is_known, f"theme is {setup.theme!r}, which is no theme of the quiz")
        self.goal = setup.goal.value
        self.offers_hints = not setup.survival

    @classmethod
    def task_in(cls, setup: QuizSetup) -> QuizTask | None:
        return None if setup.focus or setup.again or setup.survival else QuizTask(setup.theme)

    @classmethod
    def challenge_in(cls, setup: QuizSetup) -> ChallengeTry | None:
        return setup.challenge

    @property
    def lives(self) -> int:
        return LIVES - len(self.missed)

    @property
    def may_end(self) -> bool:
        return super().may_end or (self.setup.survival and self.lives <= 0)

    def make_question(self, rng: Random) -> Question:
        rules, asked = self.setup.rules.value, len(self.questions)
        difficulty = self.rating.value - EASIER
        if self.setup.survival:
            difficulty = _SURVIVAL_START + _SURVIVAL_STEP * asked
        tables = _VARIED_TABLES if self.setup.varied else []
        is_second_of_a_pair = asked % 2 and not self.setup.survival
        if is_second_of_a_pair and isinstance(self.question, KeepQuestion):
            same_goal = isinstance(self.question.goal.value, TableGoal)
            if twin := twin_of(self.question, tables if same_goal else [], rng, difficulty):
                return twin
        goal = rng.choice(tables) if tables and asked else self.goal
        if self.setup.theme != MIXED:
            return CATALOGUE[self.setup.theme].ask(Asking(rules, goal, rng, self.solution, difficulty))
        needs_the_basics = asked == _LAST_PAIR and difficulty >= _PAST_THE_EVERYDAY
        if needs_the_basics and not self.setup.survival:
            with suppress(NoClearQuestion):
                return keep_question(_EVERYDAY, rules, goal, rng, difficulty)
        return clear_keep_question(dilemmas_for(rules), rules, goal, rng, difficulty)

    def retry_setup(self, rng: Random) -> QuizSetup:
        return structs.replace(super().retry_setup(rng), survival=False, challenge=None)

    def summary(self) -> QuizResult:
        return QuizResult(**structs.asdict(self.counts()), survival=self.setup.survival)


def new_quiz(
    start: StartQuiz,
    settings: Settings,
    rating: Rating,
    rng: Random,
    solution: SolutionSource = no_solution,
    focus: Focus | None = None,
) -> QuizSetup:
    for_points = (start.goal or settings.goal.name) == PointsGoal.name
    goal = PointsGoal(settings.scoring.value) if for_points else TableGoal(start.opponents or 1)
    survival = start.survival and not focus
    setup = QuizSetup(
        length=len(focus.questions) if focus else LONGEST_ROUND if survival else LENGTH,
        seed=new_seed(rng),
        focus=focus,
        rules=settings.rules,
        theme=MIXED if survival else start.theme,
        goal=StoredGoal.of(goal),
        rating=astuple(rating),
        varied=start.opponents == VARIED and not for_points,
        survival=survival,
    )
    return Quiz.begin(setup, solution)


def best_survival(results: Iterable[QuizResult]) -> int:
    return max((result.right for result in results if result.survival), default=0)
