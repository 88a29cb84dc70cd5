from engine.cards.card import from_codes
from engine.cards.rules import STANDARD
from lessons.questions.picks import explained
from lessons.stored.questions import Option, OrderQuestion
from lessons.stored.values import CardCodes, RulesCode

HANDS = ("8s 8d 8c 8h 2d", "Ks Kd Kc Qh Qd", "Ts Td Tc 3h 3d", "5s 5d 4c 4h 9d")
QUESTION = OrderQuestion(
    pattern="order",
    rules=RulesCode.of(STANDARD),
    prompt="Pick the hands from best to worst",
    options=tuple(Option(label="", stands_for="", cards=CardCodes.of(from_codes(hand))) for hand in HANDS),
    answer=(0, 1, 2, 3),
    reason="Every step.",
)


def test_a_wrong_order_is_told_by_the_two_hands_that_were_confused():
    assert explained(QUESTION, (1, 2, 0, 3)) == (
        "You put a full house of kings over queens above four 8s. Four of a kind beats a full house."
    )


def test_a_right_order_gets_the_whole_reason():
    assert explained(QUESTION, QUESTION.answer) == "Every step."
