"""How often each kind of figure that the coach states comes true, against the real computer players."""

from collections import defaultdict

import numpy as np

from data.shipped.solution import shipped_solution
from engine.cards.card import shuffled
from engine.cards.ranking import strength
from engine.cards.rules import STANDARD
from engine.players.arena import play_out
from engine.players.choice import Choice
from engine.players.level import Level
from engine.players.roster import ComputerPlayer
from engine.solver.spots import find_spot
from engine.table.hand import Hand, draw
from engine.table.play import Phase
from engine.table.stakes import POINT_ROUNDS
from lessons.coach.weighing import planned_keep, weigh

_BANDS = 5


def forecasts(level, seats, hands, rng, rules=STANDARD, stakes=POINT_ROUNDS, stack=100):
    """By kind of figure, (stated chance, outcome) at each of the learner's turns. It bets as Normal does."""
    found, deck = defaultdict(list), rules.wild.deck
    learner, opponent = (ComputerPlayer(each, shipped_solution) for each in (Level.NORMAL, level))
    for number in range(hands):
        me = number % seats
        hand = Hand.deal(rules, stakes, (stack,) * seats, shuffled(deck, rng), shuffled(deck, rng))
        while (place := hand.play.actor) is not None:
            view = hand.view(place)
            if place == me and hand.play.phase != Phase.DRAW:
                facts = weigh(view, [level] * seats, find_spot(view, shipped_solution()))
                for kind, stated, outcome in _tried(hand, facts, opponent, rng):
                    found[kind].append((stated, outcome))
            hand = hand.apply((learner if place == me else opponent)(view, rng).action)
    return {kind: np.array(rows) for kind, rows in found.items()}


def _tried(hand, facts, opponent, rng):
    me, options = hand.play.actor, hand.view(hand.play.actor).options()
    stayed = _played_on(hand, options.stay, opponent, rng)
    yield "wins", facts.chance, _share_won(stayed, me)
    if len(hand.play.betting.waiting) > 1 and not (facts.mix and options.to_call):
        own_turns = [
            turn for turn in stayed.play.turns[len(hand.play.turns) :]
            if turn.position == me and turn.before.phase == hand.play.phase
        ]  # fmt: skip
        yield "bets", facts.bet_into, len(own_turns) > 1
    if not options.why_no_bet:
        bet = _played_on(hand, facts.bet, opponent, rng)
        yield "folds", facts.unopposed, bet.play.live == (me,)
        if bet.play.live != (me,):
            yield "wins when called", facts.when_called, _share_won(bet, me)


def _played_on(hand, action, opponent, rng):
    """The player to act makes this move and then calls. The others play this round out, and bet no more."""
    me, now = hand.play.actor, hand.play.phase

    def player(view, rng):
        if view.position != me and view.play.phase in (now, Phase.DRAW):
            return opponent(view, rng)
        return Choice(draw(planned_keep(view)) if view.play.phase == Phase.DRAW else view.options().stay, "")

    return play_out(hand.apply(action), [player] * len(hand.cards), rng)


def _share_won(ended, me):
    if ended.play.phase == Phase.DEAD:
        return 0
    strengths = {place: strength(ended.cards[place], ended.rules) for place in ended.play.live}
    winners = [place for place in strengths if strengths[place] == max(strengths.values())]
    return (me in winners) / len(winners)


def gaps(found, enough):
    """By kind of figure and fifth of the scale: how far the outcomes were from what was stated."""
    return {
        (kind, band): float(np.diff(within.mean(axis=0))[0])
        for kind, rows in found.items()
        for band in range(_BANDS)
        if len(within := rows[(rows[:, 0] * _BANDS).astype(int).clip(0, _BANDS - 1) == band]) >= enough
    }
