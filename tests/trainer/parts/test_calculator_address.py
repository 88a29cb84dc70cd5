from random import Random

import pytest

from data.shipped.scorings import shipped_scorings
from engine.cards.card import from_codes
from engine.cards.rules import CLASSIC, JAPANESE, Wild
from engine.errors import PokerError
from engine.odds.goals import POINTS, PointsGoal, WinGoal
from engine.odds.scoring import DEFAULT_SCORING, ScoreRow, Scoring
from lessons.grading.verdicts import grade_keep
from lessons.questions.rankings import DRILLS, drill_question
from lessons.stored.scorings import MAX_ROWS, with_points
from lessons.stored.settings import Aim, Settings
from trainer.parts.calculator_address import in_full, read_query, verdict_query
from trainer.parts.verdicts import question_link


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


LONGEST = Scoring('“All” & "more"', tuple(ScoreRow(points, wilds=points % 5) for points in range(MAX_ROWS)))
OTHERS = [
    Settings().with_rules(JAPANESE).with_own_scoring(LONGEST),
    *(Settings().with_rules(CLASSIC).with_scoring(scoring) for scoring in shipped_scorings().values()),
]


@pytest.mark.parametrize("sender", OTHERS)
@pytest.mark.parametrize("old", [{}, {"hands": "x"}, {"wild": "bug"}, {"rules": "japanese"}])
def test_a_full_address_asks_everyone_what_it_asked_its_sender(sender, old):
    full = in_full(old, sender)
    assert read_query(full, Settings()) == read_query(old, sender)
    assert in_full(full, Settings()) == full


def test_the_menus_address_sorts_for_the_aim_and_a_link_does_not():
    def order(query, aim):
        settings = Settings(chosen_aim=aim)
        return read_query(in_full(query, settings), settings).order

    assert [order({}, aim) for aim in (Aim.PEOPLE, Aim.SCORES)] == ["table", "points"]
    assert order({"hand": "Ah Kd 9s 5c 3d"}, Aim.PEOPLE) == "points"


def test_a_bad_address_keeps_its_cards_and_takes_the_readers_settings():
    cards = {"hand": "As Kd 9c 5h 3d"}
    assert in_full(cards | {"rules": "x", "opponents": "9"}, OTHERS[0]) == in_full(cards, OTHERS[0])


def test_no_link_leaves_anything_to_the_readers_settings():
    deal = from_codes("As Kd 9c 5h 3d")
    queries = [verdict_query(grade_keep(deal, deal, CLASSIC, goal)) for goal in (POINTS, WinGoal(2))]
    queries += [
        question_link(drill_question(drill, 1, CLASSIC, Random(1)))["event"]["query"] for drill in DRILLS
    ]
    for query in queries:
        assert read_query(query, OTHERS[0]) == read_query(query, Settings())
