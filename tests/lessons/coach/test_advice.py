from random import Random

import pytest

from data.shipped.solution import shipped_solution
from engine.cards.card import from_codes, shuffled
from engine.cards.rules import CLASSIC, JAPANESE, STANDARD, Rules, Wild
from engine.odds.goals import TableGoal
from engine.players.level import Level
from engine.players.reading import hand_range
from engine.players.roster import ComputerPlayer
from engine.solver.spots import find_spot
from engine.table.betting import Action, Verb
from engine.table.hand import Hand, draw
from engine.table.stakes import POINT_ROUNDS
from lessons.coach.advice import Company
from lessons.coach.advising import advise, seated
from lessons.coach.draws import plan_for_the_draw
from lessons.coach.weighing import SOLUTION_ERROR, weigh
from lessons.grading.grades import USUAL_POT, Grade
from lessons.grading.verdicts import plain_best_keep
from lessons.questions.moments import usual_company
from lessons.stored.decisions import verb_in
from lessons.stored.match import Bet, Lineup
from tests.engine.table.test_match import LOW, MIDDLE
from tests.lessons.modes.test_match import sit
from tests.support.at_the_table import FollowsTheChart, FollowsTheHint, at, moments, obeying
from tests.support.big_bets import BIG_BETS
from tests.support.calibration import forecasts, gaps
from tests.support.claims import claims_made

LEVELS = [Level.EASY, Level.NORMAL, Level.HARD]
NO_LIMIT = BIG_BETS["no-limit"]


def advice_at(seats, line, cards, level=None, taken=None, stakes=POINT_ROUNDS):
    view = at(seats, line, cards, stakes)
    usual = usual_company(view)
    return advise(view, Company.all_at(level, usual.names) if level else usual, shipped_solution(), taken)


def grades(advice):
    return {verb_in(option.stands_for): option.grade for option in advice.question.options}


def test_the_coach_prices_a_bad_fold_and_says_why():
    game = sit(hands=("Ks Kd Kh 3h 9d", "As Ad Ac Qh Qd"), level="hard", opponents=1)
    game.play(Bet(Verb.OPEN))
    decision = game.play(Bet(Verb.FOLD))[0].decision
    assert (decision.grade, decision.unit, decision.pattern) == (Grade.BLUNDER, "pot", "facing-open")
    assert decision.loss > 10
    assert game.judgements[2].question.reason.startswith("Raise: you will nearly always win with three kings")


@pytest.mark.parametrize("level", LEVELS)
def test_first_of_four_with_queen_high_checks_and_is_told_why(level):
    advice = advice_at(4, "", "Qs 9d 7c 4h 2d", level)
    assert advice.question.reason == "Check: no pair, and three players to act after you."
    # Against Hard, any cards are on the very edge of a fair bluff.
    assert grades(advice_at(4, "", "Js 9d 6c 4h 2d", level))["open"].right == (level == Level.HARD)


def test_checking_a_straight_that_nearly_always_wins_is_no_close_call():
    advice = advice_at(4, "kkkk3331kkk", "9s 8d 7c 6h 5d")
    assert advice.question.reason.startswith("Open: you will nearly always win with a 9-high straight")
    assert not grades(advice)["check"].right


@pytest.mark.parametrize("line", ["kk30", "kk03k", "kbc03k", "bc30", "bc03k"])
@pytest.mark.parametrize("cards", ["Ks 9d 7c 4h 2s", "9s 9d 7c 4h 2s", "Ks Kd 7c 7h 2s"])
def test_a_pat_hand_is_feared_as_the_lessons_say_however_meekly_it_was_played(line, cards):
    advice = advice_at(2, line, cards, Level.NORMAL)
    assert advice.best.verb == Verb.CHECK
    assert "will almost surely lose" in advice.question.reason and "who stood pat" in advice.question.reason


@pytest.mark.parametrize("wild", Wild)
@pytest.mark.parametrize("level", Level)
def test_every_kind_of_player_has_a_range_after_standing_pat(wild, level):
    held = hand_range(at(2, "kk03k", "Ks 9d 7c 4h 3s").play, 0, Rules(wild=wild), level)
    assert held.sum() == pytest.approx(1)


