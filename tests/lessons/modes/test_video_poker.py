from random import Random

import pytest

from data.shipped.scorings import pay_tables
from engine.odds.keep_odds import odds
from lessons.modes.video_poker import VideoPoker, new_machine_run
from lessons.stored.events import Hint, Next
from lessons.stored.video_poker import Draw, Totals
from lessons.wording.pay_tables import machine_name
from tests.support import replayed

JACKS, DEUCES = pay_tables()["jacks-or-better"], pay_tables()["bonus-deuces"]


def play(game, hold):
    steps = []
    while not game.over:
        held = hold(game)
        steps += game.play(Draw(marks=tuple(map(game.deal.index, held))))
        assert set(held) == set(game.deal) & set(game.played[-1].final)
        steps += game.play(Next())
    assert replayed(game, steps).totals == game.totals
    return game


def best(game):
    return odds(game.deal, game.rules, game.goal)[0]


def test_perfect_holds_return_what_is_possible_whatever_the_luck():
    game = play(VideoPoker(new_machine_run(DEUCES, None, Random(1))), lambda game: best(game).keep)
    assert game.own_return == game.perfect_return == pytest.approx(0.994502, abs=1e-6)


def test_the_return_goes_on_from_run_to_run_and_begins_again_at_another_table():
    rng, given_up, game = Random(1), [], None

    def third_best(game):
        keeps = odds(game.deal, game.rules, game.goal)
        given_up.append(keeps[0].value - keeps[2].value)
        return keeps[2].keep

    for _ in range(2):
        game = play(VideoPoker(new_machine_run(JACKS, game, rng)), third_best)
    assert game.totals.hands == 40
    assert game.own_return == pytest.approx(0.995439 - sum(given_up) / 40, abs=1e-6)
    assert VideoPoker(new_machine_run(DEUCES, game, rng)).totals == Totals()


def test_a_hinted_hand_is_left_out_of_the_return():
    game = VideoPoker(new_machine_run(JACKS, None, Random(1)))
    game.play(Hint())
    game.play(Draw())
    assert (game.totals.hands, game.own_return) == (1, None)


def test_every_row_of_a_pay_table_has_a_name_of_its_own():
    names = {key: [machine_name(row, each.wild) for row in each.rows] for key, each in pay_tables().items()}
    assert all(len(set(each)) == len(each) for each in names.values())
    assert names["bonus-deuces"][:5] == [
        "Natural royal",
        "Four deuces + ace",
        "Four deuces",
        "Five aces",
        "Five 3s–5s",
    ]
    assert names["double-double-bonus"][2:4] == ["Four aces + 2–4", "Four 2s–4s + A–4"]
    assert names["joker-poker"][-1] == "Kings or better"
