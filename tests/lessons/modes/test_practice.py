from random import Random

import pytest
from msgspec import structs

from engine.cards import from_codes
from engine.errors import Illegal
from engine.ranking import Category
from engine.rules import CLASSIC, STANDARD, Wild
from engine.scoring import MAX_POINTS, ScoreRow, Scoring
from lessons.modes.practice import Run, RunKind, best_run, new_run
from lessons.stored.events import Hint, Next, Swap
from lessons.stored.practice import RunResult, StartRun
from lessons.stored.scorings import StoredScoring
from lessons.stored.settings import Settings
from lessons.stored.values import CardCodes, RulesCode
from tests.support import EVERY_GAME, replayed, through_json


def rigged(*hands):
    return Run(
        structs.replace(new_run(StartRun(), Settings(), Random(0)), hands=tuple(map(CardCodes, hands)))
    )


@pytest.mark.parametrize("rules", EVERY_GAME, ids=lambda rules: rules.label)
def test_a_run_replays_and_its_score_splits_exactly(rules):
    rng = Random(1)
    run, steps = Run(new_run(StartRun(20), Settings().with_rules(rules), rng)), []
    while not run.over:
        for event in (Swap(marks=rng.sample(range(5), rng.randint(0, 3))), Next()):
            steps += run.play(event)
    assert replayed(run, steps).result == run.result
    for split in (run.split, run.split.rounded(run.total)):
        assert split.par + split.deal_luck - split.loss + split.draw_luck == pytest.approx(
            run.total, abs=1e-9
        )


def test_the_verdict_ignores_the_outcome():
    lucky, unlucky = rigged("Ks Kd 9c 5h 3d Kh Kc 2d 4d 6d"), rigged("Ks Kd 9c 5h 3d 7h 8c 2d 4d 6d")
    decisions = [run.play(Swap(marks=(3, 4)))[0].decision for run in (lucky, unlucky)]
    assert (lucky.total, unlucky.total) == (20, 1)
    assert lucky.played[0].final == from_codes("Ks Kd 9c Kh Kc")
    assert len({(decision.grade, decision.loss) for decision in decisions}) == 1


def test_a_hint_counts_even_when_hidden_again_and_a_hand_is_swapped_once():
    run = rigged("Ks Kd 9c 5h 3d Kh Kc 2d 4d 6d")
    assert run.play(Next()) == []
    run.play(Hint())
    run.play(Hint())
    assert run.play(Swap())[0].decision.hints == 1
    assert run.play(Swap()) == []


def test_too_many_swaps_change_nothing():
    run = Run(new_run(StartRun(), Settings().with_rules(CLASSIC), Random(1)))
    with pytest.raises(Illegal):
        run.play(Swap(marks=(0, 1, 2, 3, 4)))
    assert not run.swapped


def test_bests_are_kept_apart_by_length_rules_and_points():
    usual = RunResult(5, 7, False, 6.4, 0.0, RulesCode.of(STANDARD), "Practice points", "p")
    changes = {"length": 10}, {"rules": RulesCode.of(CLASSIC)}, {"points": "q"}
    others = [structs.replace(usual, total=99, **change) for change in changes]
    assert best_run([structs.replace(usual, hinted=True), usual, *others], RunKind.of(usual)) is usual


@pytest.mark.parametrize(
    "row", [ScoreRow(MAX_POINTS), ScoreRow(1, Category.FIVE_OF_A_KIND)], ids=["all", "nothing"]
)
@pytest.mark.parametrize("rules", [STANDARD, CLASSIC.with_wild(Wild.DEUCES)], ids=lambda rules: rules.label)
def test_a_run_at_the_ends_of_the_scale_can_be_read_again(row, rules):
    settings = Settings(RulesCode.of(rules), StoredScoring.of(Scoring("Extreme", (row,))))
    run = Run(new_run(StartRun(), settings, Random(1)))
    steps = [step for event in [Swap(marks=(0,)), Next()] * 5 for step in run.play(event)]
    assert Run.format.read_result(through_json(replayed(run, steps).result)) == run.result