def test_a_check_is_called_a_trap_if_their_bet_is_welcome():
    cards, line = "Kh Kd Ac Jh 3c", "kbfc34"
    assert "let Fox do the betting" in advice_at(3, line, cards, Level.BLUFFER).question.reason
    assert advice_at(3, f"{line}kb", cards, Level.BLUFFER).best.verb != Verb.FOLD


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


@pytest.mark.parametrize("level", LEVELS)
def test_the_keep_named_before_the_draw_is_the_one_named_at_it(level):
    cards, flush_draw = "Jh 6h 5h 2h 4s", from_codes("Jh 6h 5h 2h")
    assert (
        plan_for_the_draw(at(2, "", cards), Verb.CHECK) == "At the draw, keep the four hearts and draw one."
    )
    for line in ("kbc", "kk"):
        assert advice_at(2, line, cards, level).best.keep == flush_draw


def test_the_keep_that_wins_most_is_no_miss_in_a_pot_that_nobody_bet():
    queen = draw(from_codes("Qh"))
    advice = advice_at(2, "ck", "Qh 5d 6d Jd 7d", taken=queen, stakes=NO_LIMIT)
    assert advice.question.options[advice.place_of(queen)].grade.right
    assert advice_at(2, "b(6)c", "Qh 5d 6d Jd 7d", taken=queen, stakes=NO_LIMIT) is None


def test_a_crowd_of_callers_is_no_reason_to_raise_with_ace_high():
    assert advice_at(8, "kkkkkkkbfcccfc", "8d 3h 9c Ad 2c").best.verb != Verb.RAISE


def test_at_jacks_or_better_the_hint_names_no_bar_that_the_rules_forbid():
    game = sit(hands=("Qs Qh 8s 6h 4c", MIDDLE), kind="jacks", opponents=1)
    assert game.advice().question.figure.endswith("with a pair of jacks or better.")


@pytest.mark.further_cases("2-easy", "3-normal", "table6")
@pytest.mark.parametrize(
    ("seats", "level", "table"),
    [
        (2, Level.HARD, {}),
        (2, Level.EASY, {}),
        (4, Level.NORMAL, {}),
        (3, Level.EASY, {"kind": "jacks"}),
        (3, Level.NORMAL, {"rules": STANDARD.with_wild(Wild.DEUCES)}),
        (4, Lineup.KITCHEN, {"kind": "no-limit"}),
        (2, Level.HARD, {"kind": "pot-limit"}),
    ],
)
def test_what_a_reason_says_is_true_of_its_spot(seats, level, table):
    seen = set()
    for view, advice, company in moments(seats, level, 80, **table):
        made = claims_made(view, advice, company)
        assert all(made.values()), (made, advice.question.reason)
        seen |= made.keys()
    assert len(seen) >= 7


@pytest.mark.parametrize(
    ("level", "seats", "table"),
    [(Level.HARD, 2, {"stack": 45}), (Level.NORMAL, 3, {"stakes": NO_LIMIT, "stack": 30})],
)
def test_each_kind_of_figure_comes_true(level, seats, table):
    """`make bench` has more hands, and every level."""
    found = gaps(forecasts(level, seats, 1500, Random(1), **table), enough=400)
    assert {kind for kind, _ in found} >= {"wins", "folds", "bets"}
    assert max(map(abs, found.values())) < 0.05


@pytest.mark.parametrize(("stack", "rules"), [(45, STANDARD), (60, STANDARD), (100, JAPANESE)])
def test_hard_folds_to_a_raise_as_often_as_the_coach_says(stack, rules):
    rng, hard, folded = Random(1), ComputerPlayer(Level.HARD, shipped_solution), []
    while len(folded) < 600:
        hand = Hand.deal(rules, POINT_ROUNDS, (stack, 100), shuffled(range(52), rng), ())
        opened = hand.apply(hard(hand.view(0), rng).action)
        if opened.play.betting.high:
            view = opened.view(1)
            folded.append(hard(opened.apply(view.options().bet).view(0), rng).action.verb == Verb.FOLD)
    stated = weigh(view, [Level.HARD] * 2, find_spot(view, shipped_solution())).unopposed
    assert stated == pytest.approx(sum(folded) / len(folded), abs=0.05)


