import contextlib
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import Illegal
from engine.table.betting import Verb
from engine.table.play import Phase
from lessons.modes.ledger import LedgerGame, new_ledger, whole_chips
from lessons.stored.games import Step
from lessons.stored.ledger import (
    Act,
    ChangeStakes,
    Deal,
    GoHome,
    HandBegun,
    Join,
    Sat,
    TopUp,
    TurnTaken,
    Undo,
)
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
            {"do": "go-home", "seat": seat},
            {"do": "stakes", "forced": rng.choice(["ante", "blinds"]), "ante": "2", "small": "1", "big": "4"},
        ]
        return rng.choice([{"do": "deal"}] * 4 + changes)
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
        resting = sum(
            seat.taken_away if number in ledger.order else seat.held
            for number, seat in enumerate(ledger.seats)
        )
        in_play = sum(ledger.play.betting.stacks) + ledger.play.pot if ledger.play else ledger.carried
        assert resting + in_play == sum(seat.bought for seat in ledger.seats)
        assert sum(seat.net for seat in ledger.called_off().seats) == 0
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
    assert game.ledger == before


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"names.1": ""}, "two players"),
        ({"names.1": "ANN"}, "same name"),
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
    assert list(sheet_rows(game.ledger)) == [
        (1, "Ann", 5, 105, 100, 5, log, 0),
        (1, "Ben", -5, 55, 60, -5, log, 0),
    ]
    game.play(TopUp(1, {1: "40"}))
    assert list(sheet_rows(game.ledger))[-1][:6] == (1, "Ben", 0, 95, 100, -5)


def after(choices, *events):
    game = LedgerGame(new_ledger(sent(TWO | choices)))
    for event in events:
        game.play(event)
    return game


def test_a_dead_deals_pot_is_in_the_sheet_and_goes_back_at_the_end():
    dead = Deal(), Act(Verb.CHECK), Act(Verb.CHECK)
    game = after(
        {"opening": "jacks"}, *dead, *dead, Deal(), Act(Verb.OPEN, 9), Act(Verb.FOLD), *dead, GoHome(0)
    )
    rows = list(sheet_rows(game.ledger))
    assert [(row.hand, row.net) for row in rows if row.player == "Left in the pot"] == [
        (1, 10),
        (2, 20),
        (3, 0),
        (4, 10),
    ]
    for hand in range(1, 5):
        assert [
            sum(getattr(row, name) for row in rows if row.hand == hand) for name in ("net", "change")
        ] == [0, 0]
    assert list(sheet_rows(game.ledger, game.changes, is_closed=True))[-1].log == "Ben gives Ann 15."


def test_changes_are_logged_and_undo_says_what_it_undid():
    game = after(
        {}, TopUp(1, {1: "40"}), Join("Cy", "30"), GoHome(0), ChangeStakes("blinds", "", "1", "2"), Deal()
    )
    assert [change.words for change in game.changes] == [
        "Ben tops up by 40", "Cy joins with 30", "Ann leaves with 100",
        "The stakes change to blinds of 1 and 2",
    ]  # fmt: skip
    game.play(Act(Verb.CALL))
    undone = [game.play(Undo()) and game.undone for _ in range(3)]
    assert undone == ["Cy calls 1", "The deal", "The stakes change to blinds of 1 and 2"]
    assert (len(game.changes), game.ledger.stakes.ante) == (3, 5)


def test_a_stored_deal_with_no_dealer_replays_as_it_was_played():
    setup = after({"forced": "blinds", "small": "1", "big": "2", "names.2": "Cy", "stacks.2": "9"}).setup
    fold = TurnTaken(Verb.FOLD, 0)
    before = [HandBegun(), fold, fold, Sat(2, True)]
    old, new = (LedgerGame.replay(setup, map(Step, moves)) for moves in ([*before, HandBegun()], before))
    new.play(Deal())
    assert [game.ledger.big_blind for game in (old, new)] == [1, 0]


def test_undo_and_the_sheet_name_the_pot_and_the_hand_that_they_mean():
    all_in = Deal(), Act(Verb.OPEN, 95), Act(Verb.CALL), Act(Verb.CALL), *[Act(Verb.DRAW)] * 3
    game = after({"names.2": "Cy", "stacks.2": "100"}, *all_in)
    steps = [game.play(sent({"do": "award", "marks": [place]})) and game.last_step for place in (1, 2)]
    assert steps == ["The main pot goes to Ben", "Side pot 1 goes to Cy"]
    game.play(Deal())
    logs = [row.log for row in sheet_rows(game.ledger, is_closed=True)]
    assert "Hand 2 is unfinished, and is called off." in logs
