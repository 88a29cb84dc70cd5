"""The two aims, as a learner is offered them."""

from lessons.stored.settings import Aim

AIM_QUESTION = "What are you here for?"
AIM_NAMES = {Aim.PEOPLE: "Playing people", Aim.SCORES: "High scores"}
AIM_MEANINGS = {
    Aim.PEOPLE: "Learn to beat others at a table, as in a home game.",
    Aim.SCORES: "Learn to score the most points alone, as in video poker.",
}
AIM_CHOSEN = {
    Aim.PEOPLE: "Hints, verdicts and your map are about winning against people.",
    Aim.SCORES: "Hints, verdicts and your map are now about points, for which other keeps are often best.",
}
