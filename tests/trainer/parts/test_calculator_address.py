import pytest

from engine.cards import from_codes
from engine.errors import PokerError
from engine.goals import POINTS, PointsGoal, WinGoal
from engine.rules import CLASSIC, Wild
from engine.scoring import DEFAULT_SCORING
from lessons.grading.verdicts import grade_keep
from lessons.stored.scorings import with_points
from lessons.stored.settings import Settings
from trainer.parts.calculator_address import read_query, verdict_query


@pytest.mark.parametrize(
    "goal", [POINTS, PointsGoal(with_points(DEFAULT_SCORING, range(10, 0, -1))), WinGoal(3)]
)
def test_a_link_keeps_the_rules_and_goal_that_graded_the_keep(goal):
    deal, rules = from_codes("Jk Kd 9c 5h 3d"), CLASSIC.with_wild(Wild.BUG)
    query = verdict_query(grade_keep(deal, deal[:2], rules, goal))
    question = read_query(query, Settings())
    assert (question.deal(query), question.keep, question.rules) == (deal, deal[:2], rules)
    assert getattr(question, question.order) == goal


@pytest.mark.parametrize(
    "query",
    [{"rules": "x"}, {"opponents": "9"}, {"scoring": "[]"}, {"scoring": "data/scorings/deuces-wild.toml"}],
)
def test_a_bad_address_is_refused(query):
    with pytest.raises(PokerError):
        read_query(query, Settings())
