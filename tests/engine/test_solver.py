import subprocess
import sys
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from data.errors import BadFile
from data.formats.solutions import read_solution, write_solution
from data.shipped.solution import SHIPPED, shipped_solution
from engine.cards.card import shuffled
from engine.cards.rules import CLASSIC, STANDARD
from engine.odds.percentiles import stretched_percentiles
from engine.players.arena import play_out
from engine.players.level import Level
from engine.players.roster import ComputerPlayer
from engine.solver.abstraction import FINAL_STEPS, TREE
from engine.solver.cfr import Model, Solver
from engine.solver.exploit import best_responses
from engine.solver.real_deck import real_deck_leak
from engine.solver.solution import solve
from engine.solver.spots import find_spot
from engine.solver.tree import GameTree, RoundTree
from engine.table.hand import Hand
from engine.table.play import Phase
from engine.table.stakes import POINT_ROUNDS
from tests.engine.table.test_match import (
    CALL,
    CHECK,
    FOLD,
    KINGS,
    LOW,
    MIDDLE,
    bet,
    deal,
    played,
    raise_to,
    random_action,
)


def test_the_tree_has_the_tables_seven_lines():
    assert sorted(TREE.before.lines) == sorted(["kk", "bc", "kbc", "bbc", "kbbc", "bbbc", "kbbbc"])


def test_the_solver_finds_the_known_solution_of_a_small_game():
    # Seat 0 holds the best hand or the worst; seat 1 the one between. With a pot of 10 and a bet of 20,
    # theory says: bluff with 2/3 of the worst hands, call 1/3 of the time, and seat 0 wins 5 × 2/3 a hand.
    priors = np.array([0.5, 0, 0.5]), np.array([0.0, 1, 0])
    tables = Solver(
        Model(GameTree(5, RoundTree(0, most_bets=0), RoundTree(20, most_bets=1)), priors, np.eye(3)[None])
    ).run(1500)
    bluff, _, value_bet = tables["after "][1, 0, 0, 0]
    call = tables["after b"][1, 0, 0, 0, 1]
    assert (bluff, value_bet, call) == pytest.approx((2 / 3, 1, 1 / 3), abs=0.01)
    won = (5 + 20 * call) / 2 + (bluff * (5 - 30 * call) - 5 * (1 - bluff)) / 2
    assert won == pytest.approx(10 / 3, abs=0.1)


def test_the_shipped_strategy_is_small_and_hard_to_exploit():
    first, second = best_responses(shipped_solution())
    assert 0 <= (first + second) / 2 <= 0.025
    assert first == pytest.approx(-0.63, abs=0.05)  # The first seat's value in an independent solve.
    assert SHIPPED.stat().st_size < 3_000_000


def test_the_check_reports_a_large_figure_for_a_bad_strategy():
    solution = shipped_solution()
    counts = dict(solution.counts)
    for key, table in solution.counts.items():
        if not key.startswith("draw"):
            counts[key] = np.zeros_like(table)
            counts[key][0] = 1  # Always check or fold.
    assert best_responses(replace(solution, counts=counts)) == pytest.approx((5, 5), abs=1e-6)


def test_a_player_who_allows_for_their_own_cards_gains_only_when_the_deck_is_shared():
    real, apart = (real_deck_leak(shipped_solution(), 8, 200_000, one_deck=each) for each in (True, False))
    assert real.mean == pytest.approx(0.3, abs=0.2)  # A prototype's figure was 0.29.
    assert apart.mean == pytest.approx(0, abs=0.08)


def test_a_solve_survives_its_file(tmp_path):
    solution = solve(rounds=2)
    with (tmp_path / "solved.npz").open("wb") as file:
        write_solution(solution, file)
    again = read_solution(tmp_path / "solved.npz")
    assert all(np.array_equal(table, again.counts[key]) for key, table in solution.counts.items())
    assert np.array_equal(again.keys, shipped_solution().keys)


def load_after(change):
    """Loads the shipped strategy in a new process, whose tables are all built after the change."""
    script = f"""
from dataclasses import replace
from engine import Category
from engine.odds import opponents
from engine.solver import abstraction
{change}
from data.errors import BadFile
from data.shipped.solution import shipped_solution
try:
    shipped_solution()
    print("Loaded.")
except BadFile as error:
    print(error)
"""
    root = SHIPPED.parent.parent
    return subprocess.run(
        [sys.executable, "-c", script], cwd=root, capture_output=True, text=True, check=True
    ).stdout


