from itertools import pairwise
from math import comb
from random import Random

import numpy as np
import pytest
from engine.players.normal import normal

from engine.cards.card import from_codes, shuffled, without
from engine.cards.ranking import Category
from engine.cards.rules import STANDARD, Wild
from engine.errors import Illegal
from engine.players.charts import THEIR_DRAWS, Rung, after_line, opening_bar
from engine.players.level import Level
from engine.players.lookahead import futures
from engine.players.outlook import endings_of
from engine.table.betting import Verb
from engine.table.hand import Hand, draw
from engine.table.lines import line_of, next_moves, played
from engine.table.play import Phase
from engine.table.stakes import POINT_ROUNDS


def test_a_line_replays_the_hand_that_it_was_written_from():
    rng = Random(1)
    for seats in (2, 4, 8) * 20:
        play = played(seats, "")
        while moves := next_moves(play):
            play = play.apply(rng.choice(list(moves.values())))
        assert played(seats, line_of(play)) == play


@pytest.mark.parametrize("line", ["x", "c", "kkk", "bfk", "bc6", "bbbb"])
def test_a_line_that_cannot_be_played_is_refused_at_its_step(line):
    with pytest.raises(Illegal, match=f"Step {len(line)} "):
        played(2, line)


@pytest.mark.parametrize(
    ("cards", "kept"), [("Ks Kd 9c 5h 3d", 2), ("8s 8d 8c Qh 3d", 3), ("Qs 9d 7c 4h 2d", 1)]
)
def test_the_walk_predicts_what_an_open_earns_in_real_hands(cards, kept):
    """The player opens, calls any raise, and afterwards plays as Normal does."""
    own, rng, gains = from_codes(cards), Random(1), []
    for _ in range(1200):
        rest = shuffled(without(range(52), own), rng)
        deck = (
            tuple(card for turn in zip(own, rest[:5], rest[5:10], strict=True) for card in turn) + rest[10:]
        )
        hand = Hand.deal(STANDARD, POINT_ROUNDS, (100,) * 3, deck, ())
        hand = hand.apply(hand.view(0).options().bet)
        while (place := hand.play.actor) is not None:
            action = normal(hand.view(place), rng).action
            if place == 0 and hand.play.phase == Phase.BEFORE:
                action = hand.view(0).options().stay
            hand = hand.apply(draw(own[:kept]) if place == 0 and hand.play.phase == Phase.DRAW else action)
        gains.append(hand.stacks[0] - 95)
    opening = futures(played(3, ""), STANDARD, (Level.NORMAL,) * 3)[Verb.OPEN]
    calling_down = opening.gain + sum(moves[Verb.CALL].gain for moves in opening.choices)
    predicted = endings_of(own, own[:kept], STANDARD) @ calling_down
    assert predicted == pytest.approx(np.mean(gains), abs=1 + 3 * np.std(gains) / len(gains) ** 0.5)


def test_the_opening_bars_follow_from_the_published_counts_of_hands():
    no_pair, each_pair = 1_302_540 / comb(52, 5), 1_098_240 / 13 / comb(52, 5)
    for seats in range(2, 9):
        for position in range(seats):
            needed, behind = 20 / (20 + 5 * seats), seats - 1 - position
            rank = next(r for r in range(2, 15) if (no_pair + (r - 1.5) * each_pair) ** behind >= needed)
            assert opening_bar(Wild.NONE, seats, position) == Rung(Category.ONE_PAIR, rank)


@pytest.mark.parametrize("wild", [Wild.NONE, Wild.DEUCES])
def test_later_seats_open_with_less_and_a_raise_takes_more_than_a_call(wild):
    assert all(early >= late for early, late in pairwise(opening_bar(wild, 8, seat) for seat in range(8)))
    lines = [after_line(STANDARD.with_wild(wild), 4, count) for count in THEIR_DRAWS]
    assert all(call.category >= Category.ONE_PAIR and call <= raise_ for _, (call, raise_) in lines)
    assert lines[-1].replies.call.category >= Category.STRAIGHT  # Against a pat hand.
