import shutil
from datetime import UTC, datetime
from random import Random

import pytest

from data.shipped.scorings import shipped_scorings
from data.shipped.solution import shipped_solution
from data.store.database import Database
from data.store.history import review_items, slip_drill
from data.store.learners import Learners
from engine.cards.card import ACE, from_codes
from engine.cards.ranking import Category, made
from engine.cards.rules import STANDARD, Wild
from engine.odds.goals import POINTS, PointsGoal, WinGoal
from lessons.grading.explanations.feedback import slip_of
from lessons.grading.rating import Rating
from lessons.grading.slips.rankings import naming_slip, showdown_slip
from lessons.grading.verdicts import grade_keep
from lessons.modes.practice import Run, new_run
from lessons.modes.quiz import Quiz, new_quiz
from lessons.questions.catalogue import CATALOGUE, SLIPS
from lessons.questions.keeps import set_keep_question
from lessons.stored.events import Swap
from lessons.stored.practice import StartRun
from lessons.stored.quiz import StartQuiz
from lessons.stored.rounds import Focus
from lessons.stored.settings import Settings
from tests.support import FIXTURES, add_games
from tests.support.habits import HABITS, trial
from tests.support.learners import FOR_SCORES, NOW, played_through


@pytest.mark.parametrize(
    ("deal", "keep", "goal", "title"),
    [
        ("8s 8d Kc 4h 2d", "Kc", POINTS, "Throwing a pair away"),
        ("8s 8d Kc 4h 2d", "8s 8d Kc", POINTS, "Keeping a kicker"),
        ("5h 6h 7d 8c 9s", "5h 6h 7d 9s", POINTS, "Breaking a made hand"),
        ("Ah 5d 4c 3s 9h", "Ah 5d", WinGoal(), "Keeping cards that don't help"),
        ("5h 5d 6c 7h 9s", "5h 6c 7h 9s", POINTS, "Chasing a gutshot"),
        ("5h 5d 6h 7h 8h", "5h 5d", POINTS, "Passing up a straight flush draw"),
        ("Kh Qh Jc 9d 4s", "Kh 9d", WinGoal(), "Keeping a lower card over a higher one"),
        ("3c Kd 6h 2d 7h", "2d", POINTS, "Passing up two of a suit"),
        ("Jh Qd Th 2d 3c", "3c 2d", POINTS, "Passing up two of a suit"),
        ("Js 6c Ks 7h Ah", "Js Ah", POINTS, "Passing up two of a suit"),
        ("Qh 2c 8c 3h 7c", "2c 8c", POINTS, "Taking the weaker of two draws"),
        ("3c Kd 6h 2d 7h", "Kd", POINTS, "Keeping cards just because they are high"),
        ("8h Td 2s 4c Ks", "2s", POINTS, "Picking badly from a poor hand"),
        ("Ah Kd 7s 4c 2d", "", WinGoal(), "Keeping too few cards"),
        ("Kc 9d 6s 5c 2h", "6s 5c", POINTS, "Picking badly from a poor hand"),
        ("Ks Kd 4c 4h 2d", "Ks Kd 4c 4h 2d", POINTS, "Keeping all five when a swap is better"),
    ],
)
def test_a_keep_is_named_for_what_was_done(deal, keep, goal, title):
    assert slip_of(grade_keep(from_codes(deal), from_codes(keep), STANDARD, goal)).title == title


@pytest.mark.parametrize(
    ("picked", "other", "title"),
    [
        ("Ks Kd Kc 4h 4d", "2s 2d 2c 2h 9d", "Putting a full house above four of a kind"),
        ("Qs Kd Ac 2h 3d", "5s 5d 9c Jh 7d", "Letting a straight wrap round the ace"),
        ("As 2d 3c 4h 5d", "2s 3d 4c 5h 6d", "Counting the ace as high in A-2-3-4-5"),
        ("4s 4d Ac Kh Qd", "9s 9d 2c 3h 5d", "Comparing the other cards before the main pair or set"),
        ("9h 9c Kc 7h 2d", "9s 9d Kd 7s 3d", "Missing the card that breaks a tie"),
    ],
)
def test_a_showdown_is_named_for_what_was_confused(picked, other, title):
    assert showdown_slip(from_codes(picked), from_codes(other), STANDARD).title == title


