from itertools import product
from random import Random

import pytest
from msgspec import structs

from data.shipped.solution import shipped_solution
from engine.errors import Illegal
from engine.players.judging import goal_at_the_draw
from engine.players.level import Level
from engine.table.betting import Verb
from engine.table.hand import draw
from engine.table.play import Phase
from lessons.coach.advice import Company
from lessons.coach.advising import advise
from lessons.coach.weighing import planned_keep
from lessons.grading.card.shelf import cards_for
from lessons.grading.grades import Grade
from lessons.grading.verdicts import ranked_keeps
from lessons.modes.ladder import RUNGS
from lessons.modes.match import TableGame
from lessons.modes.match_review import costliest
from lessons.modes.match_setup import LINEUPS, new_match
from lessons.modes.own_moves import graded_move
from lessons.questions.misses import slip_made
from lessons.stored.events import Next, Swap
from lessons.stored.match import Bet, Dealt, MatchKind, StartMatch
from lessons.stored.settings import Settings
from lessons.stored.values import CardCodes, from_data
from tests.engine.table.test_match import LOW, MIDDLE, stacked
from tests.support import marks_for, replayed
from tests.support.at_the_table import at, betting


def sit(seed=1, hands=(), **choices):
    setup = new_match(from_data(choices, StartMatch), Settings(), Random(seed))
    if hands:
        setup = structs.replace(setup, first=Dealt(CardCodes.of(stacked(*hands)[0]), setup.first.spare))
    return TableGame(setup, shipped_solution)


def follow_the_hint(game):
    if game.match.actor is None:
        return Next()
    view, advice = game.view, game.advice()
    if view.play.phase != Phase.DRAW:
        return betting(advice.best)
    keep = (
        advice.best.keep
        if advice
        else ranked_keeps(view.cards, view.rules, goal_at_the_draw(view.play))[0].keep
    )
    return Swap(marks=marks_for(view.cards, keep))


def to_the_draw(game):
    while game.view.play.phase != Phase.DRAW:
        game.play(Bet(game.view.options().stay.verb))
    return game


@pytest.mark.parametrize(("kind", "level", "opponents"), list(product(MatchKind, LINEUPS, (1, 3))))
def test_following_the_hint_is_never_a_miss_and_the_match_replays(kind, level, opponents):
    game, steps = sit(kind=kind, level=level, opponents=opponents, forced="rising"), []
    assert game.match.actor == game.seat
    while not game.over:
        steps += game.play(follow_the_hint(game))
    decisions = [step.decision for step in steps if step.decision]
    assert decisions
    assert all(decision.grade.right and not decision.loss for decision in decisions)
    assert replayed(game, steps).match == game.match


@pytest.mark.parametrize(
    ("kind", "marks", "grade"),
    [
        ("points", [3, 4], Grade.DISGUISE),
        ("points", [], Grade.MISTAKE),
        ("simple", [], Grade.BLUNDER),
        ("points", [0], Grade.BLUNDER),
    ],
)
def test_a_kicker_is_a_disguise_only_where_there_is_betting(kind, marks, grade):
    game = to_the_draw(sit(hands=("Ks Kd 2h 3h 9d", LOW, MIDDLE), kind=kind, opponents=2))
    decision = game.play(Swap(marks=marks))[0].decision
    assert (decision.grade, decision.unit, decision.loss > 0) == (
        grade,
        "win" if kind == "simple" else "table",
        True,
    )


def test_an_illegal_wish_changes_nothing():
    game = sit()
    before = game.match
    for event in (Swap(), Bet(Verb.CALL), Bet(Verb.DRAW)):
        with pytest.raises(Illegal):
            game.play(event)
    assert (game.match, game.match.actor) == (before, game.seat)


@pytest.mark.parametrize(("level", "opponents"), [(Level.HARD, 1), (Level.NORMAL, 1), (Level.EASY, 3)])
def test_following_the_strategy_card_is_never_a_miss(level, opponents):
    grades = []
    for seed in range(4):
        game = sit(seed, level=level, opponents=opponents)
        while not game.over:
            if game.match.actor is None:
                game.play(Next())
            elif (view := game.view).play.phase != Phase.DRAW:
                game.play(Bet(view.options().stay.verb))
            else:
                keep = cards_for(view.rules, goal_at_the_draw(view.play)).short.read(view.cards).keeps[0]
                grades.append(game.play(Swap(marks=marks_for(view.cards, keep)))[0].decision.grade)
    assert len(grades) > 10
    assert all(grade.right for grade in grades)


