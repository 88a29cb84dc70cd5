from random import Random

import pytest
from msgspec import structs

from data.shipped.scorings import shipped_scorings
from engine.cards.card import from_codes
from engine.cards.ranking import Category, core
from engine.cards.rules import CLASSIC, STANDARD, Wild
from engine.errors import Illegal
from engine.odds.goals import TABLE, PointsGoal
from engine.odds.scoring import MAX_POINTS, ScoreRow, Scoring
from lessons.grading.explanations.feedback import rule_line
from lessons.grading.grades import Grade
from lessons.grading.verdicts import grade_keep
from lessons.modes.first_run import GuideStep, first_deals
from lessons.modes.practice import Run, RunKind, best_run, new_run
from lessons.stored.events import Hint, Next, Swap
from lessons.stored.practice import RunResult, SkipGuide, StartRun
from lessons.stored.scorings import StoredScoring
from lessons.stored.settings import Settings
from lessons.stored.values import CardCodes, RulesCode
from tests.support import EVERY_GAME, marks_for, replayed, through_json
from tests.support.learners import FOR_SCORES, misses_in_practice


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


def keeping(deal, keep, settings=None):
    """The run after that keep."""
    drawn = " ".join(code for code in ["2h", "3h", "4h", "2c", "3c", "4c", "2s", "3s"] if code not in deal)[
        :14
    ]
    setup = new_run(StartRun(), settings or Settings(), Random(0))
    run = Run(structs.replace(setup, hands=(CardCodes(f"{deal} {drawn}"),)))
    run.play(Swap(marks=marks_for(from_codes(deal), from_codes(keep))))
    return run


def test_a_run_has_one_goal_and_a_keep_for_its_score_is_fine_in_one_line():
    def told(keep):
        verdict = keeping("Kh 6c Jd 5s Ac", keep).played[0].judged.verdict
        assert verdict.goal == TABLE
        return f"{verdict.grade.label}. {rule_line(verdict)}"

    assert told("Kh Ac") == "Best. Keep the ace and the king, and draw three."
    assert told("5s") == "Fine for points. At a table, keep just the ace."
    assert told("6c Jd").startswith("Mistake. Keep just the ace")


def test_under_another_scoring_the_goal_is_points():
    settings = Settings().with_scoring(shipped_scorings()["jacks-or-better"])
    run = keeping("Ks 7d 9c 5h 3d", "", settings)
    assert run.goal == settings.goal == PointsGoal(run.scoring)
    assert not keeping("9s 8d 7c 6h 6d", "9s 8d 7c 6h", settings).played[0].decision.right


def test_the_aim_changes_the_grade_and_never_the_score_or_its_split():
    for_people, for_scores = (keeping("Kh 6c Jd 5s Ac", "Kh Ac", each) for each in (Settings(), FOR_SCORES))
    assert [run.played[0].decision.right for run in (for_people, for_scores)] == [True, False]
    assert (for_people.total, for_people.split) == (for_scores.total, for_scores.split)
    assert for_people.split.loss > 0


@pytest.mark.parametrize("rules", EVERY_GAME[::2], ids=lambda rules: rules.label)
def test_whoever_plays_people_and_keeps_for_winning_or_for_points_is_never_shown_a_miss(rules):
    assert misses_in_practice(rules, Random(1), runs=3) == 0


@pytest.mark.parametrize("rules", EVERY_GAME[::2], ids=lambda rules: rules.label)
@pytest.mark.parametrize("settings", [Settings(), FOR_SCORES], ids=["people", "scores"])
def test_the_guide_leads_to_the_best_keep_one_step_at_a_time(rules, settings):
    run = Run(new_run(StartRun(), settings.with_rules(rules), Random(1), guided=True))
    seen, steps = [], []
    for event in (Next(), Swap(marks=marks_for(run.deal, core(run.deal))), Next()):
        seen.append(run.guide)
        steps += run.play(event)
    assert (seen, run.guide, run.number) == (list(GuideStep), None, 1)
    assert (run.played[0].decision.grade, run.played[0].decision.hints) == (Grade.BEST, 0)
    assert replayed(run, steps).number == 1


def test_a_skipped_guide_leaves_the_same_hand_and_no_hint():
    run = Run(new_run(StartRun(), Settings(), Random(1), guided=True))
    deal = run.deal
    run.play(SkipGuide())
    assert (run.guide, run.is_told, run.deal) == (None, False, deal)
    assert run.play(Swap())[0].decision.hints == 0


@pytest.mark.parametrize("rules", EVERY_GAME, ids=lambda rules: rules.label)
def test_the_guides_pair_is_always_the_keep_for_the_table(rules):
    deals = [first_deals(rules, TABLE, Random(seed))[0] for seed in range(30)]
    assert {grade_keep(deal, core(deal), rules, TABLE).grade for deal in deals} == {Grade.BEST}
