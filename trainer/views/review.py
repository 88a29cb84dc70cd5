"""/review"""

from random import Random

from data.history import review_plan
from data.record import Record
from data.solutions import shipped_solution
from lessons.game import Json
from lessons.review import Review, new_review
from trainer.felt.nodes import Scene
from trainer.scenes import review
from trainer.scenes.questions import question_scene
from trainer.views.rounds import play_rounds
from trainer.visitor import local_now


def show() -> None:
    play_rounds(Review, _scene, _new)


def _new(event: Json, record: Record, rng: Random) -> Json:
    now = local_now()
    return new_review(review_plan(record, now), record.settings, now, rng, shipped_solution)


def _scene(game: Review | None, record: Record) -> Scene:
    if game and not game.over:
        return question_scene(game, "Review", game.why)
    now = local_now()
    plan = review_plan(record, now)
    return (
        review.ended(game, plan, now)
        if game and not game.left and not plan.today
        else review.invitation(plan, now)
    )
