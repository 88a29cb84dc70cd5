"""/table"""

from data.store.record import Record
from lessons.modes.match import TableGame, new_match
from trainer.felt.nodes import Scene
from trainer.pages.table import scenes
from trainer.parts.playing import play


def show() -> None:
    play(TableGame, _scene, lambda event, record, rng: new_match(event, record.settings, rng))


def _scene(game: TableGame | None, record: Record) -> Scene:
    if game is None or game.left:
        return scenes.invitation(game, record.settings.rules)
    if game.finished:
        return scenes.standings(game)
    return scenes.hand_over(game) if game.match.actor is None else scenes.turn(game)
