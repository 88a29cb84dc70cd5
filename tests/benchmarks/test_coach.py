import gc
import time
from itertools import product
from random import Random

import numpy as np
import pytest

from data.shipped.solution import shipped_solution
from engine.cards.rules import STANDARD, Wild
from engine.players.level import Level
from lessons.questions.betting import move_question
from lessons.questions.reading import reading_question
from tests.benchmarks.measure import each_of, on_target, report, sized, sizes, split
from tests.support.at_the_table import FollowsTheChart, FollowsTheHint, moments, obeying, one_hand
from tests.support.calibration import forecasts, gaps
from tests.support.claims import claims_made
from trainer.pages.table.hints import table_hint

SEATS = each_of([2, 4, 8])


@pytest.mark.parametrize("seats", SEATS)
@pytest.mark.parametrize("hands", sizes(bench=600, soak=2100, tiny=3))
def test_whoever_obeys_the_hint_is_never_shown_a_miss(hands, seats):
    assert_no_miss(FollowsTheHint, hands, seats)


@pytest.mark.parametrize("seats", SEATS)
def test_whoever_obeys_the_chart_is_never_shown_a_miss(seats):
    assert_no_miss(FollowsTheChart, sized(600, 3), seats)


def assert_no_miss(learner, hands, seats):
    counts = obeying(learner, hands, seats, list(Level))
    report(f"{learner.__name__} at {seats} seats", dict(counts))
    assert not counts["missed"]


@pytest.mark.parametrize(
    "table", each_of([{}, {"kind": "jacks"}, {"rules": STANDARD.with_wild(Wild.DEUCES)}])
)
@pytest.mark.parametrize("seats", each_of([2, 3, 4, 8]))
@pytest.mark.parametrize("hands", sizes(bench=60, soak=300, tiny=1))
def test_every_reason_is_true_of_its_spot(seats, table, hands):
    read, untrue = 0, []
    for level in Level:
        for view, advice in moments(seats, level, hands, **table):
            read += 1
            if not all(claims_made(view, advice, level).values()):
                untrue.append(advice.question.reason)
    report(f"reasons at {seats} seats", f"{len(untrue)} of {read} untrue")
    assert not untrue


def test_toss_ups_at_the_default_table():
    counts = obeying(FollowsTheHint, sized(2000, 3), 4, [Level.NORMAL], stacks=[100])
    share = counts["toss-up"] / (counts["toss-up"] + counts["one move"])
    report("either is fine", f"{share:.1%} of {counts['toss-up'] + counts['one move']} bets")
    on_target(share <= 0.25)


TABLES = [*product((2, 3, 4, 8), [Wild.NONE]), (2, Wild.DEUCES), (4, Wild.DEUCES)]


# With fewer hands, chance alone would open a gap of five points. So `make bench` has fewer tables instead.
@pytest.mark.parametrize(
    ("level", "seats", "wild"),
    split(
        ((level, *table) for level in reversed(Level) for table in TABLES),
        bench=[(Level.HARD, 2, Wild.NONE), (Level.NORMAL, 4, Wild.NONE), (Level.EASY, 2, Wild.DEUCES)],
    ),
)
def test_the_hints_calibration(level, seats, wild):
    found = forecasts(level, seats, sized(12_000, 30), STANDARD.with_wild(wild), Random(1))
    by_tenth = {tenth: round(100 * gap, 1) for tenth, gap in gaps(found, enough=sized(800, 1)).items()}
    report(f"calibration, {level}, {seats} seats, {wild.label}", by_tenth)
    on_target(max(map(abs, by_tenth.values())) < 5)


def spread(milliseconds):
    median, p99 = np.percentile(milliseconds, [50, 99])
    return f"median {median:.1f} ms, p99 {p99:.0f} ms, worst {max(milliseconds):.0f} ms"


@pytest.mark.timed
@pytest.mark.parametrize("seats", each_of([2, 4, 6, 8]))
def test_a_hint_is_quick(seats):
    """The stacks differ from hand to hand, so that no walk is found in the cache."""
    rng, times = Random(1), []
    for hands in sized((30, 300), (1, 3)):  # The first few build the tables.
        times.clear()
        gc.freeze()  # As the server does, so that no pause is spent on the test run's own objects.
        for number in range(hands):
            game = one_hand(seats, list(Level)[number % len(Level)], rng, stacks=range(70, 130))
            while game.match.actor is not None:
                start = time.perf_counter()
                table_hint(game)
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
