from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

from data.shipped.deck import shipped_deck
from engine.cards.card import shuffled
from engine.decades.odds import census, ranked_decades_keeps
from engine.decades.player import cards_to_swap
from engine.decades.ranking import Combination, value_of
from engine.decades.round import MOST_FACE_OFFS, DecadesRound
from engine.errors import Illegal


def value(digits):
    return value_of(map(int, digits))


def test_the_ranking_from_worst_to_best():
    ladder = [
        "01357",
        "01359",
        "00579",
        "11235",
        "00119",
        "22001",
        "00079",
        "12334",
        "23459",
        "01234",
        "11199",
        "00009",
    ]
    assert [value(hand).combination for hand in ladder] == [0, 0, 1, 1, 2, 2, 3, 4, 4, 5, 6, 7]
    assert value("77777") == value("77772")
    assert all(value(low) < value(high) for low, high in pairwise(ladder))


def test_only_the_cards_that_make_the_combination_break_a_tie():
    assert value("55019") == value("55012") < value("66012")
    assert value("12349") == value("12344") < value("23450")
    assert value("11199") > value("88877")


def test_chances_match_dealing_out_every_draw():
    decades = [190 + card % 7 for card in range(26)]
    hand, stock = decades[:4] + decades[7:8], decades[4:7] + decades[8:]
    keeps = ranked_decades_keeps(hand, census(decades))
    assert {len(each.places) for each in keeps} == {2, 3, 4, 5}
    for each in keeps:
        kept = [hand[place] for place in each.places]
        counts = Counter(
            value_of([*kept, *drawn]).combination for drawn in combinations(stock, 5 - len(kept))
        )
        assert each.counts == tuple(counts[combination] for combination in Combination)


def test_the_computer_draws_far_better_than_standing_pat():
    rng, decades, lead = Random(1), [event.decade for event in shipped_deck()], 0
    for _ in range(400):
        round_ = DecadesRound.deal(decades, 2, shuffled(range(len(decades)), rng))
        round_ = round_.swap(cards_to_swap([decades[card] for card in round_.hands[0]], census(decades)))
        lead += (round_.value(0) > round_.value(1)) - (round_.value(0) < round_.value(1))
    assert lead > 50


def test_a_face_off_swaps_exactly_one_card():
    decades = [5, 5, 5, 5, 0, 0, 2, 2, 9, 9, 5, 7, 1, 1, 1, 1]
    level = DecadesRound.deal(decades, 2, tuple(range(16))).swap([]).swap([])
    assert (level.face_offs, level.winner) == (1, None)
    with pytest.raises(Illegal, match="exactly one"):
        level.swap([])
    assert level.swap([4]).swap([4]).winner == 0


def test_ten_players_who_always_tie_never_exhaust_the_deck_or_loop():
    round_ = DecadesRound.deal([200] * 80, 10, tuple(range(80)))
    while round_.actor is not None:
        round_ = round_.swap([0] if round_.face_offs else [0, 1, 2])
        held = [card for hand in round_.hands for card in hand]
        assert sorted({*held, *round_.stock, *round_.discards, *round_.extra}) == list(range(80))
        assert len(set(held)) == 50
    assert (round_.face_offs, round_.winner) == (MOST_FACE_OFFS, 0)
