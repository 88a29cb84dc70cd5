from itertools import pairwise
from random import Random

import pytest

from engine.cards.card import shuffled
from engine.cards.rules import STANDARD
from engine.errors import Illegal
from engine.players.responses import price_of_calling
from engine.table.betting import Action, Verb
from engine.table.lines import continued, line_of, played
from engine.table.match import Match
from engine.table.play import Play
from engine.table.sizes import HALF_THE_POT, THE_POT, bet_of, sensible_bet
from engine.table.stakes import blind_positions
from tests.support.big_bets import (
    BIG_BETS,
    any_move,
    hands_agreed_with_pokerkit,
    hands_with_side_pots,
    random_hand,
)

each_game = pytest.mark.parametrize("stakes", BIG_BETS.values(), ids=BIG_BETS)
LIMIT, POT_LIMIT, NO_LIMIT = (BIG_BETS[name] for name in ("limit", "pot-limit", "no-limit"))


@each_game
def test_random_hands_go_as_pokerkit_plays_them(stakes):
    """`make bench` plays 5,000."""
    assert hands_agreed_with_pokerkit(stakes, 150, Random(1)) > 140


@each_game
def test_no_chip_is_made_or_lost(stakes):
    """`make bench` plays 100,000."""
    assert hands_with_side_pots(stakes, 300, Random(1)) > 150


@each_game
def test_a_line_replays_the_hand_with_its_sizes(stakes):
    rng = Random(1)
    for _ in range(40):
        stacks, hand = random_hand(stakes, rng)
        while (place := hand.play.actor) is not None:
            assert hand.play.starting_stacks == stacks
            hand = hand.apply(any_move(hand.view(place), rng))
        assert continued(Play.start(stacks, stakes), line_of(hand.play)) == hand.play


@pytest.mark.parametrize(("line", "least", "most"), [("", 4, 7), ("b(7)", 12, 24), ("b(7)ffc33", 2, 15)])
def test_a_pot_limit_raise_is_at_most_the_pot_after_calling(line, least, most):
    play = played(4, line, POT_LIMIT)
    options = play.betting.options()
    assert (options.least, options.most, bet_of(play, THE_POT).amount) == (least, most, most)
    with pytest.raises(Illegal, match="too much"):
        play.apply(Action(options.verbs[-1], most + 1))


def test_heads_up_the_dealer_posts_the_small_blind_and_acts_first_and_then_last():
    start = played(2, "", NO_LIMIT)
    assert (start.betting.bets, start.actor, played(2, "ck33", NO_LIMIT).actor) == ((2, 1), 1, 0)


def test_limit_with_blinds_stops_at_four_bets():
    assert played(3, "bb", LIMIT).betting.options().least == 8
    assert played(3, "bbb", LIMIT).betting.options().verbs == (Verb.FOLD, Verb.CALL)


def test_a_bet_that_leaves_almost_nothing_goes_all_in_but_never_past_what_can_be_called():
    play = continued(Play.start((100, 40), NO_LIMIT), "b(15)c33")
    assert [sensible_bet(play, share).amount for share in (HALF_THE_POT, 0.7, THE_POT)] == [15, 25, 25]


def test_the_price_of_a_call_leaves_out_what_a_short_stack_cannot_win():
    play = continued(Play.start((100, 10, 100), NO_LIMIT), "b(50)c")
    assert price_of_calling(play) == 8 / 30


def test_blinds_double_every_five_hands_and_nobody_posts_the_big_one_twice_running():
    rng, went_heads_up = Random(1), 0
    for _ in range(30):
        match, bigs = Match.start(STANDARD, NO_LIMIT, 4, 20, 50, blinds_rise=True), []
        while not match.over:
            match = match.deal(shuffled(range(52), rng), shuffled(range(52), rng))
            assert match.hand.play.stakes.blinds[1] == 2 * 2 ** (match.played // 5)
            bigs.append(match.seats[blind_positions(len(match.seats))[1]])
            went_heads_up += len(match.seats) == 2
            while match.actor is not None:
                view = match.hand.view(match.hand.play.actor)
                gives_up = view.play.betting.waiting and rng.random() < 0.7
                match = match.apply(view.options().give_up if gives_up else any_move(view, rng))
            assert sum(match.scores) == 200
        assert all(first != second for first, second in pairwise(bigs))
    assert went_heads_up > 30
