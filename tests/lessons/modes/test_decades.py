from random import Random

import pytest

from data.shipped.deck import shipped_deck
from engine.errors import Illegal
from lessons.modes.decades import DecadesGame, new_game


def test_a_game_hides_hands_between_people_and_ends_with_a_champion():
    game = DecadesGame(new_game({"name0": "Ann", "name1": "Fox", "computers": 8}, shipped_deck(), Random(1)))
    assert (game.hidden, game.play({"do": "swap"}), len(set(game.names))) == (True, [], 10)
    moves = []
    while not game.over:
        for event in ({"do": "look"}, {"do": "swap", "marks": [0]}, {"do": "next"}):
            moves += [step.move for step in game.play(event)]
    assert sorted(game.wins)[-2] < game.wins[game.champion] == 3
    assert DecadesGame.replay(game.setup, moves).wins == game.wins


def test_a_deck_too_small_for_the_table_is_refused():
    with pytest.raises(Illegal, match="4 players need 32 cards, and it has 30"):
        new_game({"name0": "Ann", "computers": 3}, shipped_deck()[:30], Random())
