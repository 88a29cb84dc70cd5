from random import Random

import pytest

from engine.cards.ranking import Category, made
from engine.cards.rules import Wild
from lessons.questions.rankings import topic_question
from lessons.questions.topics import TOPICS_BY_KEY
from tests.support import EVERY_GAME


@pytest.mark.parametrize("wild", [Wild.NONE, Wild.DEUCES])
@pytest.mark.parametrize("key", ["last-kicker", "ties"])
def test_hands_that_a_kicker_or_a_suit_should_decide_are_of_one_category(key, wild):
    rng = Random(1)
    for _ in range(2000):
        first, second = TOPICS_BY_KEY[key].make(rng, wild)
        assert made(first, wild).category == made(second, wild).category


@pytest.mark.parametrize("wild", [Wild.NONE, Wild.DEUCES])
@pytest.mark.parametrize(
    ("key", "named"),
    [("flush-beats-straight", {Category.FLUSH, Category.STRAIGHT}), ("lower-pair", {Category.TWO_PAIR})],
)
def test_a_topic_deals_the_hands_that_it_names(key, named, wild):
    rng = Random(1)
    for _ in range(500):
        assert {made(hand, wild).category for hand in TOPICS_BY_KEY[key].make(rng, wild)} == named


@pytest.mark.parametrize("rules", EVERY_GAME, ids=lambda rules: rules.label)
def test_every_topic_has_a_question_for_each_of_its_drills(rules):
    rng = Random(1)
    for topic in TOPICS_BY_KEY.values():
        for drill in topic.drills:
            assert topic_question(topic, drill, rules, rng).pattern == topic.key
