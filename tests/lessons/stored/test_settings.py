from itertools import product

import pytest
from msgspec import structs

from data.shipped.scorings import shipped_scorings
from engine.cards.rules import STANDARD, Wild
from engine.errors import Illegal
from engine.odds.scoring import DEFAULT_SCORING
from lessons.stored.scorings import with_points
from lessons.stored.settings import MAX_OWN_SCORINGS, Settings
from lessons.stored.values import from_data
from tests.support import through_json


def scoring(name, points):
    return with_points(DEFAULT_SCORING, [points] * len(DEFAULT_SCORING.rows), name)


def names(settings):
    return [each.name for each in settings.own_scorings]


def test_own_scorings_are_kept_side_by_side_and_none_takes_anothers_place():
    settings = Settings()
    for each in (scoring("Club", 1), scoring("Home", 2), scoring("Club", 3), scoring("Home", 2)):
        settings = settings.with_own_scoring(each)
    assert (names(settings), settings.scoring.name) == (["Home", "Club (2)", "Club"], "Home")
    assert [each.value.rows[0].points for each in settings.own_scorings] == [2, 3, 1]
    assert from_data(through_json(settings), Settings) == settings


def test_removing_the_scoring_in_use_brings_back_the_usual_one():
    settings = Settings().with_own_scoring(scoring("Club", 1)).with_own_scoring(scoring("Home", 2))
    rest = settings.without_own_scoring(settings.scoring)
    assert (names(rest), rest.scoring.value) == (["Club"], DEFAULT_SCORING)


def test_one_scoring_too_many_is_refused_and_none_is_dropped():
    settings = Settings()
    for points in range(1, MAX_OWN_SCORINGS + 1):
        settings = settings.with_own_scoring(scoring("Mine", points))
    with pytest.raises(Illegal, match="Remove one first"):
        settings.with_own_scoring(scoring("One more", 1))
    assert len(set(names(settings))) == MAX_OWN_SCORINGS


@pytest.mark.parametrize("wild", Wild)
def test_the_learners_wild_cards_come_back_after_any_tour_of_the_scorings(wild):
    start = Settings().with_rules(STANDARD.with_wild(wild))
    for first, second in product(shipped_scorings().values(), repeat=2):
        toured = start.with_scoring(first).with_scoring(second)
        assert second.fits(toured.rules.value.wild)
        assert toured.with_scoring(DEFAULT_SCORING) == start


def test_anothers_scorings_are_gained_once_and_change_no_choice():
    own = structs.replace(Settings().with_own_scoring(scoring("Club", 1)), four_colours=True)
    other = Settings().with_own_scoring(scoring("Club", 2)).with_own_scoring(scoring("Home", 3))
    merged = own.with_belongings_of(other)
    assert names(merged) == ["Club", "Home", "Club (2)"]
    assert (merged.scoring, merged.four_colours) == (own.scoring, True)
    assert merged.with_belongings_of(other) == merged


def test_the_own_scoring_to_go_back_to_is_the_last_one_used():
    settings = Settings().with_own_scoring(scoring("Club", 1)).with_own_scoring(scoring("Home", 2))
    assert names(settings.with_scoring(scoring("Club", 1)).with_scoring(DEFAULT_SCORING)) == ["Club", "Home"]
