import time
from itertools import combinations, product
from random import Random

import numpy as np
import pytest

from data.shipped.solution import shipped_solution
from engine.cards.rules import STANDARD, Wild
from engine.players.arena import play_many_hands
from engine.table.stakes import POINT_ROUNDS
from lessons.coach.advising import seated
from lessons.modes.ladder import RUNGS
from tests.benchmarks.measure import each_of, on_target, report, sized, sizes, split, whole_command
from tests.support.big_bets import BIG_BETS, hands_agreed_with_pokerkit, hands_with_side_pots

HANDS = sized(20_000, 100)
# In fewer hands, luck could hide these leads.
CLOSE_MATCHES = [("hard", "normal"), ("hard", "easy")]


def named(*names):
    return seated(names, shipped_solution)


@pytest.mark.timed
@pytest.mark.parametrize(
    ("words", "limit"),
    each_of(
        [
            (f"match normal easy --hands {HANDS}", 15),
            (f"match hard normal --hands {HANDS}", 15),
            ("solve --check", 45),
            ("solve --check --real-deck", 300),
        ]
    ),
)
def test_whole_commands(words, limit):
    seconds, megabytes = whole_command(*words.split())
    report(words, f"{seconds:.1f} s, {megabytes:.0f} MB")
    on_target(seconds < limit)


@pytest.mark.timed
@pytest.mark.parametrize("seats", each_of([2, 4, 8]))
def test_hard_decides_quickly(seats):
    [hard], times = named("hard"), []

    def timed(view, rng):
        start = time.perf_counter()
        choice = hard(view, rng)
        times.append(1000 * (time.perf_counter() - start))
        return choice

    for _ in range(2):  # The first time round builds the tables.
        times.clear()
        play_many_hands([timed, *named("easy") * (seats - 1)], sized(800, 100), STANDARD, Random(1))
    report(f"Hard at {seats} seats", f"median {np.median(times):.2f} ms, worst {max(times):.1f} ms")
    on_target(max(times) < 20)


@pytest.mark.parametrize(
    "names",
    each_of(
        [
            *combinations(["hard", "normal", "easy", "caller", "raiser"], 2),
            ("hard", "normal", "normal", "normal"),
            *(("hint", other) for other in ("easy", "normal", "hard")),
            *(("hint", *[other] * 3) for other in ("easy", "normal", "hard")),
        ]
    ),
    ids=" ".join,
)
@pytest.mark.parametrize("hands", sizes(bench=5000, soak=HANDS, tiny=HANDS))
def test_cross_table(names, hands):
    first = play_many_hands(named(*names), HANDS if names in CLOSE_MATCHES else hands, STANDARD, Random(1))[0]
    report(" v ".join(names), f"{first.mean:+.2f} ± {first.ci95:.2f}")
    must_win = (
        names[0] == "hard" or names == ("normal", "raiser") or (names[0] == "hint" and "hard" not in names)
    )
    on_target(first.mean > first.ci95 if must_win else first.ci95 < 1)


@pytest.mark.parametrize(("seats", "wild"), each_of([(2, Wild.DEUCES), (3, Wild.NONE), (4, Wild.NONE)]))
@pytest.mark.parametrize("level", each_of(["normal", "hard"]))
@pytest.mark.parametrize("hands", sizes(bench=1500, soak=4000, tiny=20))
def test_always_raising_loses(level, seats, wild, hands):
    players = named("raiser", *[level] * (seats - 1))
    first = play_many_hands(players, hands, STANDARD.with_wild(wild), Random(1))[0]
    report(f"raiser v {level}, {seats} seats, {wild.label}", f"{first.mean:+.1f} ± {first.ci95:.1f}")
    on_target(first.mean < -first.ci95)


GAMES = {"fixed bets": POINT_ROUNDS} | {name: BIG_BETS[name] for name in ("limit", "pot-limit", "no-limit")}
ONE_LINE_HABITS = ["caller", "raiser", "shover", "stealer"]


@pytest.mark.parametrize(
    ("names", "game"),
    split(
        product(
            [
                *product(["normal", "hard"], ONE_LINE_HABITS),
                *(("hint", rung.level) for rung in RUNGS[:-1]),
                ("hard", "normal"),
            ],
            GAMES,
        ),
        bench=[
            *product(
                [("normal", "stealer"), ("hard", "stealer"), ("normal", "shover")], ["fixed bets", "no-limit"]
            ),
            *((("hint", rung.level), "fixed bets") for rung in RUNGS[:-1]),
            (("hard", "normal"), "no-limit"),
        ],
    ),
    ids=str,
)
def test_the_better_player_wins_heads_up(names, game):
    first = play_many_hands(named(*names), sized(8000, 100), STANDARD, Random(1), stakes=GAMES[game])[0]
    report(f"{' v '.join(names)}, {game}", f"{first.mean:+.2f} ± {first.ci95:.2f}")
    on_target(first.mean > first.ci95)


@pytest.mark.parametrize(
    ("habit", "level", "seats", "game"),
    split(
        product(ONE_LINE_HABITS, ["normal", "hard"], [3, 4, 6], ["fixed bets", "no-limit"]),
        bench=[("stealer", "normal", 4, "fixed bets"), ("stealer", "hard", 4, "no-limit")],
    ),
)
def test_no_one_line_habit_wins_at_a_fuller_table(habit, level, seats, game):
    players = named(habit, *[level] * (seats - 1))
    first = play_many_hands(players, sized(12_000, 100), STANDARD, Random(1), stakes=GAMES[game])[0]
    report(f"{habit} v {seats - 1} {level}, {game}", f"{first.mean:+.2f} ± {first.ci95:.2f}")
    on_target(first.mean < 0)


@pytest.mark.parametrize("game", split(product(BIG_BETS), bench=[("limit",), ("pot-limit",), ("no-limit",)]))
def test_chips_are_conserved_and_pokerkit_agrees(game):
    with_side_pots = hands_with_side_pots(BIG_BETS[game], hands := sized(100_000, 20), Random(1))
    compared = hands_agreed_with_pokerkit(BIG_BETS[game], sized(5000, 5), Random(1))
    report(game, f"{with_side_pots:,} of {hands:,} with side pots; {compared:,} payouts as pokerkit's")
    assert with_side_pots and compared
