from random import Random

import pytest

from engine.cards.rules import STANDARD, Wild
from lessons.coach import betting_spots
from lessons.coach.betting_spots import BETTING_SPOTS, betting_spot
from lessons.modes.betting import THEMES as BETTING_THEMES
from lessons.modes.focus import pattern_focus
from lessons.modes.quiz import THEMES
from lessons.modes.registry import MODES
from lessons.questions import catalogue
from lessons.questions.catalogue import CATALOGUE
from lessons.questions.rankings import DRILLS, drill_question
from lessons.questions.table_rules import RULES_OF_THE_TABLE, TABLE_RULES
from lessons.questions.topics import LEVELS
from lessons.stored.drills import StartDrill
from tests.engine.table.test_match import CHECK, KINGS, LOW, bet, deal, played

# These are in people's records. Add to the list, and never change or drop one.
STORED_KEYS = """
kicker nothing pair-or-flush pair-or-straight gutshot flush-draw open-straight flush-or-straight two-pair
trips break-made made wild-card
spot-high_card spot-one_pair spot-two_pair spot-three_of_a_kind spot-straight spot-flush spot-full_house
spot-four_of_a_kind spot-straight_flush spot-royal_flush spot-five_of_a_kind
ranking-order neighbours same-category wheel wrap flush-beats-straight last-kicker lower-pair ties house-ties
five-of-a-kind bug
outs pot-odds opening facing-open betting-after facing-bet read-the-draw your-move
poker-words table-rules turn openers draw-limit least-raise all-in uncalled rank-order
blinds call-price bet-size holdem
"""


def test_the_stored_keys_stay_as_they_are():
    assert sorted(CATALOGUE) == sorted(STORED_KEYS.split())
    assert len(CATALOGUE) == len(catalogue._PATTERNS)


@pytest.mark.parametrize("order", [BETTING_SPOTS, BETTING_SPOTS[::-1]], ids=["listed", "reversed"])
def test_a_bet_is_filed_by_its_moment_and_not_by_the_order_of_a_list(order, monkeypatch):
    monkeypatch.setattr(betting_spots, "BETTING_SPOTS", order)
    drawn = CHECK, CHECK, "pat", "pat"
    moments = {
        "opening": (),
        "facing-open": (bet(10),),
        "betting-after": drawn,
        "facing-bet": (*drawn, bet(20)),
    }
    for key, actions in moments.items():
        hand = played(deal(LOW, KINGS), *actions)
        assert betting_spot(hand.view(hand.play.actor)).key == key


@pytest.mark.parametrize("pattern", CATALOGUE.values(), ids=CATALOGUE)
def test_a_patterns_drill_can_ask_for_it(pattern):
    page, start = pattern.drill
    assert page in MODES
    if isinstance(start, StartDrill):
        rng, rules = Random(1), STANDARD.with_wild(Wild.JOKER)
        assert any(
            drill_question(start.drill, start.level, rules, rng).pattern == pattern.key for _ in range(200)
        )
    elif start.pattern:
        asked = {question.pattern for question in pattern_focus(start.pattern, Random(1)).questions}
        assert asked <= set(RULES_OF_THE_TABLE) if pattern.key == TABLE_RULES else pattern.key in asked
    else:
        assert start.theme in {"quiz": THEMES, "betting": BETTING_THEMES}[page]


@pytest.mark.parametrize("drill", DRILLS)
def test_a_drill_has_questions_of_its_own_kind_at_every_level(drill):
    assert {drill_question(drill, level, STANDARD, Random(1)).kind for level in LEVELS} == {drill}
