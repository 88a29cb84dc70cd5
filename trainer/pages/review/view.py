from random import Random

from data.shipped.solution import shipped_solution
from data.store.history import match_again, review_items, review_plan
from data.store.record import Record
from lessons.modes.review import Review, new_review
from lessons.stored.review import ReviewSetup, StartReview
from trainer.felt.nodes import Scene, link
from trainer.pages.review import scenes
from trainer.parts.controls import with_notice
from trainer.parts.playing import GamePage
from trainer.parts.questions import Framing, lead_line, question_scene
from trainer.shell.tab import local_now


def _scene(game: Review | None, record: Record) -> Scene:
    if game and not game.over:
        return question_scene(game, record.settings.rules.value, "Review", Framing(lead=lead_line(game.why)))
    now = local_now()
    plan = review_plan(record, now)
    if game and not game.left and game.setup.of_a_match:
        counts, back = game.counts(), link("Back to your match", "table", ".action.primary")
        words = f"Your second try: {counts.right} of {counts.asked} right."
        return with_notice(scenes.invitation(plan, now), words, back)
    if game and not game.left and not plan.today:
        return scenes.ended(game, plan, now)
    return scenes.invitation(plan, now)


def _begin(start: StartReview, record: Record, rng: Random) -> ReviewSetup:
    if start.match is not None:
        return match_again(record, start, rng)
    return new_review(review_items(record, local_now(), rng, shipped_solution), rng, shipped_solution)


PAGE = GamePage(Review, _scene, _begin)
show = PAGE.show
