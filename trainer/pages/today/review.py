"""Shows Review, which asks only about the learner's mistakes."""

from random import Random

from data.shipped.solution import shipped_solution
from data.store.history import match_again, review_items
from data.store.record import Record
from lessons.modes.review import Review, new_review
from lessons.stored.review import ReviewSetup, StartReview
from trainer.felt.nodes import Scene
from trainer.pages.today import scenes
from trainer.parts.habit import day_of
from trainer.parts.mastery import newly_solid
from trainer.parts.playing import GamePage
from trainer.parts.questions import Framing, lead_line, question_scene
from trainer.shell.tab import local_now


def _scene(game: Review | None, record: Record) -> Scene:
    if game and not game.over:
        return question_scene(game, record.settings.rules.value, "Review", Framing(lead=lead_line(game.why)))
    day = day_of(record, local_now())
    if game and not game.left:
        return scenes.review_ended(game, day, newly_solid(record, Review.mode))
    return scenes.invitation(day, Review.mode)


def _begin(start: StartReview, record: Record, rng: Random) -> ReviewSetup:
    if start.match is not None:
        return match_again(record, start, rng)
    return new_review(review_items(record, local_now(), rng, shipped_solution), rng, shipped_solution)


PAGE = GamePage(Review, _scene, _begin)
show = PAGE.show
