"""Learners who come back to Today day after day, on a clock that the test sets."""

from collections import defaultdict
from datetime import timedelta
from random import Random
from unittest.mock import patch

from data.shipped.solution import shipped_solution
from data.store.history import mastery_of, today_items
from data.store.sittings import Sitting
from lessons.modes.today import Today, new_today
from lessons.progress.strength import State
from lessons.stored.events import Next, Start
from lessons.stored.today import Purpose
from tests.support import a_guess, answering, right_answer
from tests.support.learners import NOW


class Guesser:
    def knows(self, item, day, rng):
        return False


class Forgetful:
    """Being told an idea, or shown a miss, teaches it with a known chance. Then it fades.

    Half of what is known goes in a half-life, which each recall on a later day multiplies.
    """

    def __init__(self, pace=0.7, first_half_life=3.0, growth=3.0):
        self.pace, self.first_half_life, self.growth = pace, first_half_life, growth
        self.half_lives, self.last_days = defaultdict(float), defaultdict(int)

    def knows(self, item, day, rng):
        key = item.about
        half_life, rested = self.half_lives[key], day - self.last_days[key]
        recalls = half_life > 0 and rng.random() < 0.5 ** (rested / half_life)
        self.last_days[key] = day
        if recalls:
            self.half_lives[key] *= self.growth if rested else 1
            return True
        learns = rng.random() < self.pace
        self.half_lives[key] = max(self.first_half_life, half_life / 2) if learns else 0
        return learns and item.purpose in (Purpose.NEW, Purpose.REMINDER)


def do_today(record, learner, day, rng):
    """Through the store, as the page does it."""
    now = NOW + timedelta(days=day)
    with patch("time.time", lambda: now.timestamp()):
        sitting = Sitting.load(record, Today).act(
            Start(), lambda _: new_today(today_items(record, now, rng, shipped_solution), rng)
        )
        while not (game := sitting.game).over:
            question = game.question
            response = (
                right_answer(question) if learner.knows(game.item, day, rng) else a_guess(question, rng)
            )
            sitting = sitting.act(answering(question, response), None).act(Next(), None)
    return game


def solid_by_day(record, learner, seed, days):
    """The share of the map that is solid after each day. It stops once all is."""
    rng, shares = Random(seed), []
    while len(shares) < days and 1 not in shares:
        do_today(record, learner, len(shares), rng)
        mastery = mastery_of(record)
        shares.append(len(mastery.having(State.SOLID)) / len(mastery.path))
    return shares
