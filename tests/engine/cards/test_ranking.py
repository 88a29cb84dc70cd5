from collections import Counter
from itertools import chain, combinations, combinations_with_replacement, pairwise, permutations
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from phevaluator.evaluator import evaluate_cards

from engine.cards.card import JOKER, code, from_codes, shuffled
from engine.cards.names import short_name, showdown_call
from engine.cards.ranking import Category, arranged, made, strength
from engine.cards.rules import CLASSIC, STANDARD, Wild
from engine.errors import Illegal
from engine.odds.shapes import shapes
from tests.engine import oracle
from tests.support import cases
from tests.support.generated import dealt


@pytest.fixture(scope="module")
def every_hand():
    """Every five of the 53 cards. Those with the joker end in it."""
    return np.fromiter(chain.from_iterable(combinations(range(53), 5)), dtype=np.int8).reshape(-1, 5)


@pytest.mark.parametrize("case", cases("frequencies"), ids=lambda case: case["wild"])
def test_every_hand_of_the_deck_is_counted_in_its_category(case, every_hand):
    wild = Wild(case["wild"])
    hands = every_hand[every_hand[:, -1] < len(wild.deck)]
    counts = np.bincount(shapes(wild).categories[shapes(wild).finals_of(hands)])
    found = {Category(number).key: count for number, count in enumerate(counts) if count}
    assert found == {name: count for name, count in case["hands"].items() if count}


def test_7462_strengths_come_in_the_order_that_phevaluator_gives():
    hands = [tuple(4 * rank for rank in ranks) for ranks in combinations(range(13), 5)]
    for ranks in combinations_with_replacement(range(13), 5):
        if len(set(ranks)) > 1:
            hands.append(tuple(4 * rank + place % 4 for place, rank in enumerate(ranks)))
    hands.sort(key=lambda hand: strength(hand, CLASSIC), reverse=True)
    assert [evaluate_cards(*map(code, hand)) for hand in hands] == list(range(1, 7463))
    assert all(strength(high, CLASSIC) > strength(low, CLASSIC) for high, low in pairwise(hands))


@pytest.mark.parametrize("wild", [wild for wild in Wild if wild.cards])
def test_wild_cards_take_the_best_value_that_trying_everything_finds(wild):
    rng = Random(1)
    plain = [card for card in wild.deck if card not in wild.cards]
    for _ in range(1500):
        wilds = wild.cards[: rng.randint(1, len(wild.cards))]
        pool = rng.choice([plain, plain[::4], plain[-20:]])
        hand = (*wilds, *rng.sample(pool, 5 - len(wilds)))
        assert tuple(made(hand, wild)) == oracle.value(hand, wild), hand
        assert sorted(arranged(hand, wild)) == sorted(hand)


@given(dealt(), st.permutations(range(5)), st.permutations(range(4)))
def test_card_order_never_matters_and_suits_only_in_ties(game, order, suits):
    rules, hand = game
    assert strength(tuple(hand[place] for place in order), rules) == strength(hand, rules)
    swapped = tuple(card if card == JOKER else card - card % 4 + suits[card % 4] for card in hand)
    assert made(swapped, rules.wild) == made(hand, rules.wild)


@pytest.mark.parametrize(
    ("hand", "name", "call"),
    [
        ("Ks Kd 9c 5h 3d", "Pair of kings", "Pair of kings, 9 kicker"),
        ("3s 3d 7c 5h 2d", "Pair of 3s", "Pair of 3s, 7 high"),
        ("Ts Td 7c 7h 2d", "Two pair, 10s over 7s", "Two pair, 10s over 7s"),
        ("Ks As 2d 3c 4h", "High card (A)", "Ace high"),
        ("5s As 2d 3c 4h", "Straight, 5 high", "Straight, 5 high"),
    ],
)
def test_names_and_calls(hand, name, call):
    assert (short_name(from_codes(hand)), showdown_call(from_codes(hand))) == (name, call)


@pytest.mark.parametrize("hand", ["As As Kd Qd Jd", "As Kd Qd Jd", "Jk As Kd Qd Jd"])
def test_what_is_no_hand_of_this_deck_is_refused(hand):
    with pytest.raises(Illegal):
        strength(from_codes(hand), STANDARD)


def test_shuffles_repeat_with_a_seed_and_favour_no_order():
    assert shuffled(range(52), Random(7)) == shuffled(range(52), Random(7)) != shuffled(range(52), Random(8))
    rng = Random(1)
    seen = Counter(shuffled(range(4), rng) for _ in range(24_000))
    chi_square = sum((seen[order] - 1000) ** 2 / 1000 for order in permutations(range(4)))
    assert chi_square < 49.7  # The 99.9th percentile with 23 degrees of freedom.
