from data.store.record import Record
from lessons.modes.ladder import rungs_climbed
from lessons.modes.match import TableGame
from lessons.modes.match_setup import new_match
from trainer.felt.nodes import Scene
from trainer.pages.table import scenes
from trainer.parts.playing import GamePage


def _scene(game: TableGame | None, record: Record) -> Scene:
    if game and not game.over:
        return scenes.hand_over(game) if game.match.actor is None else scenes.turn(game)
    rules, climbed = record.settings.rules.value, rungs_climbed(record.finished(TableGame).values())
    if game is None or (not game.finished and not game.decided):
        return scenes.invitation(game, rules, climbed)
    match_id = head.id if (head := record.latest_head(game.mode)) else 0
    if game.finished and game.left:  # It ended a while ago.
        return scenes.invitation(game, rules, climbed, scenes.last_match(game, match_id))
    return scenes.standings(game, match_id, climbed)


PAGE = GamePage(TableGame, _scene, lambda start, record, rng: new_match(start, record.settings, rng))
show = PAGE.show
