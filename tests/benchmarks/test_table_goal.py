"""The goal for the table, set against what happens in matches."""

from itertools import product
from random import Random

import numpy as np
import pytest

from data.shipped.solution import shipped_solution
from engine.cards.card import shuffled
from engine.cards.rules import STANDARD, Wild
from engine.odds.goals import LAST_BET, PAYING_TO_DRAW, TABLE, WinGoal
from engine.odds.opponents import Field, worths_against
from engine.odds.shapes import shapes
from engine.players.arena import play_out
from engine.table.hand import Hand, draw
from engine.table.match import STARTING_POINTS
from engine.table.play import Phase
from engine.table.stakes import POINT_ROUNDS
from lessons.coach.advising import seated
from lessons.grading.card.shelf import cards_for
from tests.benchmarks.measure import each_of, on_target, report, sized, sizes

RANGES = (0.2, 0.25, 0.3, 0.35, 0.4, 0.5, 1.0)
LAST_BETS = (0.0, 0.125, 0.25, 0.375, 0.5)


def pots_that_were_bet(players, count):
    """Hands as they stand when the draw begins."""
    rng, stacks = Random(1), (STARTING_POINTS,) * len(players)
    while count:
        hand = Hand.deal(STANDARD, POINT_ROUNDS, stacks, *(shuffled(Wild.NONE.deck, rng) for _ in range(2)))
        while hand.play.phase == Phase.BEFORE:
            place = hand.play.actor
            hand = hand.apply(players[place](hand.view(place), rng).action)
        if hand.play.phase == Phase.DRAW and hand.play.contested:
            count -= 1
            yield hand


def won_from_here(hand, ended, place):
    return ended.stacks[place] - (STARTING_POINTS - hand.play.paid[place])


@pytest.mark.parametrize(
    "names", each_of(["hard hard", "hard hard hard hard", "normal normal normal normal"])
)
def test_the_two_constants_fit_what_final_hands_win(names):
    players, rng, table = seated(names.split(), shipped_solution), Random(2), shapes(Wild.NONE)
    finals, pots = [], []
    for hand in pots_that_were_bet(players, sized(15_000, 20)):
        if len(hand.play.live) == 2:
            ended = play_out(hand, players, rng)
            finals += [table.final_of(ended.cards[place]) for place in hand.play.live]
            pots += [won_from_here(hand, ended, place) / hand.play.pot for place in hand.play.live]

    def error(constants):
        values = worths_against(STANDARD.for_shared_tables, Field(1, *constants)).totals[table.first_final :]
        plain = table.totals(np.ones(len(values)))[table.first_final :]
        return float(np.sqrt(np.mean(((values / plain)[finals] - pots) ** 2)))

    errors = {constants: error(constants) for constants in product(RANGES, LAST_BETS)}
    best, ours = min(errors, key=errors.get), errors[PAYING_TO_DRAW, LAST_BET]
    report(names, f"best fit {best}: {errors[best]:.4f}; ours {ours:.4f}; any five cards {errors[1, 0]:.4f}")
    on_target(ours < errors[best] * 1.02)


@pytest.mark.parametrize(
    "names", each_of(["hard hard", "normal normal normal normal", "caller normal normal normal"])
)
@pytest.mark.parametrize("pots", sizes(bench=24_000, soak=60_000, tiny=20))
def test_the_card_for_the_table_wins_more_than_the_card_for_the_showdown(names, pots):
    """The first player draws by each card in turn, from the same deck. That seat goes round the table."""
    cards, gains, differing = [cards_for(STANDARD, goal).short for goal in (TABLE, WinGoal())], [], []
    seats = seated(names.split(), shipped_solution)

    def won(hand, players, place, keep):
        def by_the_card(view, rng):
            choice = players[place](view, rng)
            return choice._replace(action=draw(keep)) if view.play.phase == Phase.DRAW else choice

        table = [by_the_card if each == place else player for each, player in enumerate(players)]
        return won_from_here(hand, play_out(hand, table, Random(len(gains))), place)

    for place in range(len(seats)):
        players = seats[-place:] + seats[:-place] if place else seats
        for hand in pots_that_were_bet(players, pots // len(seats)):
            if place in hand.play.live:
                new, old = (card.read(hand.cards[place]).keeps[0] for card in cards)
                if new != old:
                    differing.append(won(hand, players, place, new) - won(hand, players, place, old))
                gains.append(differing[-1] if new != old else 0)
    for label, each in (("all its pots", gains), ("where the cards differ", differing or [0])):
        margin = 1.96 * np.std(each) / np.sqrt(len(each))
        report(f"{names}, {label}", f"{np.mean(each):+.2f} ± {margin:.2f} points, in {len(each):,}")
    on_target(np.mean(gains) > 0)
