"""The two aims, as a learner is offered them."""

from lessons.stored.settings import Aim

AIM_QUESTION = "What are you here for?"
AIM_NAMES = {Aim.PEOPLE: "Playing people", Aim.SCORES: "High scores"}
AIM_MEANINGS = {
    Aim.PEOPLE: "Advice leads with winning. In hand practice, the keep for points is right too.",
    Aim.SCORES: "Advice leads with points, and hand practice is graded on them alone.",
}
