from random import Random

import numpy as np
import pytest

from engine.cards import from_codes
from engine.errors import Illegal
from engine.goals import WinGoal
from engine.odds import odds
from engine.rules import JAPANESE, STANDARD, Wild
from engine.win import pot_shares
from tests.engine.simulation import model_errors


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
    def pat(hand, rules):
        return next(each.value for each in odds(from_codes(hand), rules, WinGoal()) if len(each.keep) == 5)

    assert pat("9s 9d Ac Kh 3d", STANDARD) > pat("9s 9d 5c 4h 3d", STANDARD)
    assert pat("9s 9d Ac Kh 3d", JAPANESE) == pat("9s 9d 5c 4h 3d", JAPANESE)


@pytest.mark.parametrize("opponents", [0, 8])
def test_the_number_of_opponents_is_checked(opponents):
    with pytest.raises(Illegal, match="1 to 7"):
        WinGoal(opponents)


@pytest.mark.parametrize("deal", ["Ah Ad Ac Kh 7s", "9h 9d 9c Ah 7s", "5h 5d 5c Ah Ks"])
def test_a_kicker_is_no_help_to_three_of_a_kind_which_nobody_else_can_hold(deal):
    assert odds(from_codes(deal), STANDARD, WinGoal())[0].keep == from_codes(deal)[:3]
