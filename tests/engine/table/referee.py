"""pokerkit's state for a hand of five card draw, and a way to keep it in step with ours."""

import warnings

from pokerkit import Automation, BettingStructure, Deck, Mode, Opening, StandardHighHand, State, Street

from engine.cards.card import to_codes
from engine.table.betting import Verb

_AUTOMATIC = (
    Automation.ANTE_POSTING,
    Automation.BET_COLLECTION,
    Automation.BLIND_OR_STRADDLE_POSTING,
    Automation.HOLE_CARDS_SHOWING_OR_MUCKING,
    Automation.HAND_KILLING,
    Automation.CHIPS_PUSHING,
    Automation.CHIPS_PULLING,
    Automation.RUNOUT_COUNT_SELECTION,
)
_STRUCTURES = {
    "limit": BettingStructure.FIXED_LIMIT,
    "pot-limit": BettingStructure.POT_LIMIT,
    "no-limit": BettingStructure.NO_LIMIT,
}


def packed(cards):
    return to_codes(cards).replace(" ", "")


def referee(hand, stacks):
    stakes = hand.play.stakes
    sizes = stakes.fixed or (max(stakes.least_bet, *stakes.blinds or [1]), stakes.least_bet)
    streets = (
        Street(False, (False,) * 5, 0, False, Opening.POSITION, sizes[0], None),
        Street(False, (), 0, True, Opening.POSITION, sizes[1], None),
    )
    state = State(
        _AUTOMATIC,
        Deck.STANDARD,
        (StandardHighHand,),
        streets,
        _STRUCTURES[stakes.limit],
        True,
        stakes.ante,
        stakes.blinds or 0,
        0,
        stacks,
        len(stacks),
        mode=Mode.CASH_GAME,
    )
    for place, cards in enumerate(hand.dealt):
        state.deal_hole(packed(cards), place)
    return state


def follow(state, before, action, after):
    place = before.play.actor
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        if action.verb == Verb.DRAW:
            assert state.stand_patter_or_discarder_index == place
            state.stand_pat_or_discard(
                packed(card for card in before.cards[place] if card not in action.keep)
            )
            while state.can_deal_hole() and state.stand_patter_or_discarder_index is None:
                drawer = state.hole_dealee_index
                state.deal_hole(
                    packed(card for card in after.cards[drawer] if card not in after.dealt[drawer])
                )
            return
        assert (state.actor_index, state.checking_or_calling_amount) == (
            place,
            before.play.betting.options().to_call,
        )
        if action.verb in (Verb.OPEN, Verb.RAISE):
            state.complete_bet_or_raise_to(action.amount)
        elif action.verb == Verb.FOLD:
            state.fold()
        else:
            state.check_or_call()
