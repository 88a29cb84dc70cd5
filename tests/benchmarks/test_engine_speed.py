import statistics
from dataclasses import replace
from itertools import combinations, count
from random import Random

import numpy as np
import pytest
import treys
from phevaluator.evaluator import evaluate_cards

from engine.cards.card import code, from_codes
from engine.cards.rules import CLASSIC, JAPANESE, STANDARD, Wild
from engine.odds.goals import PointsGoal, par
from engine.odds.keep_odds import keep_counts
from engine.odds.opponents import strength_order
from engine.odds.scoring import DEFAULT_SCORING
from engine.odds.shapes import shapes
from tests.benchmarks.measure import each_of, median_seconds, on_target, report, sized, sizes, whole_command
from tests.engine.simulation import model_errors

DEAL = from_codes("Ah Kd 9s 5c 3d")


def phevaluator_loop():
    stock = [card for card in range(52) if card not in DEAL]
    for size in range(sized(0, 4), 6):
        for keep in combinations(DEAL, size):
            for draw in combinations(stock, 5 - size):
                evaluate_cards(*keep, *draw)


@pytest.mark.timed
def test_all_keeps_of_a_deal():
    keep_counts(DEAL, Wild.NONE)
    ours, peer = (
        median_seconds(lambda: keep_counts(DEAL, Wild.NONE), 20_000),
        median_seconds(phevaluator_loop, 1),
    )
    report(
        "32 keeps", f"{ours * 1e6:.1f} µs; phevaluator loop {peer:.2f} s, {peer / ours:,.0f} times as long"
    )
    on_target(ours < 50e-6)
    on_target(peer / ours > 20_000)


@pytest.mark.timed
def test_ranking_in_bulk():
    rng = Random(1)
    hands = [rng.sample(range(52), 5) for _ in range(sized(200_000, 100))]
    array, order, evaluator = np.array(hands), strength_order(CLASSIC), treys.Evaluator()
    for_treys = [[treys.Card.new(code(card)) for card in hand] for hand in hands]
    ranks = [evaluate_cards(*hand) for hand in hands]
    assert (7462 - order[shapes(Wild.NONE).finals_of(array)]).tolist() == ranks
    seconds = {
        "ours": median_seconds(lambda: order[shapes(Wild.NONE).finals_of(array)]),
        "phevaluator": median_seconds(lambda: [evaluate_cards(*hand) for hand in hands], 3),
        "treys": median_seconds(lambda: [evaluator.evaluate(hand, []) for hand in for_treys], 3),
    }
    report(
        "million hands a second",
        {name: round(len(hands) / taken / 1e6, 2) for name, taken in seconds.items()},
    )
    on_target(seconds["phevaluator"] / seconds["ours"] > 10)


@pytest.mark.timed
def test_par_warm():
    """The deck's tables are built, but each scoring is new, so nothing of its own is cached."""
    names = count()

    def for_a_new_scoring():
        return par(STANDARD, PointsGoal(replace(DEFAULT_SCORING, name=f"Scoring {next(names)}")))

    assert for_a_new_scoring() == pytest.approx(1.27141875)
    seconds = median_seconds(for_a_new_scoring, 25)
    report("par, warm", f"{seconds * 1000:.0f} ms")
    on_target(seconds < 0.2)


@pytest.mark.timed
@pytest.mark.parametrize(
    ("words", "limit"),
    each_of(
        [(["par"], 2), (["odds", "Ah Kd 9s 5c 3d"], 1), (["odds", "Ah Kd 9s 5c 3d", "--goal", "win"], 1)]
    ),
)
def test_whole_commands(words, limit):
    seconds, megabytes = statistics.median_low(whole_command(*words) for _ in range(sized(5, 1)))
    report(" ".join(words), f"{seconds:.2f} s, {megabytes:.0f} MB")
    on_target(seconds < limit)
    on_target(megabytes < 300)


@pytest.mark.parametrize(
    ("rules", "opponents"),
    each_of(
        [(STANDARD, 1), (STANDARD, 3), (JAPANESE, 1), (CLASSIC, 1), (STANDARD.with_wild(Wild.DEUCES), 1)]
    ),
)
@pytest.mark.parametrize("deals", sizes(bench=20, soak=60, tiny=1))
def test_the_win_estimate_against_real_deals(rules, opponents, deals):
    errors = model_errors(rules, opponents, deals=deals, trials=sized(10_000, 20), rng=Random(1))
    report(
        f"{rules.label}, {opponents} opponents", f"mean error {errors.mean():.2%}, worst {errors.max():.2%}"
    )
    on_target(errors.mean() < (0.015 if opponents == 1 else 0.03))
