"""/quiz"""

from data.history import current_rating
from data.record import Record
from data.solutions import shipped_solution
from lessons.quiz import Quiz, new_quiz
from trainer.felt.nodes import Scene
from trainer.scenes import quiz
from trainer.views.rounds import play_rounds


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
        return quiz.invitation(current_rating(record), game)
    return quiz.ended(game) if game.finished else quiz.asking(game)
