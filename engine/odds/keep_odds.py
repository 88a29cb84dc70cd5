"""Exact odds for every keep of a deal. Nothing here samples."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from engine.caching import built_once
from engine.cards.card import Cards
from engine.cards.ranking import Category, made
from engine.cards.rules import STANDARD, Rules, Wild
from engine.odds.goals import POINTS, Goal
from engine.odds.keeps import WITHOUT_DISCARDS, draw_counts, keep_cards, keep_number, legal_keeps
from engine.odds.shapes import Floats, Ints, shapes


@dataclass(frozen=True)
class KeepOdds:
    keep: Cards
    draws: int
    counts: tuple[int, ...]
    """The number of draws that end in each `Category`. They add up to `draws`."""
    improve: float
    """The chance of a higher category than the deal's."""
    value: float
    """The keep's worth under the goal: expected points, the chance to win, or pots."""

    def chance(self, category: Category) -> float:
        return self.counts[category] / self.draws

    def at_least(self, category: Category) -> float:
        return sum(self.counts[category:]) / self.draws


def odds(deal: Cards, rules: Rules = STANDARD, goal: Goal = POINTS) -> list[KeepOdds]:
    """Returns the odds of every legal keep, best first. Keeps of equal worth have exactly equal values.

    >>> from engine import parse_hand, to_codes
    >>> best = odds(parse_hand("Ah Jh 8h 4h 2c"))[0]
    >>> to_codes(best.keep), best.counts[Category.FLUSH], best.draws
    ('Ah Jh 8h 4h', 9, 47)
    """
    rules.check_hand(deal)
    counts = keep_counts(deal, rules.wild).astype(np.int64).tolist()
    values = keep_values(deal, rules, goal).tolist()
    held = made(deal, rules.wild).category
    found = []
    for number in legal_keeps(deal, rules):
        row = tuple(counts[number])
        draws, better = sum(row), sum(row[held + 1 :])
        found.append(KeepOdds(keep_cards(deal, number), draws, row, better / draws, values[number]))
    return sorted(found, key=_merit, reverse=True)


def _merit(of: KeepOdds) -> tuple[float, int, list[int]]:
    """Returns a sort key for a keep: its value, then how many cards it holds, then how high they are."""
    return of.value, len(of.keep), sorted(of.keep, reverse=True)


def keep_counts(deal: Cards, wild: Wild) -> Floats:
    """Counts the draws that end in each category (columns) for each of the deal's 32 keeps (rows)."""
    return WITHOUT_DISCARDS @ category_totals(wild).take(shapes(wild).of_subsets(deal), axis=0)


def keep_values(deal: Cards, rules: Rules, goal: Goal) -> Floats:
    """Returns the mean value under the goal of each of the 32 keeps, legal or not, by keep number."""
    subsets = np.array(shapes(rules.wild).of_subsets(deal))[:, None]
    return goal.worths(rules).of_keeps(np.array([deal]), subsets)[:, 0]


def keep_means(deal: Cards, wild: Wild, totals: Floats) -> Floats:
    """Returns, for each of the 32 keeps (rows), the mean value of the hands that it can draw to.

    `totals` is what `Shapes.totals` makes of the value of each five-card hand. Given `Shapes.group_totals`
    instead, it returns the chance of ending in each group (columns).
    """
    sums = WITHOUT_DISCARDS @ totals.take(shapes(wild).of_subsets(deal), axis=0)
    return (sums.T / draw_counts(wild)).T  # Divides each keep's row, be it one column or many.


def final_chances(deal: Cards, keep: Cards, wild: Wild) -> Floats:
    """Returns the chance that a draw to this keep ends as each kind of hand in `Shapes.finals`."""
    table, number = shapes(wild), keep_number(deal, keep)
    weights = np.bincount(table.of_subsets(deal), WITHOUT_DISCARDS[number], table.count).astype(float)
    return table.spread(weights, len(keep)).round() / float(draw_counts(wild)[number])


def expected_categories(deals: Ints, keeps: Ints, wild: Wild) -> Floats:
    """Returns how many of the deals are expected to end in each category, if they draw to these keeps.

    `deals` is an (n, 5) array of cards, and `keeps` holds the number of the keep made from each.
    """
    table = shapes(wild)
    signed = WITHOUT_DISCARDS[keeps] / draw_counts(wild)[keeps, None]
    on_shapes = np.bincount(table.of_many_subsets(deals).T.ravel(), signed.ravel(), table.count)
    return on_shapes @ category_totals(wild)


def outs(deal: Cards, keep: Cards, wild: Wild = Wild.NONE) -> dict[Category, Cards]:
    """Returns the cards that lift a one-card draw above the deal's category, by category, best first."""
    held = made(deal, wild).category
    found = defaultdict(list)
    for card in reversed(wild.deck):
        if card not in deal and (category := made((*keep, card), wild).category) > held:
            found[category].append(card)
    return {category: tuple(found[category]) for category in sorted(found, reverse=True)}


@built_once
def category_totals(wild: Wild) -> Floats:
    table = shapes(wild)
    return np.column_stack([table.totals(table.categories == each) for each in Category])
