from random import Random

import pytest

from engine.cards import shuffled
from engine.errors import Illegal
from engine.ranking import strength
from engine.rules import CLASSIC
from engine.table.betting import Action, Verb
from engine.table.hand import Hand, draw
from engine.table.ledger import Ledger
from engine.table.play import Phase, Stakes
from engine.table.pots import Pot, build_pots
from tests.engine.table.referee import follow, referee
from tests.engine.table.test_match import CALL, CHECK, FOLD, bet, raise_to

PAT = Action(Verb.DRAW)


def table(*stacks, ante=0, blinds=None, openers=False):
    ledger = Ledger(Stakes(ante, blinds, None, openers))
    for name, stack in zip("ABCDEFGH", stacks, strict=False):
        ledger = ledger.join(name, stack)
    return ledger.deal()


def played(ledger, *actions):
    for action in actions:
        ledger = ledger.apply(action)
    return ledger


def stacks(ledger):
    return [seat.stack for seat in ledger.seats]


def random_bet(options, rng):
    verb = rng.choice([*options.verbs, options.stay.verb])
    return Action(verb, rng.choice([options.least, options.most, rng.randint(options.least, options.most)]))


def test_the_worked_hand_pot_by_pot():
    ledger, pots = table(200, 200, 200, 200, ante=5), []
    draws = [Action(Verb.DRAW, count) for count in (3, 1, 0)]
    for actions in (
        [],
        [bet(10), CALL, raise_to(30), FOLD, CALL, CALL],
        draws,
        [CHECK, bet(40), raise_to(120), FOLD, CALL],
    ):
        ledger = played(ledger, *actions)
        pots.append(ledger.play.pot)
    assert (pots, ledger.play.drawn) == ([20, 110, 110, 350], (3, 1, 0, None))
    assert [seat.net for seat in ledger.award((2,)).seats] == [-35, -155, 195, -5]


def test_the_odd_chip_goes_to_the_first_winner_left_of_the_dealer():
    assert Pot(35, (0, 1, 2)).shares([2, 1]) == {1: 18, 2: 17}


def test_folded_chips_make_no_pots_of_their_own():
    [pot] = build_pots([100, 1, 100, 2, 100], live=[0, 2, 4])
    assert pot.shares(pot.players) == {0: 101, 2: 101, 4: 101}


def test_a_short_all_in_wins_only_the_main_pot():
    ledger = played(table(20, 50, 50), bet(20), raise_to(50), CALL, PAT, PAT, PAT)
    with pytest.raises(Illegal, match="among the players"):
        ledger.award((0,)).award((0,))
    assert stacks(ledger.award((0,)).award((1, 2))) == [60, 30, 30]


def test_an_all_in_for_less_does_not_reopen_the_betting():
    ledger = played(table(100, 100, 25, 100), bet(20), CALL, raise_to(25))
    assert ledger.play.betting.options().bet == raise_to(45)
    for _ in "AB":
        ledger = ledger.apply(CALL)
        assert ledger.play.betting.options().verbs == (Verb.FOLD, Verb.CALL)


def test_all_in_is_legal_below_a_full_raise():
    ledger = played(table(100, 40), bet(30))
    with pytest.raises(Illegal, match="at least 40"):
        ledger.apply(raise_to(35))
    assert ledger.apply(raise_to(40)).play.betting.stacks == (70, 0)


def test_heads_up_with_one_all_in_both_draw_and_nobody_bets_again():
    ledger = played(table(100, 40), bet(60), CALL)
    assert (ledger.play.betting.stacks, ledger.play.pot) == ((60, 0), 80)
    assert played(ledger, PAT).play.actor == 1
    assert played(ledger, PAT, PAT).play.phase == Phase.SHOWDOWN


def test_no_chip_vanishes_when_everyone_in_the_top_side_pot_has_folded():
    assert build_pots([20, 50, 50], live=[0]) == [Pot(120, (0,))]
    ledger = played(table(20, 100, 100), bet(20), raise_to(50), CALL, PAT, PAT, PAT, FOLD)
    assert stacks(ledger.award((0,))) == [60, 50, 110]


def test_blinds_and_who_acts_first():
    three, two = table(100, 100, 100, blinds=(1, 2)).play, table(100, 100, blinds=(1, 2)).play
    assert (three.betting.bets, three.actor, two.betting.bets, two.actor) == ((1, 2, 0), 2, (2, 1), 1)
    assert two.apply(CALL).betting.options().bet == raise_to(4)


def test_a_dead_deal_carries_the_pot_past_someone_who_sits_out():
    dead = played(table(100, 100, 100, ante=5, openers=True), CHECK, CHECK, CHECK)
    again = dead.sit_out(0, True).deal()
    assert (dead.carried, again.play.pot, again.order) == (15, 25, (2, 1))
    assert stacks(played(again, bet(7), FOLD)) == [95, 90, 115]


def test_pokerkit_agrees_on_no_limit_turns_prices_and_side_pots():
    rng, side_pots = Random(1), 0
    for _ in range(400):
        chips = tuple(rng.randint(30, 300) for _ in range(rng.randint(2, 5)))
        hand = Hand.deal(
            CLASSIC, Stakes(*rng.choice([(5, None), (0, (2, 4))])), chips, shuffled(range(52), rng), ()
        )
        state = referee(hand, chips)
        while (place := hand.play.actor) is not None:
            if hand.play.phase == Phase.DRAW:
                action = draw(hand.cards[place][rng.randint(0, 3) :])
            else:
                options = hand.play.betting.options()
                action = random_bet(options, rng)
                action = options.stay if action.verb == Verb.FOLD and not options.to_call else action
            before, hand = hand, hand.apply(action)
            follow(state, before, action, hand)
        strengths = [strength(cards, CLASSIC) for cards in hand.cards]
        if len(set(strengths)) == len(strengths):
            winners = [(max(pot.players, key=strengths.__getitem__),) for pot in hand.play.pots]
            assert tuple(state.stacks) == hand.play.stacks_after(winners)
            side_pots += len(winners) > 1
    assert side_pots > 50
