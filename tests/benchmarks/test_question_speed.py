import time
from random import Random

import numpy as np
import pytest

from data.shipped.solution import shipped_solution
from engine.cards.rules import STANDARD
from engine.odds.goals import WinGoal
from lessons.questions.catalogue import CATALOGUE, Asking
from lessons.questions.keeps import dilemmas_for, keep_question
from lessons.questions.rankings import DRILLS, drill_question
from lessons.questions.topics import LEVELS
from tests.benchmarks.measure import on_target, report, sized


@pytest.mark.timed
def test_the_next_question():
    rng = Random(1)
    makers = [lambda: keep_question(dilemmas_for(STANDARD), STANDARD, WinGoal(), rng, 1500)] * 20
    makers += [
        lambda pattern=pattern: pattern.ask(Asking(STANDARD, WinGoal(), rng, shipped_solution))
        for pattern in CATALOGUE.values()
    ]
    makers += [
        lambda a=kind, b=level: drill_question(a, b, STANDARD, rng) for kind in DRILLS for level in LEVELS
    ]
    times = []
    for make in makers * sized(11, 2):
        start = time.perf_counter()
        make()
        times.append(1000 * (time.perf_counter() - start))
    warm = np.array(times[len(makers) :])
    report(
        "next question",
        f"median {np.median(warm):.1f} ms, p99 {np.percentile(warm, 99):.1f} ms, worst {warm.max():.1f} ms",
    )
    on_target(np.percentile(warm, 99) < 50)
