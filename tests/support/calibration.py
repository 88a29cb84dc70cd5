"""How often the hint's chance of winning comes true."""

import numpy as np

from data.shipped.solution import shipped_solution
from engine.cards.card import shuffled
from engine.cards.ranking import strength
from engine.players.arena import play_out
from engine.players.choice import Choice
from engine.solver.spots import find_spot
from engine.table.hand import Hand, draw
from engine.table.play import POINT_ROUNDS, Phase
from lessons.coach.advising import seated
from lessons.coach.book import opening_line
from lessons.coach.weighing import planned_keep, weigh


def forecasts(level, seats, hands, rules, rng):
    """(stated chance, share won) at each turn where the hint states one. The learner bets as Normal does."""
    found, (learner, opponent) = [], seated(["normal", level], shipped_solution)
    for number in range(hands):
        me, deck = number % seats, rules.wild.deck
        players = [learner if place == me else opponent for place in range(seats)]
        hand = Hand.deal(rules, POINT_ROUNDS, (100,) * seats, shuffled(deck, rng), shuffled(deck, rng))
        while (place := hand.play.actor) is not None:
            view = hand.view(place)
            if place == me and hand.play.phase != Phase.DRAW and not opening_line(view):
                stated = weigh(view, [level] * seats, find_spot(view, shipped_solution())).chance
                found.append((stated, _share_won(hand, opponent, rng)))
            hand = hand.apply(players[place](view, rng).action)
    return np.array(found)


def _share_won(hand, opponent, rng):
    """By the player to act, who checks and calls. The others play this round out, and then bet no more."""
    me, now = hand.play.actor, hand.play.phase

    def player(view, rng):
        if view.position != me and view.play.phase in (now, Phase.DRAW):
            return opponent(view, rng)
        return Choice(draw(planned_keep(view)) if view.play.phase == Phase.DRAW else view.options().stay, "")

    ended = play_out(hand, [player] * len(hand.cards), rng)
    strengths = {place: strength(ended.cards[place], hand.rules) for place in ended.play.live}
    winners = [place for place in strengths if strengths[place] == max(strengths.values())]
    return (me in winners) / len(winners)


def gaps(found, enough):
    """By tenth of the estimate: how far the outcomes were from it."""
    tenths = (found[:, 0] * 10).astype(int).clip(0, 9)
    rows = {tenth: found[tenths == tenth] for tenth in range(10)}
    return {
        tenth: float(np.diff(each.mean(axis=0))[0]) for tenth, each in rows.items() if len(each) >= enough
    }