def test_a_wrong_name_says_what_the_hand_really_is():
    slip = naming_slip(from_codes("Ks Kd Kc 4h 4d"), Category.THREE_OF_A_KIND, Wild.NONE)
    assert slip.title == "Mistaking a full house for three of a kind"


def test_the_keys_that_are_stored_never_change():
    assert not SLIPS.keys() & CATALOGUE.keys()
    pinned = """
        threw-wild broke-made broke-trips broke-two-pair threw-pair kept-kicker stood-pat played-safe
        chased-gutshot chased-straight chased-flush long-shot weaker-draw passed-straight-flush passed-flush
        passed-straight passed-suited kept-second-pair kept-extra kept-too-few kept-low kept-high
        passed-two-suited wrong-cards
        wrapped missed-wheel wheel-high forgot-wild too-wild side-cards-first lower-hand
        missed-tie-break tie-rule false-split put-straight-above-flush took-flush-for-straight
        missed-card-for-full_house
    """
    assert set(pinned.split()) <= set(SLIPS)


@pytest.mark.parametrize("habit", HABITS, ids=lambda habit: habit.slip)
def test_a_planted_habit_is_named_first_and_caught_again(habit, tmp_path):
    """One seed. `make bench` runs thirty."""
    found = trial(habit, 0, Learners(Database(tmp_path / "trainer.db")).current())
    assert found.is_named_first
    assert found.failed == found.asked > 0


def test_a_slip_comes_back_under_the_rules_and_scoring_where_it_happened(tmp_path):
    record, rng = Learners(Database(tmp_path / "trainer.db")).current(), Random(1)
    scoring = shipped_scorings()["deuces-wild"]
    run = Run(new_run(StartRun(10), FOR_SCORES.with_scoring(scoring), rng))
    add_games(record, [played_through(run, lambda: Swap(marks=()), NOW.timestamp() - 100)])
    [item] = [each for each in review_items(record, NOW, rng, None) if each.pattern == "stood-pat"]
    drill = slip_drill(record, "stood-pat", rng, for_points=True)
    assert record.settings == Settings()
    for question in (item.question, *drill.questions):
        assert (question.rules.value.wild, question.goal.value) == (Wild.DEUCES, PointsGoal(scoring))


def test_the_released_misses_have_slips_and_review_questions(tmp_path):
    record = Learners(Database(shutil.copy(FIXTURES / "format-1" / "trainer.db", tmp_path))).named("Ada")
    items = review_items(record, datetime(2030, 1, 1, tzinfo=UTC), Random(1), shipped_solution)
    assert sum(item.pattern in SLIPS and item.question is not None for item in items) >= 5


def test_a_drill_draws_on_different_misses_and_not_only_the_latest(tmp_path):
    record, rng = Learners(Database(tmp_path / "trainer.db")).current(), Random(1)
    deals = ["3s 3d Ac 9h 6d", "9s 9d Ac 3h 6d", *["As Ad Kc Qh 6d"] * 4]
    questions = tuple(set_keep_question(from_codes(deal), STANDARD, POINTS) for deal in deals)
    quiz = Quiz(new_quiz(StartQuiz(), Settings(), Rating(), rng, focus=Focus("Kickers", questions)))
    add_games(record, [played_through(quiz, lambda: Swap(marks=(3, 4)), NOW.timestamp() - 100)])
    drill = slip_drill(record, "kept-kicker", rng, for_points=True)
    pairs = [made(question.deal.value).ranks[0] for question in drill.questions]
    assert min(pairs) < 7 <= sorted(pairs)[1] < max(pairs) == ACE
