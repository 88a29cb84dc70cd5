"""/quiz"""

from data.shipped.solution import shipped_solution
from data.store.history import current_rating
from data.store.record import Record
from lessons.modes.quiz import Quiz, new_quiz
from trainer.felt.nodes import Scene
from trainer.pages.quiz import scenes
from trainer.parts.rounds import play_rounds


def show() -> None:
    play_rounds(
        Quiz,
        _scene,
        lambda event, record, rng: new_quiz(
            event, record.settings, current_rating(record), rng, shipped_solution
        ),
    )


def _scene(game: Quiz | None, record: Record) -> Scene:
    if game is None or game.left:
        return scenes.invitation(current_rating(record), game)
    return scenes.ended(game) if game.finished else scenes.asking(game)
