import json
from collections import Counter
from itertools import product
from random import Random

import pytest

from data.shipped.solution import shipped_solution
from engine.cards import to_codes
from engine.errors import Illegal
from engine.players.reading import Level
from engine.table.betting import Verb
from engine.table.play import Phase
from lessons.grading.grades import Grade
from lessons.grading.verdicts import ranked_keeps
from lessons.modes.course.solved import bluff_shares, opening_shares
from lessons.modes.match import KINDS, LEARNER, TableGame, new_match, win_goal
from lessons.progress.matches import by_level
from lessons.questions.betting import move_question, reading_question
from lessons.stored.settings import Settings
from tests.engine.table.test_match import LOW, MIDDLE, stacked
from tests.support import marks_for


def sit(seed=1, hands=(), **choices):
    setup = new_match(choices, Settings(), Random(seed))
    if hands:
        setup["first"]["deck"] = to_codes(stacked(*hands)[0])
    return TableGame(setup, shipped_solution)


def follow_the_hint(game):
    if game.match.actor is None:
        return {"do": "next"}
    view, advice = game.view, game.advice()
    if view.play.phase != Phase.DRAW:
        return {"do": advice.best.verb}
    keep = advice.best.keep if advice else ranked_keeps(view.cards, view.rules, win_goal(view))[0].keep
    return {"do": "swap", "marks": marks_for(view.cards, keep)}


def to_the_draw(game):
    while game.view.play.phase != Phase.DRAW:
        game.play({"do": game.view.options().stay.verb})
    return game


@pytest.mark.parametrize(("kind", "level", "opponents"), list(product(KINDS, Level, (1, 3))))
def test_following_the_hint_is_never_a_miss_and_the_match_replays(kind, level, opponents):
    game, steps = sit(kind=kind, level=level, opponents=opponents), []
    while not game.over:
        steps += game.play(follow_the_hint(game))
    decisions = [step.decision for step in steps if step.decision]
    assert decisions
    assert all(decision.grade.right and not decision.loss for decision in decisions)
    stored = json.loads(json.dumps([game.setup, [step.move for step in steps]]))
    assert TableGame.replay(*stored).match == game.match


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
    decision = game.play({"do": "swap", "marks": marks})[0].decision
    assert (decision.grade, decision.goal, decision.loss > 0) == (grade, "win", True)


def test_the_coach_prices_a_bad_fold_and_says_why():
    game = sit(hands=("Ks Kd Kh 3h 9d", "As Ad Ac Qh Qd"), level="hard", opponents=1)
    game.play({"do": "open"})
    decision = game.play({"do": "fold"})[0].decision
    assert (decision.grade, decision.goal, decision.pattern) == (Grade.BLUNDER, "pot", "facing-open")
    assert decision.loss > 10
    reason = game.judgement(2).question.reason
    assert all(words in reason for words in ("was dealt", "You are ahead", "A call pays 10 to win 40"))


def test_with_more_players_the_coach_labels_its_estimate():
    assert sit(opponents=3).advice().question.reason.startswith("Estimate:")


def test_an_illegal_wish_changes_nothing():
    game = sit()
    before = game.match
    for wish in ("swap", Verb.CALL, Verb.DRAW):
        with pytest.raises(Illegal):
            game.play({"do": wish})
    assert (game.match, game.match.actor) == (before, LEARNER)


def test_betting_questions_have_clear_and_varied_answers():
    rng = Random(1)
    moves = [move_question(shipped_solution(), rng) for _ in range(60)]
    reads = [reading_question(shipped_solution(), rng) for _ in range(60)]
    for question in (*moves, *reads):
        shares = [option.share for option in question.options]
        assert (sum(shares), shares.index(max(shares))) == (pytest.approx(1), question.answer[0])
        assert sum(question.judge([place]).grade.right for place in range(len(shares))) == 1
    for questions, kinds in ((moves, 5), (reads, 4)):
        answers = Counter(question.options[question.answer[0]].label.split()[0] for question in questions)
        assert len(answers) >= kinds
        assert max(answers.values()) < 30


def test_the_course_tables_agree_with_what_the_lessons_say():
    opens, bluffs = opening_shares(shipped_solution()), bluff_shares(shipped_solution())
    assert opens["Two pair"][1] > 0.9 > opens["No pair, no good draw"][1]
    assert any(0.1 < share < 0.9 for shares in opens.values() for share in shares)
    assert all(0 < bluffs[count][1] < 0.5 for count in (1, 2, 3))


def test_results_by_level():
    won = {"level": "easy", "kind": "points", "opponents": 1, "hands": 10, "score": 130, "place": 1}
    simple = won | {"kind": "simple", "opponents": 3, "score": 1, "place": 3}
    assert by_level([won, simple]) == {Level.EASY: (2, 1, 0.75, 3.0)}


@pytest.mark.parametrize(
    ("cards", "wishes", "right"),
    [
        ("7s 5d 4c 3h Jc", ["check", "raise"], False),
        ("7s 5d 4c 3h Jc", ["check", "fold"], True),
        ("Qs Js Ts 8s 3s", ["check", "call"], False),
        ("Qs Js Ts 8s 3s", ["check", "raise"], True),
        ("Qs Js Ts 8s 3s", ["open"], True),
    ],
)
def test_the_estimate_weighs_bets_and_raises_too(cards, wishes, right):
    game = sit(hands=(cards, "9h 9d 9c 9s 2c", "Ah Ad Kc Ks 6c"), opponents=2)
    decision = [game.play({"do": wish})[0].decision for wish in wishes][-1]
    assert (decision.goal, decision.grade.right) == ("pot-estimate", right)


def test_a_missed_bet_is_explained_and_is_no_blunder_by_an_estimate():
    advice = sit(hands=("Ah Ad Ac 9s 9d", LOW, MIDDLE), opponents=2).advice()
    check = advice.question.judge([0])
    assert (check.choice, check.grade) == ("check", Grade.MISTAKE)
    assert check.loss > 0.2 * 15
    assert f"gains about {check.loss:.1f} points" in advice.question.reason
