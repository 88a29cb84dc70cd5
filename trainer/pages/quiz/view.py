from random import Random

from data.shipped.solution import shipped_solution
from data.store.history import current_rating, mastery_of, slip_drill
from data.store.record import Record
from engine.odds.goals import PointsGoal
from lessons.modes.focus import line_focus, pattern_focus
from lessons.modes.quiz import Quiz, best_survival, new_quiz
from lessons.stored.quiz import QuizSetup, StartQuiz
from trainer.felt.nodes import Scene
from trainer.pages.quiz import scenes
from trainer.parts.challenge_page import ChallengePage
from trainer.parts.set_work import with_the_way_back


def _scene(game: Quiz | None, record: Record) -> Scene:
    if game and not game.over:
        return scenes.asking(game, record.settings.rules.value)
    results, mastery = list(record.finished(Quiz).values()), mastery_of(record)
    if game and not game.left:
        return with_the_way_back(
            scenes.ended(game, mastery, best_survival(results[:-1]), record.settings.goal), game, record
        )
    return scenes.invitation(
        current_rating(record), game, record.settings.goal, mastery, best_survival(results)
    )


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
