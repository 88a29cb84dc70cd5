from datetime import date, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest
from msgspec import structs

from engine.cards.rules import CLASSIC, STANDARD
from engine.odds.goals import par
from engine.players.level import Level
from lessons.progress import scores, skills
from lessons.progress.decision_log import COLUMNS, as_columns, dated, decisions_by_day, filtered
from lessons.progress.habit import streaks
from lessons.progress.matches import by_level
from lessons.progress.overview import stretches
from lessons.progress.trend import Direction, accuracy_curve, loss_curve, trend
from lessons.stored.decisions import Decision
from lessons.stored.match import MatchKind, MatchResult
from lessons.stored.values import RulesCode
from tests.support.learners import (
    NOW,
    chases_gutshots,
    keeps_a_kicker,
    practice_log,
    sloppy,
    table_of,
)
from tests.support.trends import is_ever_told

DAY = 86_400


def history(*changes, now=NOW):
    decision = Decision(
        kind="keep",
        rules=STANDARD.code,
        pattern="kicker",
        grade="best",
        cards="Ks Kd 9c 5h 3d",
        choice="",
        answer="",
        unit="points",
        par=par(),
    )
    usual = structs.asdict(decision) | {"game_id": 1, "turn": 0, "at": NOW.timestamp(), "mode": "practice"}
    usual["utc_offset"] = None
    return dated(as_columns([[(usual | change)[name] for name in COLUMNS] for change in changes]), now.tzinfo)


def miss(loss, **more):
    return {"grade": "mistake", "loss": loss} | more


def hundred(choose, seed, runs=5):
    rng = Random(seed)
    return [practice_log(choose, rng, NOW.timestamp() + 100 * run) for run in range(runs)]


def test_the_sentence_gives_before_and_after():
    found = trend(history(*[miss(0.4), {}] * 20, *[{}] * 20))
    assert f"{found.direction}: {found.figures}" == (
        "You are getting better: 100% of your last 20 decisions were right, against 50% of the 40 before."
    )
    assert trend(history(*[{}] * 40, *[miss(0.4), {}] * 10)).direction == Direction.WORSE
    assert trend(history(*[miss(0.4), {}] * 19)).figures.startswith("19 of 38 right")
    assert trend(history(*[miss(0.4), {}] * 35)).direction == Direction.STEADY


def test_following_hints_never_lowers_the_share_in_the_sentence():
    hinted = [{"hints": 1}] * 8
    mixed = trend(history(miss(0.4), {}, {}, *hinted))
    assert mixed.figures.startswith("2 of 3 right on your own, and 8 more with a hint.")
    assert trend(history(*hinted)).figures.startswith("8 of 8 right, with a hint.")


def test_modes_that_are_each_too_small_to_tell_are_heard_together():
    def played(*modes):
        before = [each | {"mode": mode} for _ in range(5) for mode in modes for each in (miss(0.4), {})]
        return trend(history(*before, *[{"mode": mode} for _ in range(7) for mode in modes])).direction

    assert played("practice", "quiz", "table", "review") == Direction.BETTER


@pytest.mark.parametrize(
    "later",
    [
        {"hints": 1},
        {"trivial": True},
        {"retry": True},
        {"unit": "win"},
        {"mode": "quiz"},
        {"pattern": "trips"},
        {"difficulty": 800},
    ],
)
def test_help_or_an_easier_game_is_not_progress(later):
    assert trend(history(*[miss(0.4), {}] * 50, *[later] * 60)).direction == Direction.STEADY


def test_curves_by_hand():
    table = history(*[miss(0.4), {}] * 10, miss(0.5, unit="win"))
    loss, accuracy = loss_curve(table, "points").iloc[-1], accuracy_curve(table, "points").iloc[-1]
    # Ten values, half 0.4 and half 0: mean 0.2, standard deviation 0.2108.
    assert [loss["value"], loss["high"]] == pytest.approx([0.2, 0.2 + 1.96 * 0.2108 / 10**0.5], abs=1e-4)
    assert [accuracy["low"], accuracy["value"], accuracy["high"]] == pytest.approx(
        [23.66, 50, 76.34], abs=0.01
    )
    assert loss_curve(table, "win").empty


def test_leaks_total_by_slip_within_one_unit():
    kicker, thrown = {"choice": "Ks Kd 9c", "answer": "Ks Kd"}, {"choice": "9c", "answer": "Ks Kd"}
    table = history(
        miss(0.1, **kicker), miss(0.3, **kicker), {}, miss(0.45, **thrown), miss(0.9, **thrown, unit="win")
    )
    found = skills.leaks(table, "points")
    assert [(leak.slip.key, leak.loss, leak.misses, leak.worst.loss) for leak in found] == [
        ("kept-kicker", 0.4, 2, 0.3),
        ("threw-pair", 0.45, 1, 0.45),
    ]
    assert list(skills.by_cost(table).index) == [4, 3, 1, 0, 2]


def test_two_hands_under_a_hundredfold_scoring_are_not_the_top_leak():
    kicker, thrown = {"choice": "Ks Kd 9c", "answer": "Ks Kd"}, {"choice": "9c", "answer": "Ks Kd"}
    table = history(*[miss(0.5, **thrown)] * 3, *[miss(20, par=100 * par(), **kicker)] * 2)
    found = skills.leaks(table, "points")
    assert [(leak.slip.key, round(leak.loss, 9)) for leak in found] == [
        ("threw-pair", 1.5),
        ("kept-kicker", 0.4),
    ]