@pytest.mark.further_cases("_GRID", "FINAL_STEPS", "_LONG_SHOTS", "ante", "most_bets")
@pytest.mark.parametrize(
    "change",
    [
        "opponents._ROUNDS += 1",
        "opponents._GRID = 16.0",
        "abstraction.FINAL_STEPS += 1",
        "abstraction._LONG_SHOTS = (20, 38, 50, 80)",
        "abstraction._TELLING_PLACES[Category.ONE_PAIR] = (0, 3)",
        "abstraction.TREE = replace(abstraction.TREE, ante=6)",
        "abstraction.TREE = replace(abstraction.TREE, after=abstraction.RoundTree(30))",
        "abstraction.TREE = replace(abstraction.TREE, before=abstraction.RoundTree(10, most_bets=4))",
    ],
)
def test_the_shipped_strategy_is_refused_once_its_groupings_change(change):
    message = load_after(change)
    assert "heads-up.npz was not made for the way that this version groups hands" in message
    assert "Install Poker trainer again" in message
    assert "poker-trainer solve --output" in message


def test_the_shipped_strategy_loads_despite_noise_in_the_last_bits():
    noise = """
import numpy as np
from engine.odds.deals import all_deals
deals = all_deals(abstraction.WILD)
deals.chances *= np.random.default_rng(1).normal(1, 1e-14, len(deals.chances))
"""
    assert load_after(noise) == "Loaded.\n"


def test_no_final_shape_is_near_the_edge_of_its_group():
    steps = stretched_percentiles(STANDARD) * FINAL_STEPS
    assert np.abs(steps - steps.round()).min() > 1e-6


@pytest.mark.parametrize("stamp", [{}, {"fingerprint": np.array(b"0" * 64)}, {"fingerprint": np.arange(3)}])
def test_a_file_without_the_right_fingerprint_is_refused(tmp_path, stamp):
    with np.load(SHIPPED) as shipped:
        arrays = {key: shipped[key] for key in shipped if key != "fingerprint"}
    np.savez(tmp_path / "other.npz", **arrays, **stamp)
    with pytest.raises(BadFile, match=r"other\.npz was not made for"):
        read_solution(tmp_path / "other.npz")


def test_the_coachs_values_predict_real_play():
    rng, hard, errors = Random(1), ComputerPlayer(Level.HARD, shipped_solution), []
    for _ in range(2500):
        hand = Hand.deal(STANDARD, POINT_ROUNDS, (100, 100), shuffled(range(52), rng), ())
        spot = find_spot(hand.view(0), shipped_solution())
        errors.append(play_out(hand, [hard, hard], rng).stacks[0] - 100 - spot.values() @ spot.mix())
    assert abs(np.mean(errors)) < 3 * np.std(errors) / 50


def test_folding_is_worth_what_was_put_in():
    solution = shipped_solution()
    before = find_spot(played(deal(LOW, KINGS), bet(10)).view(1), solution)
    after = find_spot(played(deal(LOW, KINGS), bet(10), CALL, "pat", "pat", bet(20)).view(1), solution)
    assert (before.values()[0], after.values()[0]) == pytest.approx((-5, -15))


def test_only_the_solved_game_is_looked_up():
    solution = shipped_solution()
    unsolved = [
        deal(LOW, KINGS, rules=CLASSIC),
        deal(LOW, KINGS, stacks=(100, 20)),
        played(deal(LOW, KINGS, MIDDLE), CHECK, bet(10), FOLD),
    ]
    assert [find_spot(hand.view(0), solution) for hand in unsolved] == [None] * 3


@pytest.mark.parametrize(("stack", "is_looked_up"), [(54, False), (55, True)])
def test_a_hand_is_in_the_solved_game_from_its_deal_to_its_end_or_not_at_all(stack, is_looked_up):
    rng = Random(1)
    for _ in range(60):
        hand = deal(LOW, KINGS, stacks=(stack, 100))
        while (place := hand.play.actor) is not None:
            view = hand.view(place)
            spot = find_spot(view, shipped_solution())
            assert bool(spot) == is_looked_up
            if spot and hand.play.phase != Phase.DRAW:
                assert len(spot.mix()) == len(spot.values()) == len(view.options().verbs)
                assert spot.mix().sum() == pytest.approx(1)
            hand = hand.apply(random_action(hand, rng))


def test_a_last_bet_that_a_short_stack_cuts_down_is_priced_at_its_real_size():
    hand = played(deal(LOW, KINGS, stacks=(100, 60)), bet(10), CALL, "pat", "pat", bet(20), raise_to(40))
    fold, call = find_spot(hand.apply(raise_to(45)).view(1), shipped_solution()).values()
    assert fold == pytest.approx(-55)
    assert -60 <= call < 60
