"""The words in which a learner is offered the two goals."""

from engine.odds.goals import PointsGoal, TableGoal
from lessons.stored.settings import Aim
from lessons.wording.goals import GOAL_NAMES

AIM_QUESTION = "What are you here for?"
AIM_NAMES = {Aim.PEOPLE: GOAL_NAMES[TableGoal.name], Aim.SCORES: GOAL_NAMES[PointsGoal.name]}
AIM_MEANINGS = {
    Aim.PEOPLE: "Beat others at a table, as in a home game.",
    Aim.SCORES: "Score the most points alone, as in video poker.",
}
AIM_CHOSEN = {
    Aim.PEOPLE: "Your goal is playing people.",
    Aim.SCORES: "Your goal is high scores, so some keeps will differ.",
}
