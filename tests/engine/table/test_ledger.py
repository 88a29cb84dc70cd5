import contextlib
from random import Random

import pytest

from engine.cards.card import shuffled
from engine.cards.ranking import strength
from engine.cards.rules import CLASSIC
from engine.errors import Illegal
from engine.table.betting import Action, Verb
from engine.table.hand import Hand, draw
from engine.table.ledger import Ledger
from engine.table.play import Phase
from engine.table.pots import Pot, build_pots
from engine.table.settlement import transfers
from engine.table.stakes import Stakes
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


def blinds_in(ledger):
    return {
        ledger.seats[seat].name: bet
        for seat, bet in zip(ledger.order, ledger.play.betting.bets, strict=True)
        if bet
    }


def folded_out(ledger):
    while ledger.play:
        ledger = ledger.apply(FOLD)
    return ledger


def test_the_big_blind_moves_on_when_the_dealer_busts():
    ledger = played(table(50, 50, 2, blinds=(1, 2)), CALL, FOLD, PAT, PAT).award((1,))
    assert (stacks(ledger), blinds_in(ledger.deal())) == ([49, 53, 0], {"B": 1, "A": 2})


def test_the_big_blind_goes_round_whoever_comes_and_goes():
    rng, ledger = Random(1), table(900, 900, 900, blinds=(1, 2))
    for _ in range(600):
        last = max(blinds_in(ledger), key=blinds_in(ledger).get)
        ledger, anyone = folded_out(ledger), rng.choice(ledger.present)
        with contextlib.suppress(Illegal):
            change = rng.choice([ledger.leave(anyone), ledger.sit_out(anyone, rng.random() < 0.3), ledger])
            ledger = change if len(change.ready) > 1 else ledger
            if rng.random() < 0.4:
                ledger = ledger.join(
                    rng.choice("ABCDEFGHIJK".replace(last, "")), 900, rng.choice(ledger.present)
                )
        clockwise = [ledger.seats[seat] for seat in ledger.ring] * 2
        after_last = clockwise[[seat.name for seat in clockwise].index(last) + 1 :]
        announced, ledger = ledger.blinds, ledger.deal()
        assert announced == ledger.blinds
        assert [blinds_in(ledger)[ledger.seats[seat].name] for seat in announced] == [1, 2]
        assert (
            blinds_in(ledger)[next(each.name for each in after_last if each.stack and not each.sitting_out)]
            == 2
        )


def test_a_leaver_frees_a_seat_and_keeps_their_net_if_they_come_back():
    full = folded_out(table(*[100] * 8, ante=5))
    with pytest.raises(Illegal, match="full"):
        full.join("I", 100)
    ledger = full.leave(2).join("I", 50, after=1)
    assert "".join(ledger.seats[seat].name for seat in ledger.present) == "ABIDEFGH"
    back = ledger.leave(0).join("c", 40).seats[2]
    assert (back.name, back.stack, back.bought, back.net) == ("C", 40, 140, -5)


def fewest_transfers(nets):
    """By trying every taker for the first debt."""
    first, *rest = [net for net in nets if net] or [0]
    partners = [place for place, net in enumerate(rest) if net * first < 0]
    return min(
        (1 + fewest_transfers([*rest[:at], rest[at] + first, *rest[at + 1 :]]) for at in partners), default=0
    )


def test_settling_takes_the_fewest_transfers_and_leaves_everyone_even():
    rng = Random(1)
    for players in [*range(2, 9)] * 20 + [30]:
        nets = [rng.randint(-6, 6) for _ in range(players - 1)]
        nets.append(-sum(nets))
        made, left = transfers(nets), list(nets)
        for giver, taker, chips in made:
            assert nets[giver] < 0 < nets[taker] and chips > 0
            left[giver] += chips
            left[taker] -= chips
        assert not any(left)
        assert len(made) < players if players > 8 else len(made) == fewest_transfers(nets)
