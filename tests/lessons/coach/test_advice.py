from random import Random

import pytest

from data.shipped.solution import shipped_solution
from engine.cards.card import from_codes
from engine.cards.rules import CLASSIC, STANDARD, Wild
from engine.odds.goals import TableGoal
from engine.players.level import Level
from engine.solver.spots import find_spot
from engine.table.betting import Verb
from engine.table.hand import draw
from lessons.coach.advising import advise, seated
from lessons.coach.draws import plan_for_the_draw
from lessons.coach.weighing import SOLUTION_ERROR
from lessons.grading.grades import USUAL_POT, Grade
from lessons.grading.verdicts import plain_best_keep
from lessons.questions.moments import usual_company
from lessons.stored.decisions import verb_in
from lessons.stored.match import Bet
from tests.engine.table.test_match import LOW, MIDDLE
from tests.lessons.modes.test_match import sit
from tests.support.at_the_table import FollowsTheChart, FollowsTheHint, at, moments, obeying
from tests.support.calibration import forecasts, gaps
from tests.support.claims import claims_made


def advice_at(seats, line, cards, level=None, taken=None):
    view = at(seats, line, cards)
    usual = usual_company(view)
    return advise(view, usual._replace(level=level or usual.level), shipped_solution(), taken)


def grades(advice):
    return {verb_in(option.stands_for): option.grade for option in advice.question.options}


def test_the_coach_prices_a_bad_fold_and_says_why():
    game = sit(hands=("Ks Kd Kh 3h 9d", "As Ad Ac Qh Qd"), level="hard", opponents=1)
    game.play(Bet(Verb.OPEN))
    decision = game.play(Bet(Verb.FOLD))[0].decision
    assert (decision.grade, decision.unit, decision.pattern) == (Grade.BLUNDER, "pot", "facing-open")
    assert decision.loss > 10
    assert game.judgements[2].question.reason.startswith("Raise: you will nearly always win with three kings")


@pytest.mark.parametrize("level", Level)
def test_first_of_four_with_queen_high_checks_and_is_told_why(level):
    advice = advice_at(4, "", "Qs 9d 7c 4h 2d", level)
    assert advice.question.reason == "Check: no pair, and three players to act after you."
    # Against Normal, a queen is on the very edge of a fair bluff.
    assert not grades(advice_at(4, "", "Js 9d 6c 4h 2d", level))["open"].right


def test_checking_a_straight_that_nearly_always_wins_is_no_close_call():
    advice = advice_at(4, "kkkk3331kkk", "9s 8d 7c 6h 5d")
    assert advice.question.reason.startswith("Open: you will nearly always win with a 9-high straight")
    assert not grades(advice)["check"].right


@pytest.mark.parametrize(
    ("cards", "line", "their_bet", "words", "reply"),
    [
        ("6s 5d 4c 3h 2d", "kkkk1133", "bff", "wait and see", "Fold"),
        ("Js Jd 8c 8h 7d", "bcff31", "b", "let Fox do the betting", "Raise"),
    ],
)
def test_a_check_is_called_a_trap_only_if_their_bet_is_welcome(cards, line, their_bet, words, reply):
    assert words in advice_at(4, line, cards).question.reason
    assert advice_at(4, f"{line}k{their_bet}", cards).question.reason.startswith(reply)


def test_a_call_that_wins_just_as_often_as_it_must_is_called_a_toss_up():
    advice = advice_at(2, "kk24b", "Ah Kh Qh Qc 5c")
    assert advice.question.figure.endswith("must win 40% of the time. You win about 40%.")
    assert "either is fine" in advice.question.reason
    assert all(grades(advice)[move].right for move in ("fold", "call"))


@pytest.mark.parametrize(
    ("cards", "wishes", "right"),
    [
        ("7s 5d 4c 3h Jc", ["check", "raise"], False),
        ("7s 5d 4c 3h Jc", ["check", "fold"], True),
        ("Qs Js Ts 8s 3s", ["check", "fold"], False),
        ("Qs Js Ts 8s 3s", ["check", "raise"], True),
        ("Qs Js Ts 8s 3s", ["open"], True),
    ],
)
def test_the_estimate_weighs_bets_and_raises_too(cards, wishes, right):
    game = sit(hands=(cards, "9h 9d 9c 9s 2c", "Ah Ad Kc Ks 6c"), opponents=2)
    decision = [game.play(Bet(Verb(wish)))[0].decision for wish in wishes][-1]
    assert (decision.unit, decision.grade.right) == ("pot-estimate", right)


def test_a_missed_bet_is_no_blunder_by_an_estimate():
    advice = advice_at(4, "kkk", "Js Jd 9d 4c 2c")
    check = advice.question.options[0]
    assert (check.grade, check.loss > 0.2 * USUAL_POT) == (Grade.MISTAKE, True)


