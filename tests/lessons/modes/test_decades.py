from random import Random

import pytest

from data.shipped.deck import shipped_deck
from engine.errors import Illegal
from lessons.modes.decades import DecadesGame, new_decades
from lessons.stored.decades import Look, StartDecades
from lessons.stored.events import Next, Swap
from tests.support import replayed


def test_a_game_hides_hands_between_people_and_ends_with_a_champion():
    game = DecadesGame(new_decades(StartDecades({0: "Ann", 1: "Fox"}, 8), shipped_deck(), Random(1)))
    assert (game.hidden, game.play(Swap()), len(set(game.names))) == (True, [], 10)
    steps = []
    while not game.over:
        for event in (Look(), Swap(marks=(0,)), Next()):
            steps += game.play(event)
    assert sorted(game.wins)[-2] < game.wins[game.champion] == 3
    assert replayed(game, steps).wins == game.wins


def test_a_deck_too_small_for_the_table_is_refused():
    with pytest.raises(Illegal, match="4 players need 32 cards, and it has 30"):
        new_decades(StartDecades({0: "Ann"}, 3), shipped_deck()[:30], Random())
