"""Simulated learners, in greater numbers than the tests have."""

from random import Random

import numpy as np
import pytest

from data.store.database import Database
from data.store.learners import Learners
from lessons.stored.quiz import VARIED, StartQuiz
from lessons.stored.settings import Aim
from tests.benchmarks.measure import each_of, on_target, report, sized, sizes
from tests.support import EVERY_GAME
from tests.support.daily import Forgetful, Guesser, solid_by_day
from tests.support.learners import misses_in_practice
from tests.support.newcomer import a_newcomers_misses, misses_by_the_books, misses_by_the_printed_card
from tests.support.pupil import course_misses
from tests.support.quiz_players import full_card, pair_or_highest, ratings_by_round
from tests.support.trends import is_ever_told


@pytest.mark.parametrize("aim", each_of(Aim))
def test_a_pupil_who_knows_only_the_lessons_so_far(aim):
    missed, asked = zip(*(course_misses(aim, seed) for seed in range(sized(200, 1))), strict=True)
    report(f"the course, for {aim}", f"{sum(map(len, missed))} misses in {sum(asked):,} questions")
    assert not any(missed)


def test_a_follower_of_the_books_in_practice():
    hands = sized(5000, 20)
    missed = misses_by_the_books(hands, Random(2))
    report("the books' keeps in practice", f"{len(missed)} misses in {hands:,} hands")
    assert not missed


def test_a_follower_of_the_printed_card_in_the_quiz():
    questions = sized(5000, 10)
    missed = misses_by_the_printed_card(questions, Random(2))
    report("the printed card in the quiz", f"{len(missed)} misses in {questions:,} questions")
    assert not missed


def test_a_newcomer_who_knows_only_what_the_screen_has_said(tmp_path):
    learners, seeds = Learners(Database(tmp_path / "trainer.db")), sized(200, 1)
    missed = [
        each for seed in range(seeds) for each in a_newcomers_misses(learners.add(f"Seed {seed}"), seed)
    ]
    report("the first run and three Todays", f"{len(missed)} misses in {seeds} seeds")
    assert not missed


def test_advice_is_never_a_miss_in_practice_for_people():
    games, runs = each_of(EVERY_GAME), sized(50, 1)
    misses = sum(misses_in_practice(rules, Random(2), runs) for rules in games)
    report("practice for people", f"{misses} misses in {20 * runs * len(games):,} hands")
    assert misses == 0


@pytest.mark.parametrize(
    "start", each_of([StartQuiz(), StartQuiz(opponents=VARIED), StartQuiz(goal="points")])
)
@pytest.mark.parametrize("seeds", sizes(bench=15, soak=50, tiny=1))
def test_one_plain_rule_against_the_full_card(start, seeds):
    plain, expert = (
        np.array([ratings_by_round(player, seed, sized(3, 1), start) for seed in range(seeds)])
        for player in (pair_or_highest, full_card)
    )
    gaps = expert - plain
    report(f"ratings by round, {start}", f"{plain.mean(0).round()} against {expert.mean(0).round()}")
    report("the least gap by round", gaps.min(0).round())
    on_target(gaps.mean(0).min() >= 300 and gaps[:, -1].min() >= 300)


@pytest.mark.parametrize("aim", each_of(Aim))
@pytest.mark.parametrize("pace", each_of([(0.7, 3, 3), (0.5, 2, 2.5)]))
@pytest.mark.parametrize("seeds", sizes(bench=2, soak=10, tiny=1))
def test_today_leads_to_a_solid_map(aim, pace, tmp_path, seeds):
    learners, days = Learners(Database(tmp_path / "trainer.db")), []
    for seed in range(seeds):
        record = learners.add(f"Seed {seed}")
        record.change_settings(lambda settings: settings.with_aim(aim))
        shares = solid_by_day(record.as_stored_now(), Forgetful(*pace), seed, sized(150, 1))
        on_target(shares[-1] == 1)
        days.append(len(shares))
    report(
        f"days to a solid map, for {aim} at {pace}",
        f"median {np.median(days):.0f}, {min(days)} to {max(days)}",
    )


@pytest.mark.parametrize("seeds", sizes(bench=2, soak=5, tiny=1))
def test_today_does_not_lead_a_guesser_there(tmp_path, seeds):
    learners = Learners(Database(tmp_path / "trainer.db"))
    most = max(
        max(solid_by_day(learners.add(f"Seed {seed}"), Guesser(), seed, sized(120, 1)))
        for seed in range(seeds)
    )
    report("a guesser's map in 120 days", f"at most {most:.0%} solid")
    on_target(most < 0.15)


each_kind_of_play = pytest.mark.parametrize("play", each_of(["practice", "three modes"]))


@pytest.mark.soak
@each_kind_of_play
def test_the_trend_seldom_cries_wolf(play):
    """It has no smaller size, since fewer seeds could not tell a rate of 4% from one of 5%."""
    false = share_told([0.4] * sized(1000, 60), play, sized(1000, 1))
    report(f"the trend, in {play}", f"a false alarm by 1,000 in {false:.1%}")
    on_target(false <= 0.05)


@each_kind_of_play
@pytest.mark.parametrize("seeds", sizes(bench=200, soak=1000, tiny=1))
def test_the_trend_soon_hears_a_change(play, seeds):
    heard = share_told([0.4] * 100 + [0.15] * 100, play, seeds)
    report(f"the trend, in {play}", f"a real change heard by 200 in {heard:.1%}")
    on_target(heard >= 0.8)


def share_told(miss_rates, play, seeds):
    return np.mean(
        [is_ever_told(Random(seed), miss_rates, mixed=play != "practice") for seed in range(seeds)]
    )
