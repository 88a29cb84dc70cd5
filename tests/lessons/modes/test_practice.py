from random import Random

import pytest

from engine.cards import from_codes
from engine.errors import Illegal
from engine.rules import CLASSIC
from lessons.modes.practice import Run, best_run, new_run
from lessons.stored.settings import Settings
from tests.support import EVERY_GAME


def rigged(*hands):
    return Run(new_run({}, Settings(), Random(0)) | {"hands": list(hands)})


@pytest.mark.parametrize("rules", EVERY_GAME, ids=lambda rules: rules.label)
def test_a_run_replays_and_its_score_splits_exactly(rules):
    rng = Random(1)
    run, moves = Run(new_run({"length": 20}, Settings(rules), rng)), []
    while not run.over:
        for event in ({"do": "swap", "marks": rng.sample(range(5), rng.randint(0, 3))}, {"do": "next"}):
            moves += [step.move for step in run.play(event)]
    assert Run.replay(run.setup, moves).result == run.result
    for split in (run.split, run.split.rounded(run.total)):
        assert split.par + split.deal_luck - split.loss + split.draw_luck == pytest.approx(
            run.total, abs=1e-9
        )


def test_the_verdict_ignores_the_outcome():
    lucky, unlucky = rigged("Ks Kd 9c 5h 3d Kh Kc 2d 4d 6d"), rigged("Ks Kd 9c 5h 3d 7h 8c 2d 4d 6d")
    decisions = [run.play({"do": "swap", "marks": [3, 4]})[0].decision for run in (lucky, unlucky)]
    assert (lucky.total, unlucky.total) == (20, 1)
    assert lucky.played[0].final == from_codes("Ks Kd 9c Kh Kc")
    assert len({(decision.grade, decision.loss) for decision in decisions}) == 1


def test_a_hint_counts_even_when_hidden_again_and_a_hand_is_swapped_once():
    run = rigged("Ks Kd 9c 5h 3d Kh Kc 2d 4d 6d")
    assert run.play({"do": "next"}) == []
    run.play({"do": "hint"})
    run.play({"do": "hint"})
    assert run.play({"do": "swap"})[0].decision.hints == 1
    assert run.play({"do": "swap"}) == []


def test_too_many_swaps_change_nothing():
    run = Run(new_run({}, Settings(CLASSIC), Random(1)))
    with pytest.raises(Illegal):
        run.play({"do": "swap", "marks": [0, 1, 2, 3, 4]})
    assert not run.swapped


def test_bests_are_kept_apart_by_length_rules_and_points():
    usual = {"length": 5, "rules": "a", "points": "p", "total": 7, "hinted": False}
    others = [usual | {key: "other", "total": 99} for key in ("length", "rules", "points")]
    assert best_run([usual | {"hinted": True}, usual, *others], usual) is usual
