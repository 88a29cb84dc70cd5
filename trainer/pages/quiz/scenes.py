"""The keep quiz."""

from engine.goals import PointsGoal, WinGoal
from engine.rules import Rules
from engine.win import MAX_OPPONENTS
from lessons.grading.rating import Rating
from lessons.modes.quiz import LENGTH, THEMES, Quiz
from lessons.stored.events import Start
from lessons.stored.questions import KeepQuestion
from lessons.stored.quiz import MIXED
from lessons.stored.rounds import Focus
from lessons.wording.numbers import signed
from trainer.felt.nodes import Child, Scene, chips, details, el, link, primary
from trainer.parts.questions import question_scene
from trainer.parts.round_end import round_end
from trainer.parts.strategy_address import choice_for

_GOALS = {WinGoal.name: "Win the showdown", PointsGoal.name: "Score points"}
_OTHER_GOAL = "For your goal these keeps are too close to call, so this one is for the usual points."
_ABOUT_RATING = "It moves on first attempts without a hint. The ± is how unsure it still is."


def _rating(rating: Rating) -> Child:
    return ["Rating ", el("b.rating", f"{rating.value:.0f}"), f" ±{rating.margin:.0f}"]


def _choices(last: Quiz | None) -> list[Child]:
    goal = last.goal if last else WinGoal()
    counts = {count: str(count) for count in range(1, MAX_OPPONENTS + 1)}
    return [
        chips("goal", "Goal", _GOALS, goal.name),
        chips(
            "opponents",
            "Opponents at the showdown",
            counts,
            goal.opponents if isinstance(goal, WinGoal) else 1,
        ),
        chips("theme", "Theme", THEMES, last.theme if last else MIXED),
    ]


def invitation(rating: Rating, last: Quiz | None) -> Scene:
    felt = el(
        ".felt",
        el("h1", "Keep quiz"),
        el("p", f"{LENGTH} deals that each pose a real choice. Nothing is drawn: only your decision counts."),
        el("", el("p", _rating(rating)), el("p.note", _ABOUT_RATING)),
        el(".actions", primary("Start a round", Start())),
        _choices(last),
    )
    return Scene(felt, "invitation")


def asking(quiz: Quiz, own: Rules) -> Scene:
    if quiz.setup.focus:
        return question_scene(quiz, own, "Not rated")
    if not isinstance(quiz.question, KeepQuestion):
        return question_scene(quiz, own, "Heads-up point rounds")
    corner = "Retry: not rated" if quiz.is_retry else _rating(quiz.rating)
    return question_scene(quiz, own, corner, "" if quiz.question.goal == quiz.setup.goal else _OTHER_GOAL)


def _drill_ended(quiz: Quiz, focus: Focus) -> Scene:
    words, first = el("p", f"You drilled “{focus.title}”."), focus.questions[0]
    query = (
        choice_for(first.rules.value, first.goal.value, full=False).query
        if isinstance(first, KeepQuestion)
        else {}
    )
    onward = [
        primary("Take a mixed quiz", Start()),
        link("Strategy card", "strategy", ".action", query=query),
    ]
    return round_end(quiz, words, onward)


def ended(quiz: Quiz) -> Scene:
    if quiz.setup.focus:
        return _drill_ended(quiz, quiz.setup.focus)
    change = signed(quiz.rating.value - quiz.first_rating.value, 0)
    words = [
        el("p", _rating(quiz.rating), f" ({change} this round)"),
        el("p.note", _ABOUT_RATING),
    ]
    options = details("Change the goal or theme", el(".stack", _choices(quiz)))
    return round_end(quiz, words, primary("Another round", Start()), options)
