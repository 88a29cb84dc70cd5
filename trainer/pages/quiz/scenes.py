from engine.cards.rules import Rules
from engine.odds.goals import TABLE, Goal, PointsGoal, TableGoal
from engine.odds.opponents import MAX_OPPONENTS
from lessons.grading.rating import Rating
from lessons.modes.quiz import BETTING_THEMES, LENGTH, LIVES, THEMES, Quiz
from lessons.progress.mastery import Mastery
from lessons.questions.twins import cards_changed
from lessons.stored.events import Start
from lessons.stored.questions import KeepQuestion
from lessons.stored.quiz import MIXED, VARIED, StartQuiz
from lessons.stored.rounds import Focus
from lessons.wording.goals import GOAL_NAMES
from lessons.wording.numbers import plural
from trainer.felt.nodes import Node, Scene, button, chips, el, link, primary
from trainer.parts.challenge_scenes import GIVE_UP, GIVE_UP_WARNING, challenge_lead, invite_a_friend
from trainer.parts.mastery import mastered_note
from trainer.parts.questions import Framing, lead_line, question_scene
from trainer.parts.rating import rating_told, rating_words
from trainer.parts.round_end import round_end
from trainer.parts.strategy_address import choice_for

_OPPONENTS = {count: str(count) for count in range(1, MAX_OPPONENTS + 1)} | {VARIED: "Varied"}
_OTHER_GOAL = "For your goal it is too close to call, so this one is for points."


def _choices(goal: Goal, last: Quiz | None, *, opens_if_unusual: bool) -> Node:
    opponents, theme = 1, MIXED
    if last and not last.setup.focus:
        theme = last.theme if last.theme in THEMES else MIXED
        if isinstance(last.goal, TableGoal):
            opponents = VARIED if last.setup.varied else last.goal.opponents
    choices = el(
        ".stack",
        chips(
            "goal", "Goal", GOAL_NAMES, PointsGoal.name if isinstance(goal, PointsGoal) else TableGoal.name
        ),
        chips("opponents", "Opponents at the draw", _OPPONENTS, opponents),
        chips("theme", "Theme", THEMES, theme),
    )
    is_open = opens_if_unusual and (opponents, theme) != (1, MIXED)
    return el("details", el("summary", "Change the goal or theme"), choices, open=is_open or None)


def _to_betting() -> Node:
    return el(
        "p.note",
        link("Questions on betting", "betting"),
    )


def _survival_button() -> Node:
    return button("Survival run", StartQuiz(survival=True), "V")


def invitation(rating: Rating, last: Quiz | None, goal: Goal, mastery: Mastery, best: int) -> Scene:
    """Returns the start screen. `best` is the score of the learner's best survival run."""
    record = f" Your best is {best}." if best else ""
    felt = el(
        ".felt",
        el("h1", "Keep quiz"),
        el(
            "p",
            f"{LENGTH} hands, in pairs that look alike. Which cards would you keep?",
        ),
        rating_told(rating),
        mastered_note(mastery),
        el(".actions", primary("Start a round", Start()), _survival_button()),
        el("p.note", f"A survival run gets harder until your third miss.{record}"),
        _choices(goal, last, opens_if_unusual=True),
        _to_betting(),
    )
    return Scene(felt, "invitation")


def asking(quiz: Quiz, own: Rules) -> Scene:
    """Returns the scene for the current question. `own` is the rules in the learner's settings."""
    if quiz.setup.challenge:
        lead = challenge_lead(quiz.setup.challenge, is_first_hand=not quiz.answers)
        return question_scene(
            quiz, own, "Not rated", Framing(lead=lead, leave=GIVE_UP, leave_warning=GIVE_UP_WARNING)
        )
    if quiz.setup.focus:
        return question_scene(quiz, own, "Not rated")
    if not isinstance(quiz.question, KeepQuestion):
        return question_scene(quiz, own, "Not rated")
    top = _lives(quiz) if quiz.setup.survival else None
    corner = "Retry: not rated" if quiz.is_retry else rating_words(quiz.rating)
    return question_scene(quiz, own, corner, Framing(top, lead_line(_lead(quiz, quiz.question))))


def _lives(quiz: Quiz) -> Node:
    hearts = "♥" * quiz.lives + "♡" * (LIVES - quiz.lives)
    lives = el("span.lives", hearts, role="img", aria_label=f"{plural(quiz.lives, 'life', 'lives')} left")
    return el(
        ".status", el("span", "Survival"), lives, el("span", "Right ", el("b", str(quiz.counts().right)))
    )


def _lead(quiz: Quiz, question: KeepQuestion) -> str:
    if question.goal.value.name != quiz.goal.name:
        return _OTHER_GOAL
    if quiz.answered:
        return ""
    changed, goal = cards_changed(quiz.questions), question.goal.value
    if changed is not None:
        return "The same hand, but for one card." if changed else "The same hand, at another table."
    is_fuller = quiz.setup.varied and goal != TABLE
    return "More opponents, so draws are worth more." if is_fuller else ""


def _drill_ended(quiz: Quiz, focus: Focus, mastery: Mastery) -> Scene:
    links, first = [link("See your map", "progress")], focus.questions[0]
    if isinstance(first, KeepQuestion):
        query = choice_for(first.rules.value, first.goal.value, full=False).query
        links.append(link("Strategy card", "strategy", query=query))
    words = [el("p", f"You drilled “{focus.title}”."), el("p.links", links)]
    actions = [primary("Take a mixed quiz", Start()), _survival_button()]
    return round_end(quiz, words, actions, [mastered_note(mastery), invite_a_friend(quiz)])


def ended(quiz: Quiz, mastery: Mastery, earlier_best: int, own: Goal) -> Scene:
    """Returns the scene for a round's end. The goal stays, unless the learner's `own` goal is points."""
    if quiz.setup.focus:
        return _drill_ended(quiz, quiz.setup.focus, mastery)
    words = [_to_betting() if quiz.theme in BETTING_THEMES else rating_told(quiz.rating, quiz.first_rating)]
    actions = [primary("Another round", Start()), _survival_button()]
    if quiz.setup.survival:
        best = f"Your best run is {earlier_best}." if earlier_best else "The run ends at the third miss."
        words.insert(
            0, el("p", "Your best survival run yet!" if quiz.counts().right > earlier_best else best)
        )
        actions = [primary("Another run", StartQuiz(survival=True)), button("A round of ten", Start())]
    options = _choices(own if isinstance(own, PointsGoal) else quiz.goal, quiz, opens_if_unusual=False)
    return round_end(quiz, words, actions, [mastered_note(mastery), invite_a_friend(quiz), options])
