from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.cards.card import from_codes, shuffled
from engine.cards.rules import CLASSIC, STANDARD
from engine.errors import Illegal
from engine.odds.keeps import keep_cards, legal_keeps
from engine.table.betting import Action, Verb
from engine.table.hand import Hand, draw
from engine.table.match import Match
from engine.table.play import Phase
from engine.table.stakes import NO_BETTING, POINT_ROUNDS
from tests.engine.table.referee import follow, referee
from tests.support.generated import any_rules

JACKS = POINT_ROUNDS._replace(openers=True)
CHECK, CALL, FOLD = Action(Verb.CHECK), Action(Verb.CALL), Action(Verb.FOLD)
LOW, MIDDLE, KINGS = "2c 4d 6h 8s Tc", "3c 5d 7h 9s Jc", "Ks Kd 2h 3h 4s"


def random_action(hand, rng):
    view = hand.view(hand.play.actor)
    if hand.play.phase == Phase.DRAW:
        return draw(keep_cards(view.cards, rng.choice(legal_keeps(view.cards, view.rules))))
    return rng.choice([view.options().stay, *view.options().offered])


def stacked(*hands):
    dealt = tuple(card for cards in zip(*map(from_codes, hands), strict=True) for card in cards)
    return dealt + tuple(card for card in range(52) if card not in dealt), tuple(range(52))


def deal(*hands, stakes=POINT_ROUNDS, stacks=None, rules=STANDARD):
    return Hand.deal(rules, stakes, stacks or (100,) * len(hands), *stacked(*hands))


def played(game, *actions):
    for action in actions:
        hand = getattr(game, "hand", game)
        game = game.apply(draw(hand.cards[hand.play.actor]) if action == "pat" else action)
    return game


def bet(amount):
    return Action(Verb.OPEN, amount)


def raise_to(amount):
    return Action(Verb.RAISE, amount)


@settings(max_examples=300)
@given(
    any_rules,
    st.sampled_from([POINT_ROUNDS, JACKS, NO_BETTING]),
    st.lists(st.sampled_from([1, 4, 5, 7, 16, 33, 100]), min_size=2, max_size=8),
    st.integers(),
)
def test_random_play_conserves_points_and_cards_and_ends(rules, stakes, scores, seed):
    rng, deck = Random(seed), rules.wild.deck
    match = Match.start(rules, stakes, len(scores), 4)._replace(scores=tuple(scores))
    for _ in range(2000):
        if match.actor is None:
            if match.over:
                break
            match = match.deal(shuffled(deck, rng), shuffled(deck, rng))
        before = match.hand
        match = match.apply(action := random_action(before, rng))
        hand, place = match.hand, before.play.actor
        held = [card for live in hand.play.live for card in hand.cards[live]]
        assert sorted([*held, *hand.stock, *hand.muck]) == list(deck)
        if action.verb == Verb.DRAW:
            assert set(hand.cards[place]) & set(before.cards[place]) == set(action.keep)
        if stakes != NO_BETTING:
            assert min(hand.play.betting.stacks) >= 0
            assert sum(hand.play.betting.stacks) + hand.play.pot == sum(scores)
            assert match.actor is not None or sum(match.scores) + match.carried == sum(scores)
            assert len(hand.play.pots) == 1
    assert match.over
    assert match.carried == 0


def test_pokerkit_agrees_on_turns_prices_and_winnings():
    rng, compared = Random(1), 0
    for _ in range(150):
        stacks = (500,) * rng.randint(2, 4)
        hand = Hand.deal(CLASSIC, POINT_ROUNDS, stacks, shuffled(range(52), rng), ())
        state = referee(hand, stacks)
        while hand.play.actor is not None:
            before, hand = hand, hand.apply(action := random_action(hand, rng))
            follow(state, before, action, hand)
        assert not state.status
        if len(hand.winners) == 1:  # It gives all odd chips to one winner.
            compared += 1
            assert tuple(state.stacks) == hand.stacks
    assert compared > 140


def test_odd_points_go_clockwise_from_the_dealer():
    hand = played(
        deal(LOW, "As Ad Jc 8h 3d", "Ah Ac Jd 8d 3c", rules=CLASSIC),
        CHECK,
        CHECK,
        CHECK,
        *["pat"] * 3,
        CHECK,
        CHECK,
        CHECK,
    )
    assert hand.stacks == (95, 103, 102)


def test_bets_and_antes_are_capped_by_the_shortest_live_stack():
    hand = played(deal(LOW, MIDDLE, KINGS, stacks=(100, 100, 18)), bet(10))
    assert hand.view(1).options().bet == raise_to(13)
    hand = played(hand, raise_to(13), CALL)
    assert hand.view(0).options().verbs == (Verb.FOLD, Verb.CALL)
    assert played(hand, CALL, *["pat"] * 3).stacks == (82, 82, 54)
    assert deal(LOW, KINGS, stacks=(100, 3)).play.paid == (3, 3)


def test_each_player_raises_once_and_opening_is_not_that_raise():
    hand = played(deal(LOW, KINGS), bet(10), raise_to(20), raise_to(30))
    with pytest.raises(Illegal, match="one raise"):
        hand.apply(raise_to(40))


@pytest.mark.parametrize(
    ("action", "words"),
    [(CALL, "only check or open"), (FOLD, "can't fold"), (bet(15), "10 at most"), (draw(()), "can't draw")],
)
def test_an_illegal_action_is_refused_with_the_reason(action, words):
    with pytest.raises(Illegal, match=words):
        deal(LOW, KINGS).apply(action)


def test_a_dead_deal_carries_the_pot_and_moves_the_deal():
    match = Match.start(STANDARD, JACKS, 2, 1).deal(*stacked(LOW, MIDDLE))
    with pytest.raises(Illegal, match="pair of jacks"):
        match.apply(bet(10))
    dead = played(match, CHECK, CHECK)
    assert (dead.hand.play.phase, dead.over, dead.scores) == (Phase.DEAD, False, (95, 95))
    again = dead.deal(*stacked(KINGS, LOW))
    assert (again.hand.play.pot, again.dealer) == (20, 1 - match.dealer)
    assert played(again, bet(10), FOLD).scores == (90, 110)


def test_a_called_opener_shows_the_openers_even_after_folding():
    hand = played(deal(KINGS, LOW, stakes=JACKS), bet(10), CALL, "pat", "pat", CHECK, bet(20), FOLD)
    assert hand.openers == (0, from_codes("Ks Kd"))
    assert played(deal(KINGS, LOW, stakes=JACKS), bet(10), FOLD).openers is None


def test_the_last_bettor_shows_first_and_beaten_hands_stay_hidden():
    drawn = played(deal(KINGS, MIDDLE, LOW), CHECK, CHECK, CHECK, *["pat"] * 3)
    assert played(drawn, CHECK, bet(20), CALL, CALL).shown == (1, 0)
    assert played(drawn, CHECK, CHECK, CHECK).shown == (0,)


def test_an_empty_deck_is_refilled_without_the_drawers_own_discards():
    hand = Hand.deal(STANDARD, NO_BETTING, (0,) * 8, tuple(range(52)), tuple(range(52)))
    hand = played(hand, *[draw(())] * 8)
    assert len({card for cards in hand.cards for card in cards}) == 40
    assert all(not set(old) & set(new) for old, new in zip(hand.dealt, hand.cards, strict=True))
    assert set(hand.cards[2]) & {*hand.dealt[0], *hand.dealt[1]}
