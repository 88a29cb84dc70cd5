from data.store.record import Record
from lessons.modes.match import TableGame, new_match
from trainer.felt.nodes import Scene
from trainer.pages.table import scenes
from trainer.parts.playing import GamePage


def _scene(game: TableGame | None, record: Record) -> Scene:
    if game is None or (game.left and not game.decided):
        return scenes.invitation(game, record.settings.rules.value)
    if game.over:
        head = record.latest_head(game.mode)
        return scenes.standings(game, head.id if head else 0)
    return scenes.hand_over(game) if game.match.actor is None else scenes.turn(game)


PAGE = GamePage(TableGame, _scene, lambda start, record, rng: new_match(start, record.settings, rng))
show = PAGE.show
