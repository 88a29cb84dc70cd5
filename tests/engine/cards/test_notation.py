import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.cards.card import card_name, from_codes, symbols, to_codes
from engine.cards.notation import parse_hand
from engine.errors import PokerError
from tests.support import cases
from tests.support.generated import dealt


@pytest.mark.parametrize(
    "case", [case for case in cases("typing") if "cards" in case], ids=lambda case: case["typed"]
)
def test_cards_as_people_type_them(case):
    assert sorted(parse_hand(case["typed"])) == sorted(from_codes(case["cards"]))


@pytest.mark.parametrize(
    "case", [case for case in cases("typing") if "refused" in case], ids=lambda case: case["refused"]
)
def test_anything_else_is_refused(case):
    with pytest.raises(PokerError):
        parse_hand(case["typed"])


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("1s Kd 9c 5h 3d", "'1s' has a 1"),
        ("Ax Kd 9c 5h 3d", "'x' is no suit"),
        ("As As 9c 5h 3d", "ace of spades"),
        ("As Kd 9c 5h", "four cards"),
        ("Jk Kd 9c 5h 3d", "no joker"),
        ("As " * 1000, "too long"),
    ],
)
def test_a_refusal_names_the_token_and_the_cause(typed, words):
    with pytest.raises(PokerError, match=words):
        parse_hand(typed)


@given(dealt())
def test_every_form_that_we_write_reads_back(game):
    rules, hand = game
    forms = [to_codes(hand), to_codes(hand).replace(" ", ""), symbols(hand), ", ".join(map(card_name, hand))]
    assert [parse_hand(form, rules) for form in forms] == [hand] * len(forms)


@given(st.text("AKT10259shdc♠♡ ,🂡🂬０ofjkẞİ\x00", max_size=24))
def test_any_text_is_a_hand_or_a_refusal(text):
    with contextlib.suppress(PokerError):
        assert len(set(parse_hand(text))) == 5
