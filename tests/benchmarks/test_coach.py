import gc
import time
from collections import Counter
from itertools import product
from random import Random

import numpy as np
import pytest

from data.shipped.solution import shipped_solution
from engine.cards.rules import JAPANESE, STANDARD, Wild
from engine.players.level import KITCHEN_HABITS, Level
from engine.table.stakes import POINT_ROUNDS
from lessons.modes.match_setup import LINEUPS
from lessons.questions.betting import move_question
from lessons.questions.reading import reading_question
from lessons.stored.match import Lineup, MatchKind
from tests.benchmarks.measure import each_of, on_target, report, sized, sizes, split
from tests.support.at_the_table import FollowsTheChart, FollowsTheHint, moments, obeying, one_hand
from tests.support.big_bets import BIG_BETS
from tests.support.calibration import forecasts, gaps
from tests.support.claims import claims_made
from trainer.pages.table.hints import table_hint

SEATS = each_of([2, 4, 8])
DEUCES = STANDARD.with_wild(Wild.DEUCES)
GAMES = [
    *({"kind": kind} for kind in MatchKind if kind != MatchKind.SIMPLE),
    {"kind": MatchKind.NO_LIMIT, "forced": "ante"},
]


@pytest.mark.parametrize("seats", SEATS)
@pytest.mark.parametrize("hands", sizes(bench=120, soak=600, tiny=1))
@pytest.mark.parametrize("learner", each_of([FollowsTheHint, FollowsTheChart]))
def test_whoever_obeys_is_never_shown_a_miss(learner, hands, seats):
    counts = sum((obeying(learner, hands, seats, list(Lineup), **game) for game in GAMES), Counter())
    report(f"{learner.__name__} at {seats} seats", dict(counts))
    assert not counts["missed"]


@pytest.mark.parametrize("seats", each_of([2, 3, 4, 8]))
@pytest.mark.parametrize("hands", sizes(bench=20, soak=150, tiny=1))
def test_every_reason_is_true_of_its_spot(seats, hands):
    read, untrue = 0, []
    for level, table in product(LINEUPS, [*GAMES, {"rules": DEUCES}]):
        for view, advice, company in moments(seats, level, hands, **table):
            read += 1
            if not all(claims_made(view, advice, company).values()):
                untrue.append(advice.question.reason)
    report(f"reasons at {seats} seats", f"{len(untrue)} of {read} untrue")
    assert not untrue


def test_toss_ups_at_the_default_table():
    counts = obeying(FollowsTheHint, sized(2000, 3), 4, [Level.NORMAL], stacks=[100])
    share = counts["toss-up"] / (counts["toss-up"] + counts["one move"])
    report("either is fine", f"{share:.1%} of {counts['toss-up'] + counts['one move']} bets")
    on_target(share <= 0.25)


TABLES = {
    "heads-up": (2, {}),
    "heads-up from 45": (2, {"stack": 45}),
    "heads-up from 60": (2, {"stack": 60}),
    "heads-up, Japanese": (2, {"rules": JAPANESE}),
    "heads-up, deuces wild": (2, {"rules": DEUCES}),
    "three, jacks or better": (3, {"stakes": POINT_ROUNDS._replace(openers=True)}),
    "four": (4, {}),
    "eight": (8, {}),
    "three, limit": (3, {"stakes": BIG_BETS["limit"]}),
    "heads-up, pot-limit": (2, {"stakes": BIG_BETS["pot-limit"]}),
    "four, no-limit from 25": (4, {"stakes": BIG_BETS["no-limit"], "stack": 25}),
}
IN_THE_BENCH = [
    (Level.HARD, "heads-up"),
    (Level.HARD, "heads-up from 45"),
    (Level.HARD, "heads-up, Japanese"),
    (Level.NORMAL, "four, no-limit from 25"),
    (Level.EASY, "heads-up, deuces wild"),
    (Level.BLUFFER, "heads-up, pot-limit"),
]


# With fewer hands, chance alone would open a gap of five points. So `make bench` has fewer tables instead.
@pytest.mark.parametrize(
    ("level", "table"),
    split(product((Level.HARD, Level.NORMAL, Level.EASY, *KITCHEN_HABITS), TABLES), bench=IN_THE_BENCH),
)
def test_the_hints_calibration(level, table):
    seats, game = TABLES[table]
    found = gaps(forecasts(level, seats, sized(9000, 30), Random(1), **game), enough=sized(900, 1))
    kinds = {kind for kind, _ in found}
    worst = {
        kind: max(abs(gap) for (each, _), gap in found.items() if each == kind) for kind in sorted(kinds)
    }
    report(f"calibration, {level}, {table}", {kind: round(100 * gap, 1) for kind, gap in worst.items()})
    on_target(max(worst.values()) < 0.05)


def spread(milliseconds):
    median, p99 = np.percentile(milliseconds, [50, 99])
    return f"median {median:.1f} ms, p99 {p99:.0f} ms, worst {max(milliseconds):.0f} ms"


@pytest.mark.timed
@pytest.mark.parametrize("seats", each_of([2, 4, 6, 8]))
def test_a_hint_is_quick(seats):
    """The stacks differ from hand to hand, so that no walk is found in the cache."""
    rng, times = Random(1), []
    for hands in sized((60, 300), (1, 3)):  # The first few build the tables.
        times.clear()
        gc.freeze()  # As the server does, so that no pause is spent on the test run's own objects.
        for number in range(hands):
            level = list(LINEUPS)[number % len(LINEUPS)]
            game = one_hand(seats, level, rng, stacks=range(70, 130), **rng.choice(GAMES))
            while game.match.actor is not None:
                start = time.perf_counter()
                table_hint(game.view, game.advice)
                times.append(1000 * (time.perf_counter() - start))
                game.play(FollowsTheHint(rng)(game))
    report(f"a hint at {seats} seats", spread(times))
    on_target(max(times) < 100)


@pytest.mark.timed
@pytest.mark.parametrize("seats", SEATS)
def test_the_next_betting_question(seats):
    rng, times, solution = Random(1), [], shipped_solution()
    for number in range(sized(110, 12)):
        start = time.perf_counter()
        move_question(solution, rng, seats=seats) if number % 4 else reading_question(solution, rng, seats)
        times.append(1000 * (time.perf_counter() - start))
    report(f"a betting question at {seats} seats", spread(times[10:]))
    on_target(np.median(times[10:]) < 100)
