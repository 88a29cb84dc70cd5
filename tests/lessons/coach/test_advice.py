import pytest

from engine.table.betting import Verb
from lessons.grading.grades import Grade
from lessons.questions.marking import mark
from lessons.stored.match import Bet
from tests.engine.table.test_match import LOW, MIDDLE
from tests.lessons.modes.test_match import sit


def test_the_coach_prices_a_bad_fold_and_says_why():
    game = sit(hands=("Ks Kd Kh 3h 9d", "As Ad Ac Qh Qd"), level="hard", opponents=1)
    game.play(Bet(Verb.OPEN))
    decision = game.play(Bet(Verb.FOLD))[0].decision
    assert (decision.grade, decision.unit, decision.pattern) == (Grade.BLUNDER, "pot", "facing-open")
    assert decision.loss > 10
    reason = game.judgements[2].question.reason
    assert all(words in reason for words in ("was dealt", "You are ahead", "A call pays 10 to win 40"))


def test_with_more_players_the_coach_labels_its_estimate():
    assert sit(opponents=3).advice().question.reason.startswith("Estimate:")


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
    decision = [game.play(Bet(Verb(wish)))[0].decision for wish in wishes][-1]
    assert (decision.unit, decision.grade.right) == ("pot-estimate", right)


def test_a_missed_bet_is_explained_and_is_no_blunder_by_an_estimate():
    advice = sit(hands=("Ah Ad Ac 9h 9d", LOW, MIDDLE), opponents=2).advice()
    check = mark(advice.question, [0])
    assert (check.choice, check.grade) == ("check", Grade.MISTAKE)
    assert check.loss > 0.2 * 15
    assert f"gains about {check.loss:.1f} points" in advice.question.reason
