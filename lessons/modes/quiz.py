"""The keep quiz: rounds of ten, at a difficulty that follows the learner's rating."""

from dataclasses import astuple
from random import Random

from msgspec import structs

from engine.goals import PointsGoal, WinGoal
from lessons.grading.rating import QuizAnswer, Rating, last_rating
from lessons.modes.game import no_solution
from lessons.modes.rounds import Round
from lessons.questions.catalogue import CATALOGUE, Asking, SolutionSource
from lessons.questions.keeps import clear_keep_question, dilemmas_for
from lessons.stored.games import new_seed
from lessons.stored.questions import Question
from lessons.stored.quiz import MIXED, QUIZ_FORMAT, QuizSetup, StartQuiz
from lessons.stored.rounds import Focus, RoundResult
from lessons.stored.scorings import StoredGoal
from lessons.stored.settings import Settings
from lessons.stored.values import require

LENGTH = 10
THEMES = {MIXED: "Mixed"} | {
    key: pattern.title for key, pattern in CATALOGUE.items() if pattern.is_quiz_theme
}
# Aiming below the rating makes about two answers in three right.
_EASIER = 120


class Quiz(Round[QuizSetup, RoundResult]):
    mode = "quiz"
    title = "Keep quiz"
    format = QUIZ_FORMAT

    def __init__(self, setup: QuizSetup, solution: SolutionSource = no_solution) -> None:
        super().__init__(setup, solution)
        require(setup.theme in THEMES, f"theme is {setup.theme!r}, which is no theme of the quiz")
        self.theme = setup.theme
        self.goal = setup.goal.value
        self.first_rating = Rating(*setup.rating)

    @property
    def rating(self) -> Rating:
        decisions = (answer.decision for answer in self.answers)
        answers = (QuizAnswer(each.difficulty, each.grade, each.hints, each.retry) for each in decisions)
        return last_rating(answers, self.first_rating)

    def make_question(self, rng: Random) -> Question:
        rules, difficulty = self.setup.rules.value, self.rating.value - _EASIER
        if self.theme == MIXED:
            return clear_keep_question(dilemmas_for(rules), rules, self.goal, rng, difficulty)
        return CATALOGUE[self.theme].ask(Asking(rules, self.goal, rng, self.solution, difficulty=difficulty))

    def retry_setup(self, rng: Random) -> QuizSetup:
        return structs.replace(super().retry_setup(rng), rating=astuple(self.rating))


def new_quiz(
    start: StartQuiz,
    settings: Settings,
    rating: Rating,
    rng: Random,
    solution: SolutionSource = no_solution,
    focus: Focus | None = None,
) -> QuizSetup:
    goal = PointsGoal(settings.scoring.value) if start.goal == PointsGoal.name else WinGoal(start.opponents)
    setup = QuizSetup(
        length=len(focus.questions) if focus else LENGTH,
        seed=new_seed(rng),
        focus=focus,
        rules=settings.rules,
        theme=start.theme,
        goal=StoredGoal.of(goal),
        rating=astuple(rating),
    )
    return Quiz.begin(setup, solution)
