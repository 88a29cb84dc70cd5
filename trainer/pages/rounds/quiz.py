from random import Random

from data.shipped.solution import shipped_solution
from data.store.history import current_rating, mastery_of, slip_drill
from data.store.record import Record
from engine.cards.rules import Rules
from engine.odds.goals import TABLE, PointsGoal, TableGoal
from engine.odds.opponents import MAX_OPPONENTS
from lessons.modes.focus import line_focus, pattern_focus
from lessons.modes.quiz import BETTING_THEMES, LENGTH, LIVES, THEMES, Quiz, best_survival, new_quiz
from lessons.questions.twins import cards_changed
from lessons.stored.questions import KeepQuestion
from lessons.stored.quiz import MIXED, VARIED, QuizSetup, StartQuiz
from lessons.wording.goals import GOAL_NAMES
from lessons.wording.numbers import plural
from trainer.felt.inputs import button, chips
from trainer.felt.nodes import Child, Node, Scene, cheer, el, note
from trainer.pages.rounds import scenes
from trainer.parts.challenge_page import ChallengePage
from trainer.parts.challenge_scenes import GIVE_UP, GIVE_UP_WARNING, challenge_lead, invite_a_friend
from trainer.parts.mastery import mastered_note, newly_solid
from trainer.parts.questions import Framing, lead_line, question_scene
from trainer.parts.set_work import with_the_way_back

_OPPONENTS = {count: str(count) for count in range(1, MAX_OPPONENTS + 1)} | {VARIED: "Varied"}


def _scene(quiz: Quiz | None, record: Record) -> Scene:
    if quiz and not quiz.over:
        return _asking(quiz, record.settings.rules.value)
    if quiz is None or quiz.left:
        return scenes.starting(_offer(quiz, record))
    news: list[Child] = [newly_solid(record, Quiz.mode)]
    if quiz.setup.survival:
        best = best_survival(list(record.finished(Quiz).values())[:-1])
        is_best = quiz.counts().right > best
        news.append(cheer("Your best survival run yet!") if is_best else el("p", f"Your best is {best}."))
    if not quiz.setup.focus and quiz.setup.theme not in BETTING_THEMES:
        news.append(scenes.rating_line(quiz.rating, quiz.first_rating))
    more = mastered_note(mastery_of(record)), invite_a_friend(quiz)
    return with_the_way_back(scenes.ended(quiz, _offer(quiz, record), news, more), quiz, record)


def _offer(last: Quiz | None, record: Record) -> scenes.Offer:
    """Returns what the quiz's start and end screens show, with the last round's choices filled in.

    The last round's goal is kept only while its result is on screen.
    """
    goal, opponents, theme = record.settings.goal, 1, MIXED
    if last and not last.setup.focus:
        theme = last.setup.theme if last.setup.theme in THEMES else MIXED
        goal = last.goal if goal == TABLE and not last.left else goal
        if isinstance(last.goal, TableGoal):
            opponents = VARIED if last.setup.varied else last.goal.opponents
    goal_name = PointsGoal.name if isinstance(goal, PointsGoal) else TableGoal.name
    table = "varied tables" if opponents == VARIED else plural(opponents, "opponent")
    survival = "A survival run gets harder until your third miss."
    if best := best_survival(record.finished(Quiz).values()):
        survival += f" Your best is {best}."
    return scenes.Offer(
        Quiz.title,
        f"{LENGTH} tricky hands like this one. Learn what to keep.",
        "Kh Ks 9h 6h 3h",
        choices=[
            chips("goal", "Goal", GOAL_NAMES, goal_name),
            chips("opponents", "Opponents at the draw", _OPPONENTS, opponents),
            chips("theme", "Theme", THEMES, theme),
        ],
        chosen=f"{THEMES[theme]}, {'for points' if isinstance(goal, PointsGoal) else table}",
        other_start=button("Survival run", StartQuiz(survival=True), "V"),
        standing=[scenes.rating_line(current_rating(record)), note(survival)],
    )


def _asking(quiz: Quiz, own: Rules) -> Scene:
    if quiz.setup.challenge:
        lead = challenge_lead(quiz.setup.challenge, is_first_hand=not quiz.answers)
        framing = Framing(lead=lead, leave=GIVE_UP, leave_warning=GIVE_UP_WARNING)
        return question_scene(quiz, own, "Not rated", framing)
    if quiz.setup.focus or not isinstance(quiz.question, KeepQuestion):
        return question_scene(quiz, own, "Not rated")
    top = _lives(quiz) if quiz.setup.survival else None
    corner = "Retry: not rated" if quiz.is_retry else scenes.rating_words(quiz.rating)
    return question_scene(quiz, own, corner, Framing(top, lead_line(_lead(quiz, quiz.question))))


def _lives(quiz: Quiz) -> Node:
    hearts = "♥" * quiz.lives + "♡" * (LIVES - quiz.lives)
    lives = el("span.lives", hearts, role="img", aria_label=f"{plural(quiz.lives, 'life', 'lives')} left")
    return el(
        ".status", el("span", "Survival"), lives, el("span", "Right ", el("b", str(quiz.counts().right)))
    )


def _lead(quiz: Quiz, question: KeepQuestion) -> str:
    if question.goal.value.name != quiz.goal.name:
        return "For your goal it is too close to call, so this one is for points."
    if quiz.answered:
        return ""
    changed, goal = cards_changed(quiz.questions), question.goal.value
    if changed is not None:
        return "The same hand, but for one card." if changed else "The same hand, at another table."
    is_fuller = quiz.setup.varied and goal != TABLE
    return "More opponents, so draws are worth more." if is_fuller else ""


def _begin(start: StartQuiz, record: Record, rng: Random) -> QuizSetup:
    focus = None
    if start.slip:
        focus = slip_drill(record, start.slip, rng, for_points=start.goal == PointsGoal.name)
    elif start.line:
        focus = line_focus(start.line, rng)
    elif start.pattern:
        focus = pattern_focus(start.pattern, rng)
    return new_quiz(start, record.settings, current_rating(record), rng, shipped_solution, focus)


PAGE = ChallengePage(Quiz, _scene, _begin)
show = PAGE.show
