"""The games with blinds or bets of any size, and random play in them."""

from engine.cards.card import shuffled
from engine.cards.rules import CLASSIC
from engine.table.hand import Hand, draw
from engine.table.play import Phase
from engine.table.stakes import BetLimit, Stakes
from tests.engine.table.referee import follow, referee

BIG_BETS = {str(limit): Stakes.of(limit, blinds=(1, 2)) for limit in BetLimit} | {
    f"{limit} with an ante": Stakes.of(limit, ante=1) for limit in (BetLimit.POT, BetLimit.NONE)
}


def any_move(view, rng):
    if view.play.phase == Phase.DRAW:
        return draw(view.cards[: rng.randint(3, 5)])
    options = view.options()
    if options.why_no_bet or rng.random() < 0.6:
        return options.stay if rng.random() < 0.8 else options.give_up
    amounts = options.least, options.most, rng.randint(options.least, options.most)
    return options.bet._replace(amount=rng.choice(amounts))


def random_hand(stakes, rng, most_seats=8):
    stacks = tuple(rng.choices((1, 2, 3, 5, 8, 20, 21, 50, 120), k=rng.randint(2, most_seats)))
    return stacks, Hand.deal(CLASSIC, stakes, stacks, *(shuffled(range(52), rng) for _ in range(2)))


def hands_with_side_pots(stakes, hands, rng):
    """Plays random hands, and asserts after every move that no chip is made or lost."""
    found = 0
    for _ in range(hands):
        stacks, hand = random_hand(stakes, rng)
        while (place := hand.play.actor) is not None:
            assert sum(hand.play.betting.stacks) + hand.play.pot == sum(stacks)
            hand = hand.apply(any_move(hand.view(place), rng))
        assert sum(hand.stacks) == sum(stacks)
        # Nobody wins more from another than they had themselves.
        assert all(
            0 <= now <= sum(min(had, each) for each in stacks)
            for had, now in zip(stacks, hand.stacks, strict=True)
        )
        found += len(hand.pot_winners) > 1
    return found


def hands_agreed_with_pokerkit(stakes, hands, rng):
    """Asserts the same turns, calls and limits throughout. Returns how many hands' payouts were compared."""
    compared = 0
    for _ in range(hands):
        stacks = tuple(rng.choices((4, 8, 20, 21, 50, 120), k=rng.randint(2, 6)))
        hand = Hand.deal(CLASSIC, stakes, stacks, shuffled(range(52), rng), ())
        state = referee(hand, stacks)
        while (place := hand.play.actor) is not None:
            if hand.play.phase != Phase.DRAW:
                _assert_same_limits(hand.play, state)
            before, hand = hand, hand.apply(action := any_move(hand.view(place), rng))
            follow(state, before, action, hand)
        if all(len(winners) == 1 for winners in hand.pot_winners):  # It gives all odd chips to one winner.
            assert tuple(state.stacks) == hand.stacks
            compared += 1
    return compared


def _assert_same_limits(play, state):
    options = play.betting.options()
    # It is given no cap here. And it lets an all-in for less than the least bet reopen a checked round.
    is_capped = play.betting.fixed and play.betting.high >= 4 * play.betting.fixed
    is_under_a_bet = 0 < play.betting.high < play.betting.last_raise
    if not (is_capped or is_under_a_bet):
        assert state.can_complete_bet_or_raise_to() == (not options.why_no_bet), play.betting
    assert not is_capped or options.why_no_bet
    if not options.why_no_bet:
        theirs = (
            state.min_completion_betting_or_raising_to_amount,
            state.max_completion_betting_or_raising_to_amount,
        )
        assert theirs == (options.least, options.most), play.betting
