import pytest

from data.shipped.scorings import find_scoring, shipped_scorings
from engine.rules import Wild
from lessons.stored.scorings import StoredScoring
from lessons.stored.settings import Settings
from lessons.stored.values import from_data
from tests.support import through_json


@pytest.mark.parametrize("scoring", shipped_scorings().values(), ids=shipped_scorings())
def test_scorings_survive_being_stored(scoring):
    assert from_data(through_json(StoredScoring.of(scoring)), StoredScoring).value == scoring


def test_a_scoring_brings_its_wild_cards_and_takes_them_away():
    deuces = Settings().with_scoring(find_scoring("deuces-wild"))
    assert (deuces.rules.value.wild, deuces.with_scoring(find_scoring("default")).rules.value.wild) == (
        Wild.DEUCES,
        Wild.NONE,
    )
