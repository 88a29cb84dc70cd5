"""Simulated learners at the table, who obey one source of advice."""

from collections import Counter
from random import Random

from data.shipped.solution import shipped_solution
from engine.cards.card import from_codes
from engine.cards.rules import STANDARD
from engine.players.lookahead import usual_moves
from engine.table.hand import View
from engine.table.lines import played
from engine.table.match import Match
from engine.table.play import Phase
from engine.table.stakes import POINT_ROUNDS
from lessons.coach.book import chart_line
from lessons.coach.weighing import planned_keep
from lessons.modes.match import TableGame
from lessons.modes.match_setup import new_match
from lessons.stored.events import Hint, Swap
from lessons.stored.match import Bet, StartMatch
from lessons.stored.settings import Settings
from tests.support import marks_for

STACKS = (3, 8, 12, 17, 30, 44, 70, 100, 100, 100, 160)


def betting(action):
    return Bet(action.verb, str(action.amount))


def at(seats, line, cards, stakes=POINT_ROUNDS):
    play = played(seats, line, stakes)
    return View(STANDARD, play, play.actor, from_codes(cards))


def one_hand(seats, level, rng, rules=STANDARD, kind="points", stacks=STACKS, forced="blinds"):
    """A match of one hand, from any seat and with stacks of any depth."""
    start = StartMatch(kind=kind, level=level, opponents=seats - 1, length=1, forced=forced)
    game = TableGame(new_match(start, Settings().with_rules(rules), rng), shipped_solution)
    scores = tuple(rng.choices(stacks, k=seats))
    game.match = Match(rules, game.match.stakes, 1, scores, dealer=rng.randrange(seats))
    game._deal(game.setup.first, "first")
    game.play(Hint())  # Whoever is before the learner acts.
    return game


class FollowsTheHint:
    """At the draw it may go by any keep that a hint has named in this hand."""

    def __init__(self, rng):
        self.rng, self.keeps, self.said = rng, [], []

    def __call__(self, game):
        view, advice = game.view, game.advice()
        if view.play.phase == Phase.DRAW:
            keep = self.rng.choice([*self.keeps, advice.best.keep if advice else planned_keep(view)])
            return Swap(marks=marks_for(view.cards, keep))
        self.said.append(advice.question.reason)
        if view.play.phase == Phase.BEFORE:
            self.keeps.append(planned_keep(view))
        return betting(advice.best)


class FollowsTheChart(FollowsTheHint):
    """And the hint, where the chart is silent."""

    def __call__(self, game):
        line = game.view.play.phase != Phase.DRAW and chart_line(game.view)
        return (
            betting(next(each for each in usual_moves(game.view.play) if each.verb == line.verb))
            if line
            else super().__call__(game)
        )


def obeying(learner, hands, seats, levels, seed=1, **table):
    """Counts of the grades that it is shown, and of the hints that call a toss-up."""
    rng, counts = Random(seed), Counter()
    for number in range(hands):
        game, player = one_hand(seats, levels[number % len(levels)], rng, **table), learner(rng)
        while game.match.actor is not None:
            game.play(player(game))
        counts.update("right" if each.judged.decision.right else "missed" for each in game.decided)
        counts.update("toss-up" if "either is fine" in reason else "one move" for reason in player.said)
    return counts


def moments(seats, level, hands, **table):
    """Each betting turn of a learner who moves at random, with the advice on it."""
    rng = Random(seats)
    for _ in range(hands):
        game = one_hand(seats, level, rng, stacks=(100, 100, 100, 30), **table)
        while game.match.actor is not None:
            if game.view.play.phase == Phase.DRAW:
                game.play(FollowsTheHint(rng)(game))
                continue
            yield game.view, game.advice(), game.company
            options = game.view.options()
            game.play(betting(rng.choice([options.stay, options.stay, options.bet])))
