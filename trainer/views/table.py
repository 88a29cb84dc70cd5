"""/table"""

from data.record import Record
from lessons.table.game import TableGame, new_match
from trainer.felt.nodes import Scene
from trainer.scenes import table
from trainer.views.playing import play


def show() -> None:
    play(TableGame, _scene, lambda event, record, rng: new_match(event, record.settings, rng))


def _scene(game: TableGame | None, record: Record) -> Scene:
    if game is None or game.left:
        return table.invitation(game, record.settings.rules)
    if game.finished:
        return table.standings(game)
    return table.hand_over(game) if game.match.actor is None else table.turn(game)
