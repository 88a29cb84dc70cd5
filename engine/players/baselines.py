"""Two players to measure the others against. Both draw sensibly and never fold."""

from random import Random

from engine.players.choice import Choice
from engine.players.judging import winning_keep
from engine.table.hand import View, draw
from engine.table.play import Phase


def caller(view: View, rng: Random) -> Choice:
    if view.play.phase == Phase.DRAW:
        keep = winning_keep(view.cards, view.rules, len(view.opponents))
        return Choice(draw(keep), "The keep that wins most.")
    return Choice(view.options().stay, "I always stay in.")


def raiser(view: View, rng: Random) -> Choice:
    return caller(view, rng) if view.play.phase == Phase.DRAW else Choice(view.options().bet, "I always bet.")
