from random import Random

import numpy as np
import pytest

from engine.cards.card import from_codes
from engine.cards.rules import JAPANESE, STANDARD, Wild
from engine.errors import Illegal
from engine.odds.goals import WinGoal
from engine.odds.keep_odds import odds
from engine.odds.opponents import pot_shares, strength_order
from engine.odds.shapes import shapes
from tests.engine.simulation import model_errors
from tests.support import cases


@pytest.mark.parametrize("rules", [STANDARD, STANDARD.with_wild(Wild.JOKER)], ids=lambda rules: rules.label)
def test_the_estimate_is_close_to_real_deals(rules):
    assert model_errors(rules, 1, deals=10, trials=3000, rng=Random(1)).mean() < 0.015


def test_a_split_counts_as_its_share():
    # Against two opponents who each hold the weak or the strong hand half the time.
    assert pot_shares(np.array([0.5, 0.5]), 2) == pytest.approx([1 / 4 / 3, 1 / 4 + 1 / 2 / 2 + 1 / 4 / 3])


def test_more_opponents_mean_fewer_wins():
    chances = [odds(from_codes("Ks Kd 9c 5h 3d"), STANDARD, WinGoal(count))[0].value for count in range(1, 8)]
    assert chances == sorted(set(chances), reverse=True)


def test_kickers_count_only_where_the_rules_say():
    def places(rules):
        hands = map(from_codes, ("9s 9d Ac Kh 3d", "9s 9d 5c 4h 3d"))
        return [strength_order(rules)[shapes(rules.wild).final_of(hand)] for hand in hands]

    assert places(STANDARD)[0] > places(STANDARD)[1]
    assert places(JAPANESE)[0] == places(JAPANESE)[1]


def test_the_chance_against_one_opponent_is_within_a_point_of_400_000_real_deals():
    errors = []
    for case in cases("win"):
        stated = {
            frozenset(each.keep): each.value for each in odds(from_codes(case["hand"]), STANDARD, WinGoal())
        }
        errors += [abs(stated[frozenset(from_codes(keep))] - real) for keep, real in case["keeps"].items()]
    assert np.mean(errors) <= 0.003 and max(errors) <= 0.01


@pytest.mark.parametrize("opponents", [0, 8])
def test_the_number_of_opponents_is_checked(opponents):
    with pytest.raises(Illegal, match="1 to 7"):
        WinGoal(opponents)


@pytest.mark.parametrize("deal", ["Ah Ad Ac Kh 7s", "9h 9d 9c Ah 7s", "5h 5d 5c Ah Ks"])
def test_a_kicker_is_no_help_to_three_of_a_kind_which_nobody_else_can_hold(deal):
    assert odds(from_codes(deal), STANDARD, WinGoal())[0].keep == from_codes(deal)[:3]