def _grade_of(line, cards, taken, level=Level.NORMAL, stakes=NO_LIMIT):
    advice = advice_at(4, line, cards, level, taken, stakes)
    return advice.question.options[advice.place_of(taken)].grade


def test_the_hint_names_a_size_and_why():
    reason = advice_at(4, "b(7)fcf33", "Qs Qd 9c 9h 4d", stakes=NO_LIMIT).question.reason
    assert reason.startswith("Open for 8, half the pot: ")
    assert reason.endswith("A bigger bet would mostly drive out the hands that you beat.")


@pytest.mark.parametrize(
    ("cards", "amount", "grade"),
    [
        ("Qs Qd 9c 9h 4d", 8, Grade.BEST),
        ("Qs Qd 9c 9h 4d", 4, Grade.GOOD),
        ("Qs Qd 9c 9h 4d", 32, Grade.GOOD),
        ("Qs Qd 9c 9h 4d", 93, Grade.MISTAKE),
        ("Qs Qd 9c 5h 4d", 93, Grade.MISTAKE),
    ],
)
def test_a_verdict_is_lenient_about_a_size_and_strict_about_an_idea(cards, amount, grade):
    assert _grade_of("b(7)fcf33", cards, Action(Verb.OPEN, amount)) == grade


def test_calling_an_all_in_with_one_small_pair_is_a_blunder_but_not_against_one_who_always_shoves():
    call = Action(Verb.CALL)
    assert _grade_of("b(100)ff", "9s 9d Kc 5h 4d", call) == Grade.BLUNDER
    assert _grade_of("b(100)ff", "9s 9d Kc 5h 4d", call, Level.SHOVER) == Grade.BEST


def test_the_usual_move_is_no_miss_against_a_habit_that_nobody_has_been_told():
    advice = advice_at(2, "bc33kb", "Ks Kd 9c 5h 4d", Level.BLUFFER)
    assert (advice.best.verb, advice.question.usual) == (Verb.CALL, Verb.FOLD)
    assert grades(advice)["fold"] == Grade.CARD


@pytest.mark.parametrize("level", [Level.HARD, Level.NORMAL])
def test_no_move_within_the_solutions_error_is_a_miss(level):
    checked = 0
    for view, advice, _ in moments(2, level, 60):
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
        (3, 32, {"kind": "limit"}),
        (2, 32, {"kind": "pot-limit", "forced": "ante"}),
        (5, 40, {"kind": "no-limit"}),
    ],
)
def test_whoever_obeys_is_never_shown_a_miss(learner, seats, hands, table):
    counts = obeying(learner, hands, seats, list(Lineup), **table)
    assert (counts["missed"], counts["right"] > hands / 2) == (0, True)


def test_the_hint_seldom_says_that_either_is_fine():
    counts = obeying(FollowsTheHint, 100, 4, [Level.NORMAL], stacks=[100])
    assert 0 < counts["toss-up"] <= (counts["toss-up"] + counts["one move"]) / 4


@pytest.mark.parametrize(
    ("seats", "level", "kind"),
    [(2, Level.HARD, "points"), (4, Level.EASY, "points"), (3, Level.NORMAL, "no-limit")],
)
def test_the_player_called_hint_does_what_the_hint_says(seats, level, kind):
    player = seated(["hint", *[level] * (seats - 1)], shipped_solution)[0]
    for view, advice, _ in moments(seats, level, 25, kind=kind):
        assert player(view, Random()).action == advice.best


@pytest.mark.parametrize("opponents", [1, 2, 3])
def test_the_hint_names_the_books_keep_where_it_is_as_good(opponents):
    assert plain_best_keep(from_codes("3h 8d Tc Kd 7d"), STANDARD, TableGoal(opponents)) == from_codes("Kd")


def test_a_call_that_only_the_solution_allows_says_whom_it_would_suit():
    advice = advice_at(2, "bc44b", "As Kd Qc 5h 2c", Level.NORMAL, Action(Verb.CALL), POINT_ROUNDS)
    call = advice.question.options[advice.place_of(Action(Verb.CALL))]
    assert (advice.best.verb, call.grade) == (Verb.FOLD, Grade.GOOD)
    assert call.excuse.endswith("against a bolder player.")
