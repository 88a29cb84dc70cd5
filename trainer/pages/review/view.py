"""/review"""

from random import Random

from data.shipped.solution import shipped_solution
from data.store.history import review_plan
from data.store.record import Record
from lessons.modes.game import Json
from lessons.modes.review import Review, new_review
from trainer.felt.nodes import Scene
from trainer.pages.review import scenes
from trainer.parts.questions import question_scene
from trainer.parts.rounds import play_rounds
from trainer.shell.visitor import local_now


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
        scenes.ended(game, plan, now)
        if game and not game.left and not plan.today
        else scenes.invitation(plan, now)
    )