def test_a_forced_check_is_explained_and_not_graded():
    game = sit(hands=(LOW, MIDDLE), kind="jacks", opponents=1)
    assert game.advice().question.reason == "Check: opening takes a pair of jacks or better."
    assert game.play(Bet(Verb.CHECK))[0].decision is None


def test_standing_pat_on_kings_full_is_best_and_the_solutions_trick_is_a_note():
    advice = advice_at(2, "bc3", "Ks Kd Kh 4c 4d")
    assert len(advice.best.keep) == 5
    assert "keep the three of a kind and draw two" in advice.question.advanced
    assert "hides your strength" in advice.question.advanced


@pytest.mark.parametrize("level", Level)
def test_the_keep_named_before_the_draw_is_the_one_named_at_it(level):
    cards = "Qh 5d 6d Jd 7d"
    plan = plan_for_the_draw(at(2, "", cards), Verb.CHECK)
    assert plan == (
        "If you have to pay to draw, keep the four diamonds and draw one. "
        "If nobody bets, keep just the queen and draw four."
    )
    keeps = {"kbc": from_codes("5d 6d Jd 7d"), "kk": from_codes("Qh")}
    for line, hinted in keeps.items():
        assert advice_at(2, line, cards, level).best.keep == hinted
        for keep in keeps.values():
            advice = advice_at(2, line, cards, level, draw(keep))
            assert advice.question.options[advice.place_of(draw(keep))].grade.right


def test_a_crowd_of_callers_is_no_reason_to_raise_with_ace_high():
    assert advice_at(8, "kkkkkkkbfcccfc", "8d 3h 9c Ad 2c").best.verb != Verb.RAISE


def test_at_jacks_or_better_the_hint_names_no_bar_that_the_rules_forbid():
    game = sit(hands=("Qs Qh 8s 6h 4c", MIDDLE), kind="jacks", opponents=1)
    assert game.advice().question.figure.endswith("with a pair of jacks or better.")


@pytest.mark.parametrize(
    ("seats", "level", "table"),
    [
        (2, Level.HARD, {}),
        (2, Level.EASY, {}),
        (4, Level.NORMAL, {}),
        (3, Level.EASY, {"kind": "jacks"}),
        (3, Level.NORMAL, {"rules": STANDARD.with_wild(Wild.DEUCES)}),
    ],
)
def test_what_a_reason_says_is_true_of_its_spot(seats, level, table):
    seen = set()
    for view, advice in moments(seats, level, 120, **table):
        made = claims_made(view, advice, level)
        assert all(made.values()), (made, advice.question.reason)
        seen |= made.keys()
    assert len(seen) >= 7


def test_the_hints_chance_comes_true():
    by_tenth = gaps(forecasts(Level.NORMAL, 4, 3500, STANDARD, Random(1)), enough=400)
    assert len(by_tenth) >= 3
    assert max(map(abs, by_tenth.values())) < 0.05


@pytest.mark.parametrize("level", [Level.HARD, Level.NORMAL])
def test_no_move_within_the_solutions_error_is_a_miss(level):
    checked = 0
    for view, advice in moments(2, level, 60):
        if spot := find_spot(view, shipped_solution()):
            for value, option in zip(spot.values(), advice.question.options, strict=True):
                if 0 < spot.values().max() - value <= 0.38:  # The top of the measured interval.
                    checked += 1
                    assert option.grade.right
    assert checked > 10
    assert SOLUTION_ERROR * 10 >= 0.38


@pytest.mark.parametrize("learner", [FollowsTheHint, FollowsTheChart])
@pytest.mark.parametrize(
    ("seats", "hands", "table"),
    [
        (2, 90, {}),
        (4, 45, {}),
        (8, 12, {}),
        (3, 30, {"kind": "jacks"}),
        (4, 24, {"rules": CLASSIC.with_wild(Wild.DEUCES)}),
    ],
)
def test_whoever_obeys_is_never_shown_a_miss(learner, seats, hands, table):
    counts = obeying(learner, hands, seats, list(Level), **table)
    assert (counts["missed"], counts["right"] > hands / 2) == (0, True)


def test_the_hint_seldom_says_that_either_is_fine():
    counts = obeying(FollowsTheHint, 100, 4, [Level.NORMAL], stacks=[100])
    assert 0 < counts["toss-up"] <= (counts["toss-up"] + counts["one move"]) / 4


@pytest.mark.parametrize(("seats", "level"), [(2, Level.HARD), (4, Level.EASY)])
def test_the_player_called_hint_does_what_the_hint_says(seats, level):
    player = seated(["hint", *[level] * (seats - 1)], shipped_solution)[0]
    for view, advice in moments(seats, level, 25):
        assert player(view, Random()).action == advice.best


@pytest.mark.parametrize("opponents", [1, 2, 3])
def test_the_hint_names_the_books_keep_where_it_is_as_good(opponents):
    assert plain_best_keep(from_codes("3h 8d Tc Kd 7d"), STANDARD, TableGoal(opponents)) == from_codes("Kd")
