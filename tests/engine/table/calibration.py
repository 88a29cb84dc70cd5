"""How often the hint's chance of winning comes true."""

import numpy as np

from engine.cards import shuffled
from engine.players.arena import play_out
from engine.players.choice import Choice
from engine.players.reading import rivals
from engine.ranking import strength
from engine.table.hand import Hand
from engine.table.play import POINT_ROUNDS, Phase


def forecasts(estimate, learner, opponent, seats, hands, rules, rng):
    """(estimate, share won) at each of the learner's betting turns, if all then checked or called down."""
    found = []
    for number in range(hands):
        me, deck = number % seats, rules.wild.deck
        players = [learner if place == me else opponent for place in range(seats)]
        passive = [_calling(player) for player in players]
        hand = Hand.deal(rules, POINT_ROUNDS, (100,) * seats, shuffled(deck, rng), shuffled(deck, rng))
        while (place := hand.play.actor) is not None:
            view = hand.view(place)
            if place == me and hand.play.phase != Phase.DRAW:
                cards = play_out(hand, passive, rng).cards
                strengths = [strength(cards[each], rules) for each in (me, *rivals(view))]
                found.append(
                    (estimate(view), (strengths[0] == max(strengths)) / strengths.count(max(strengths)))
                )
            hand = hand.apply(players[place](view, rng).action)
    return np.array(found)


def _calling(player):
    return lambda view, rng: (
        player(view, rng) if view.play.phase == Phase.DRAW else Choice(view.options().stay, "")
    )


def gaps(found, enough):
    """By tenth of the estimate: how far the outcomes were from it."""
    tenths = (found[:, 0] * 10).astype(int).clip(0, 9)
    rows = {tenth: found[tenths == tenth] for tenth in range(10)}
    return {
        tenth: float(np.diff(each.mean(axis=0))[0]) for tenth, each in rows.items() if len(each) >= enough
    }
