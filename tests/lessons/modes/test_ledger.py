import contextlib
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import Illegal
from engine.table.betting import Verb
from engine.table.play import Phase
from lessons.modes.ledger import LedgerGame, new_ledger, whole_chips
from lessons.stored.ledger import Act, Deal, TopUp, Undo
from lessons.wording.ledger_log import sheet_rows
from tests.engine.table.test_ledger import random_bet
from tests.support import replayed

TWO = {"do": "start", "names.0": "Ann", "stacks.0": "100", "names.1": "Ben", "stacks.1": "60", "ante": "5"}
sent = LedgerGame.format.read_event


def random_event(ledger, rng):
    play, seat = ledger.play, rng.randrange(len(ledger.seats))
    if play is None:
        changes = [
            {"do": "top-up", "seat": seat, f"more.{seat}": str(rng.randint(1, 90))},
            {"do": "sit", "seat": seat, "out": rng.random() < 0.3},
            {"do": "join", "name": f"P{rng.randrange(9)}", "buy": str(rng.randint(1, 90))},
        ]
        return rng.choice([{"do": "deal"}] * 2 + changes)
    if play.actor is None:
        players = play.pots[len(ledger.winners)].players
        return {"do": "award", "marks": rng.sample(players, rng.randint(1, len(players)))}
    if play.phase == Phase.DRAW:
        return {"do": "act", "verb": "draw", "chips": rng.randint(0, 5)}
    action = random_bet(play.betting.options(), rng)
    return {"do": "act", "verb": action.verb, "amount": str(action.amount)}


@given(
    st.sampled_from([{}, {"opening": "jacks"}, {"forced": "blinds", "small": "3", "big": "7"}]), st.integers()
)
def test_chips_are_conserved_and_undo_is_exact(choices, seed):
    rng, game = Random(seed), LedgerGame(new_ledger(sent(TWO | choices)))
    states, steps = [game.ledger], []
    for _ in range(150):
        if rng.random() < 0.1 and game.can_undo:
            steps += game.play(Undo())
            states.pop()
        else:
            with contextlib.suppress(Illegal):
                steps += game.play(sent(random_event(game.ledger, rng)))
                states.append(game.ledger)
        ledger = game.ledger
        assert ledger == states[-1]
        resting = sum(seat.stack for number, seat in enumerate(ledger.seats) if number not in ledger.order)
        in_play = sum(ledger.play.betting.stacks) + ledger.play.pot if ledger.play else ledger.carried
        assert resting + in_play == sum(seat.bought for seat in ledger.seats)
        assert min(seat.stack for seat in ledger.seats) >= 0
    assert replayed(game, steps).ledger == game.ledger


@pytest.mark.parametrize("typed", ["1500", " 1,500 ", "1 500", "１５００"])
def test_amounts_as_people_type_them(typed):
    assert whole_chips(typed, "The amount") == 1500


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("", "missing"),
        ("12.5", "whole number"),
        ("1,5", "whole number"),
        ("-5", "whole number"),
        ("0", "from 1"),
        ("96", "95 at most"),
    ],
)
def test_a_wrong_amount_is_explained_and_changes_nothing(typed, words):
    game = LedgerGame(new_ledger(sent(TWO)))
    game.play(Deal())
    before = game.ledger
    with pytest.raises(Illegal, match=words):
        game.play(Act(Verb.OPEN, amount=typed))
    assert game.ledger is before


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"names.1": ""}, "two players"),
        ({"names.1": "ANN"}, "already"),
        ({"stacks.1": "x"}, "row 2"),
        ({"forced": "blinds", "small": "5", "big": "2"}, "big blind"),
    ],
)
def test_a_faulty_setup_is_explained(change, words):
    with pytest.raises(Illegal, match=words):
        new_ledger(sent(TWO | change))


def test_the_sheet_has_each_players_change_and_the_log():
    game = LedgerGame(new_ledger(sent(TWO)))
    for event in (
        Deal(),
        Act(Verb.OPEN, amount="20"),
        Act(Verb.FOLD),
    ):
        game.play(event)
    log = (
        "Ben deals. The ante is 5. Before the draw: Ann opens for 20. Ben folds. 20 goes back to Ann. The "
        "pot: 10 to Ann."
    )
    assert list(sheet_rows(game.ledger)) == [(1, "Ann", 5, 105, 100, 5, log), (1, "Ben", -5, 55, 60, -5, log)]
    game.play(TopUp(1, {1: "40"}))
    assert list(sheet_rows(game.ledger))[-1][:6] == (1, "Ben", 0, 95, 100, -5)
