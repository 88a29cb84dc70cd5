"""A chance in a lesson: how it is counted, and what happens when the draw is really made."""

from random import Random
from typing import NamedTuple

from engine.cards.card import HAND_SIZE, Cards, without
from engine.cards.ranking import Category, made
from engine.cards.rules import STANDARD, Wild
from engine.odds.goals import POINTS
from engine.odds.keep_odds import KeepOdds
from lessons.grading.verdicts import odds_of

TRIES = 1000


def drawn_many_times(deal: Cards, keep: Cards, wild: Wild, rng: Random) -> list[Cards]:
    """Draws to the keep `TRIES` times, each from a fresh shuffle, and returns the final hands."""
    stock, count = without(wild.deck, deal), HAND_SIZE - len(keep)
    return [(*keep, *rng.sample(stock, count)) for _ in range(TRIES)]


class Trial(NamedTuple):
    hits: list[bool]
    """For each draw in turn, whether it hit: that is, made the wanted hand or better."""
    last_hit: Cards
    """The final hand of the last draw that hit; empty if none did."""


class Chance(NamedTuple):
    deal: Cards
    keep: Cards
    least: Category
    """The lowest hand that counts as a hit."""

    @property
    def odds(self) -> KeepOdds:
        return odds_of(self.keep, self.deal, STANDARD, POINTS)

    @property
    def ways(self) -> dict[Category, int]:
        """The number of possible draws that make each category, from `least` up. Zeros are left out."""
        counts = self.odds.counts
        return {each: counts[each] for each in Category if each >= self.least and counts[each]}

    @property
    def share(self) -> float:
        return self.odds.at_least(self.least)

    def tried(self, rng: Random) -> Trial:
        finals = drawn_many_times(self.deal, self.keep, STANDARD.wild, rng)
        hits = [made(final).category >= self.least for final in finals]
        good = [final for final, hit in zip(finals, hits, strict=True) if hit]
        return Trial(hits, good[-1] if good else ())