@pytest.mark.parametrize(
    ("amount", "words"),
    [("", "missing"), ("ten", "whole number"), ("3", "from 4 to 100"), ("101", "from 4 to 100")],
)
def test_a_bet_of_no_legal_size_is_refused_and_does_not_stop_a_fold(amount, words):
    game = sit(kind="no-limit")
    with pytest.raises(Illegal, match=words):
        game.play(Bet(Verb.RAISE, amount))
    assert game.play(Bet(Verb.FOLD, amount))[0].move.verb == Verb.FOLD


def test_going_all_in_for_the_blinds_with_a_good_hand_is_the_right_idea_at_the_wrong_size():
    game = sit(hands=(LOW, MIDDLE, "As Ad 2h 3h 9d", "Kc Qd 7c 5h 2s"), kind="no-limit", stack=200)
    decision = game.play(Bet(Verb.RAISE, "200"))[0].decision
    assert (decision.grade, decision.unit, slip_made(decision).key) == (Grade.MISTAKE, "blinds", "bet-size")
    assert game.decided[0].cost == 2 * decision.loss


def test_a_missed_draw_is_tried_again_at_its_table():
    game = to_the_draw(sit(hands=("Ks Kd 2h 3h 9d", LOW, MIDDLE), opponents=2))
    play = game.view.play
    game.play(Swap(marks=[0]))
    assert [each.question.moment.play for each in costliest(game.decided) if each.action.keep] == [play]


def as_against_normal(game):
    if game.match.actor is None or game.view.play.phase == Phase.DRAW:
        return follow_the_hint(game)
    return betting(advise(game.view, Company.all_at(Level.NORMAL, game.names), shipped_solution()).best)


def calling(game):
    if game.match.actor is None:
        return Next()
    if (view := game.view).play.phase == Phase.DRAW:
        return Swap(marks=marks_for(view.cards, planned_keep(view)))
    return betting(view.options().stay)


def on_the_ladder(rung, learner, seed=1):
    game, steps = sit(seed, rung=rung), []
    while not game.over:
        steps += game.play(learner(game))
    assert replayed(game, steps).result == game.result
    return game


@pytest.mark.parametrize("rung", range(1, len(RUNGS) + 1))
def test_a_rung_is_climbed_by_the_hint_and_not_by_calling(rung):
    assert [on_the_ladder(rung, learner).result.climbed for learner in (follow_the_hint, calling)] == [
        rung,
        0,
    ]


@pytest.mark.parametrize("rung", [number for number, rung in enumerate(RUNGS, 1) if rung.adjusts_to])
def test_one_who_never_adjusts_is_never_marked_wrong_and_never_climbs(rung):
    game = on_the_ladder(rung, as_against_normal)
    assert all(each.judged.decision.right for each in game.decided)
    assert (game.result.climbed, game.climb.adjusted, game.climb.chances >= 2) == (0, 0, True)


def test_points_do_not_decide_a_rung():
    results = [on_the_ladder(len(RUNGS), follow_the_hint, seed).result for seed in range(4)]
    assert {result.climbed for result in results} == {len(RUNGS)}
    assert {result.place for result in results} == {1, 2}


def test_standing_pat_on_a_pair_disguises_nothing_once_all_in():
    game = sit(hands=(LOW, "Ks Kd 2h 3h 9d"), kind="no-limit", level="station", opponents=1)
    game.play(Bet(Verb.RAISE, "100"))
    assert not game.play(Swap())[0].decision.grade.right


@pytest.mark.parametrize(("line", "is_excused"), [("bc", True), ("kbc", False), ("kk", False)])
@pytest.mark.parametrize("cards", ["Js Td 8c 6h 2d", "Js Jd 8c 6h 2d"])
def test_standing_pat_on_little_is_a_bluff_only_after_a_bet_of_ones_own(line, is_excused, cards):
    view = at(2, line, cards)
    decision = graded_move(view, draw(view.cards), view.cards, None, hinted=False, seconds=None).decision
    assert (decision.grade == Grade.DISGUISE, decision.right) == (is_excused, is_excused)
