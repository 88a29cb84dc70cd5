from itertools import product
from random import Random

import pytest
from msgspec import structs

from data.shipped.solution import shipped_solution
from engine.errors import Illegal
from engine.players.judging import goal_at_the_draw
from engine.players.level import Level
from engine.table.betting import Verb
from engine.table.play import Phase
from lessons.grading.card.shelf import cards_for
from lessons.grading.grades import Grade
from lessons.grading.verdicts import ranked_keeps
from lessons.modes.match import KINDS, TableGame
from lessons.modes.match_setup import new_match
from lessons.stored.events import Next, Swap
from lessons.stored.match import Bet, Dealt, StartMatch
from lessons.stored.settings import Settings
from lessons.stored.values import CardCodes, from_data
from tests.engine.table.test_match import LOW, MIDDLE, stacked
from tests.support import marks_for, replayed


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
        return Bet(advice.best.verb)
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


@pytest.mark.parametrize(("kind", "level", "opponents"), list(product(KINDS, Level, (1, 3))))
def test_following_the_hint_is_never_a_miss_and_the_match_replays(kind, level, opponents):
    game, steps = sit(kind=kind, level=level, opponents=opponents), []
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
        ("points", [], Grade.DISGUISE),
        ("simple", [], Grade.BLUNDER),
        ("points", [0], Grade.BLUNDER),
    ],
)
def test_a_kicker_or_a_pat_bluff_is_a_disguise_only_where_there_is_betting(kind, marks, grade):
    game = to_the_draw(sit(hands=("Ks Kd 2h 3h 9d", LOW, MIDDLE), kind=kind, opponents=2))
    decision = game.play(Swap(marks=marks))[0].decision
    assert (decision.grade, decision.unit, decision.loss > 0) == (grade, "win", True)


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
