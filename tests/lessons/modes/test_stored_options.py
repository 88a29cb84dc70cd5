"""A stored bet names the option that was taken by its index among the coach's options."""

import pytest

from engine.errors import Unreadable
from lessons.modes.real_hands import log_of_bets
from lessons.modes.registry import read_game
from lessons.stored.games import GameLog, TimedStep
from lessons.stored.questions import MOST_OPTIONS
from tests.data.formats.test_real_bets import betting_in
from tests.lessons.modes.test_match import follow_the_hint, sit
from tests.support import through_json
from tests.support.histories import history


def a_match():
    game = sit()
    moves = [TimedStep(step.move, step.decision, at=1) for step in game.play(follow_the_hint(game))]
    return GameLog("a", game.mode, 1, game.setup, tuple(moves))


def real_bets():
    return log_of_bets(betting_in(history()))


@pytest.mark.parametrize("make_log", [a_match, real_bets])
def test_an_index_past_the_options_is_refused(make_log):
    log = through_json(make_log())
    read_game(log)
    move = log["moves"][0]["move"]
    for index in range(len(move["coach"]["options"]), MOST_OPTIONS):
        move["option"] = index
        with pytest.raises(Unreadable, match=r"moves\[0\]: move.option does not fit the options"):
            read_game(log)
    move["option"] = MOST_OPTIONS
    with pytest.raises(Unreadable, match=rf"moves\[0\].move.option: Expected int <= {MOST_OPTIONS - 1}"):
        read_game(log)
