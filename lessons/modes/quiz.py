"""The keep quiz: rounds of ten, at a difficulty that follows the learner's rating."""

from random import Random

from engine.goals import Goal, PointsGoal, WinGoal
from engine.rules import Rules
from engine.win import MAX_OPPONENTS
from lessons.grading.dilemmas import DILEMMAS
from lessons.grading.rating import Rating, is_rated
from lessons.modes.game import Json, SolutionSource, no_solution, one_of
from lessons.modes.rounds import Round
from lessons.questions.betting import THEME_TITLES
from lessons.questions.catalogue import question_on
from lessons.questions.keeps import (
    NoClearQuestion,
    dilemmas_for,
    keep_question,
    rules_posing,
    usual_keep_question,
)
from lessons.stored.questions import Question
from lessons.stored.scorings import goal_from_data, goal_to_data
from lessons.stored.settings import Settings

LENGTH = 10
MIXED = "mixed"
THEMES = {MIXED: "Mixed"} | {key: dilemma.title for key, dilemma in DILEMMAS.items()} | THEME_TITLES
# Aiming below the rating makes about two answers in three right.
_EASIER = 120


class Quiz(Round):
    mode = "quiz"

    def __init__(self, setup: Json, solution: SolutionSource = no_solution) -> None:
        super().__init__(setup, solution)
        self.theme: str = setup["theme"]
        self.goal = goal_from_data(setup["goal"])
        self.first_rating = Rating(*setup["rating"])

    @property
    def rating(self) -> Rating:
        rating = self.first_rating
        for decision in (answer.decision for answer in self.answers):
            if is_rated(decision.difficulty, decision.hints, decision.retry):
                rating = rating.after(decision.difficulty or 0, decision.grade.right)
        return rating

    def make_question(self, rng: Random) -> Question:
        rules = Rules.from_code(self.setup["rules"])
        if self.theme in THEME_TITLES:
            return question_on(self.theme, rules, self.goal, rng, self.solution)
        among = dilemmas_for(rules) if self.theme == MIXED else [DILEMMAS[self.theme]]
        try:
            return keep_question(among, rules, self.goal, rng, self.rating.value - _EASIER)
        except NoClearQuestion:
            return usual_keep_question(rng.choice(among), rng)

    def retry_setup(self, rng: Random) -> Json:
        return super().retry_setup(rng) | {"rating": [self.rating.value, self.rating.deviation]}


def new_quiz(
    event: Json, settings: Settings, rating: Rating, rng: Random, solution: SolutionSource = no_solution
) -> Json:
    theme, rules = one_of(event, "theme", list(THEMES)), settings.rules
    if theme in DILEMMAS:
        rules = rules_posing(DILEMMAS[theme], rules)
    goal: Goal = WinGoal(one_of(event, "opponents", range(1, MAX_OPPONENTS + 1)))
    if one_of(event, "goal", (WinGoal.name, PointsGoal.name)) == PointsGoal.name:
        goal = PointsGoal(settings.scoring)
    setup = {"length": LENGTH, "theme": theme, "rules": rules.code, "goal": goal_to_data(goal)}
    return Quiz.begin(setup | {"rating": [rating.value, rating.deviation]}, rng, solution)
