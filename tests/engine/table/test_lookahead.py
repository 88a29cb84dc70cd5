from itertools import pairwise
from math import comb
from random import Random

import numpy as np
import pytest

from data.shipped.solution import shipped_solution
from engine.cards.card import from_codes, shuffled, without
from engine.cards.ranking import Category
from engine.cards.rules import STANDARD, Wild
from engine.errors import Illegal
from engine.players.charts import THEIR_DRAWS, Rung, after_line, opening_bar, raising_bar
from engine.players.level import Level
from engine.players.lookahead import futures
from engine.players.outlook import endings_of
from engine.table.betting import Verb
from engine.table.hand import Hand, draw
from engine.table.lines import continued, line_of, next_moves, played
from engine.table.play import Phase, Play
from engine.table.stakes import POINT_ROUNDS
from lessons.coach.advising import seated
from tests.support.big_bets import BIG_BETS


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
    """The player opens, calls any raise, and afterwards obeys the hint."""
    own, rng, gains = from_codes(cards), Random(1), []
    players = seated(["hint", "normal", "normal"], shipped_solution)
    for _ in range(1200):
        rest = shuffled(without(range(52), own), rng)
        deck = (
            tuple(card for turn in zip(own, rest[:5], rest[5:10], strict=True) for card in turn) + rest[10:]
        )
        hand = Hand.deal(STANDARD, POINT_ROUNDS, (100,) * 3, deck, ())
        hand = hand.apply(hand.view(0).options().bet)
        while (place := hand.play.actor) is not None:
            is_called = place == 0 and hand.play.phase == Phase.BEFORE
            action = (
                hand.view(0).options().stay if is_called else players[place](hand.view(place), rng).action
            )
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


def test_the_chart_for_blinds_is_within_a_rank_of_a_published_guide():
    """The guide, for limit, raises first of six with aces, and on the button with 9s."""
    first, button = raising_bar(Wild.NONE, behind=5), raising_bar(Wild.NONE, behind=2)
    assert (first, button) == (Rung(Category.ONE_PAIR, 14), Rung(Category.ONE_PAIR, 10))


def test_the_walk_gives_a_short_stack_only_the_main_pot():
    play = continued(Play.start((100, 10, 100), BIG_BETS["no-limit"]), "b(50)c")
    calling = futures(play, STANDARD, (Level.CALLER,) * 3)[Verb.CALL]
    assert calling.gain[[0, -1]] == pytest.approx([-8, 22], abs=0.05)  # With the worst hand, and the best.