def test_a_hinted_run_does_not_hide_the_best_unhinted_one():
    [log] = hundred(sloppy(0), 1, runs=1)
    runs = [
        structs.replace(log.result, total=total, hinted=hinted)
        for total, hinted in ((9, False), (30, True), (12, False))
    ]
    assert [(each.total, each.hinted) for each in scores.personal_bests(runs)] == [(12, False), (30, True)]
    assert scores.personal_bests([*runs, best := structs.replace(runs[0], total=31)]) == [best]


def test_drill_figures_and_mix_ups():
    def named(answer, choice, seconds):
        return {"kind": "name", "answer": answer, "choice": choice, "seconds": seconds} | (
            {} if answer == choice else miss(0)
        )

    table = history(
        named("flush", "straight", 6), named("flush", "flush", 2), named("one_pair", "one_pair", 1), {}
    )
    assert skills.drill_figures(table).T.to_dict("list") == {"One pair": [1, 100, 1], "Flush": [2, 50, 4]}
    assert skills.mix_ups(table).to_numpy().tolist() == [["Flush", "Straight", 1]]


def test_hands_expected_from_a_flush_draw_and_a_rigged_shuffle():
    draw = {"cards": "Jh 8h 6h 2h 4c", "final": "Jh 8h 6h 2h Ah"}
    fairness = scores.made_against_expected(history(*[draw] * 47))
    assert fairness.counts["expected"].tolist() == pytest.approx([26, 12, 0, 0, 0, 9], abs=1e-9)
    assert "Flush or better" in fairness.surprises
    assert scores.made_against_expected(table_of(hundred(sloppy(0.3), 1, 20))).surprises == []


def test_par_luck_and_loss_add_up_to_the_score():
    logs = hundred(sloppy(0.5), 1)
    other_points = structs.replace(logs[0].result, points="others", total=5000)
    results = {0: other_points} | {number: log.result for number, log in enumerate(logs) if number}
    split = scores.score_split(scores.under_latest_points(scores.run_scores(table_of(logs), results)))
    assert (split["par"] + split["luck"] - split["loss"]).tolist() == pytest.approx(
        split["score"].tolist(), abs=1e-9
    )
    assert split["score"].iloc[-1] == sum(log.result.total for log in logs[1:])


def test_days_and_filters_follow_the_learners_time_zone():
    changes = [{"at": NOW.timestamp() - back * DAY} for back in (9, 8, 7, 2, 1)]
    tokyo = NOW.astimezone(ZoneInfo("Asia/Tokyo"))
    assert max(decisions_by_day(history(*changes))) == date(2026, 6, 29)
    days = decisions_by_day(history(*changes, now=tokyo))
    assert (max(days), streaks(days, tokyo.date()), streaks(days, date(2026, 7, 3))) == (
        date(2026, 6, 30),
        (2, 3),
        (0, 3),
    )
    table = history(*changes, {"rules": CLASSIC.code, "mode": "quiz"})
    asked = [(7, None, None), (None, "quiz", None), (None, None, "Standard rules")]
    assert [len(filtered(table, NOW, *each)) for each in asked] == [3, 1, 5]


@pytest.mark.parametrize(
    ("habit", "slip"), [(keeps_a_kicker, "kept-kicker"), (chases_gutshots, "chased-gutshot")]
)
def test_a_planted_habit_is_the_top_leak(habit, slip):
    assert (
        sum(skills.leaks(table_of(hundred(habit, seed)), "points")[0].slip.key == slip for seed in range(10))
        >= 9
    )


def test_a_learner_who_never_changes_is_seldom_told_otherwise():
    """`make soak` has 1,000 such learners, which can tell 5% from 7%."""
    assert sum(is_ever_told(Random(seed), [0.4] * 1000) for seed in range(12)) <= 1


def test_a_learner_who_improves_hears_it_soon():
    assert sum(is_ever_told(Random(seed), [0.4] * 100 + [0.15] * 100) for seed in range(20)) >= 16


def test_results_by_level():
    won = MatchResult(MatchKind.POINTS, Level.EASY, 1, RulesCode.of(STANDARD), hands=10, score=130, place=1)
    simple = structs.replace(won, kind=MatchKind.SIMPLE, opponents=3, score=1, place=3)
    assert by_level([won, simple]) == {Level.EASY: (2, 1, 0.75, 3.0)}


@pytest.mark.parametrize(
    ("days", "current", "longest"),
    [
        ("xxx.xxx", 6, 6),
        ("xxx.", 3, 3),
        ("xxx..", 3, 3),  # Yesterday was the rest, and today can still be played.
        ("xxx...", 0, 3),
        ("xxx..x", 1, 3),
        ("xxxx.xx.x", 3, 6),  # The second rest of a week ends what came before the first.
        ("x.xxxxx.x", 6, 6),
        ("x.xxxxxx.x", 8, 8),
        (".", 0, 0),
    ],
)
def test_one_rest_day_a_week_does_not_break_a_streak(days, current, longest):
    """The last of the days is today, and an x is a day that was played."""
    today = date(2026, 7, 1)
    played = {today - timedelta(days=back) for back, mark in enumerate(reversed(days)) if mark == "x"}
    assert streaks(played, today) == (current, longest)


def test_the_first_chart_counts_every_first_try_once():
    right, wrong = {"grade": "best"}, {"grade": "blunder"}
    few = history(right, wrong, right | {"hints": 4}, right | {"retry": True})
    assert stretches(few) == [("1", 1, 1), ("2", 0, 1)]
    many = stretches(history(*[wrong] * 50, *[right] * 53))
    assert (len(many), sum(each.right for each in many), sum(each.asked for each in many)) == (8, 53, 103)
    assert (many[0].right, many[-1].right) == (0, many[-1].asked)
