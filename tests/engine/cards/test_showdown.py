import pytest
from hypothesis import given

from engine.cards.notation import parse_hands
from engine.cards.rules import RULE_SETS, STANDARD, Ties, Wild
from engine.cards.showdown import showdown
from engine.errors import Illegal
from tests.support import cases
from tests.support.generated import dealt


@pytest.mark.parametrize("case", cases("compare"), ids=lambda case: case["why"])
def test_known_showdowns(case):
    rules = RULE_SETS[case["rules"]].with_wild(Wild(case["wild"]))
    assert list(showdown(parse_hands(case["hands"], rules), rules).winners) == case["winners"]


@pytest.mark.parametrize(
    ("hands", "rule_set", "words"),
    [
        ("2s 4s 7s 9s Js | 9h Td Jc Qc Kc", "standard", "A flush beats a straight."),
        ("As Ad 9c 5h 3d | Ah Ac 9d 5s 2c", "standard", "third kicker decides: a 3 beats a 2"),
        ("Ks Kd 9c 9h 3d | Kh Kc 8d 8s Ac", "standard", "lower pair decides: 9s beat 8s"),
        ("6s 5d 4c 3h 2d | Ah 5c 4d 3s 2c", "standard", "the ace plays low"),
        ("As Ad 4c 3h 2d | Ah Ac Kd Qs Jc", "japanese", "spades beat hearts"),
        ("As Ad 9c 5h 3d | Ah Ac 9d 5s 3c", "classic", "the pot is split"),
    ],
)
def test_the_reason_names_what_decided(hands, rule_set, words):
    assert words in showdown(parse_hands(hands), RULE_SETS[rule_set]).reason


@given(dealt(hands=2))
def test_seats_do_not_matter_and_suits_settle_every_natural_tie(game):
    rules, first, second = game
    result = showdown([first, second], rules)
    assert {1 - seat for seat in showdown([second, first], rules).winners} == set(result.winners)
    assert set(result.deciding) <= {*first, *second}
    if rules.wild == Wild.NONE and rules.ties != Ties.KICKERS_THEN_SPLIT:
        assert len(result.winners) == 1


def test_a_card_in_two_hands_is_named():
    with pytest.raises(Illegal, match="A♠"):
        showdown(parse_hands("As Ad 9c 5h 3d | As Ac 9d 5s 3c"), STANDARD)
