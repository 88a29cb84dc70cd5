from random import Random

from data.shipped.solution import shipped_solution
from data.store.history import current_rating, slip_drill
from data.store.record import Record
from lessons.modes.betting import BettingPractice, new_betting
from lessons.modes.focus import pattern_focus, spot_focus
from lessons.stored.betting import BettingSetup, StartBetting
from trainer.felt.nodes import Scene
from trainer.pages.betting import scenes
from trainer.parts.playing import GamePage


def _scene(game: BettingPractice | None, record: Record) -> Scene:
    if game is None or game.left:
        return scenes.invitation(current_rating(record, BettingPractice.mode), game)
    return scenes.ended(game) if game.finished else scenes.asking(game, record.settings.rules.value)


def _begin(start: StartBetting, record: Record, rng: Random) -> BettingSetup:
    focus = None
    if start.slip:
        focus = slip_drill(record, start.slip, rng)
    elif start.pattern:
        focus = pattern_focus(start.pattern, rng)
    elif start.line is not None:
        focus = spot_focus(start.line, rng, shipped_solution)
    return new_betting(start, current_rating(record, BettingPractice.mode), rng, shipped_solution, focus)


PAGE = GamePage(BettingPractice, _scene, _begin)
show = PAGE.show
