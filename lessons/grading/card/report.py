"""What there is to tell about a strategy card: how often each line applies, and what the card gives up."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from threading import Lock
from typing import NamedTuple

import numpy as np

from engine.cards.card import Cards, rank_of
from engine.cards.rules import Rules
from engine.odds.goals import AgainstOpponents, Goal, PointsGoal
from engine.odds.keeps import keep_cards
from engine.odds.shapes import Flags, Floats, Ints
from engine.strategy.card import StrategyCard
from engine.strategy.pricing import Followed, follow, losses_of
from engine.strategy.words import word_notes
from lessons.grading.grades import NEGLIGIBLE, scale
from lessons.grading.keep_kinds import KeepKind, keep_kind

_DEALS_KEPT = 40
_SHOWN = 4
# Following a card on every deal takes about 25 MB, so only one thread does it at a time.
_ONE_AT_A_TIME = Lock()


class ExampleDeal(NamedTuple):
    deal: Cards
    keep: Cards


class LineReport(NamedTuple):
    chance: float
    """The chance that this is the first line of the card that a deal fits."""
    has_choice: bool
    """Whether some deal fits the line in more than one way."""
    examples: list[ExampleDeal]
    """Random deals that are played by this line. Where possible, its keep is the best on each."""
    overruled: list[Cards]
    """Random deals that fit this line, but are rightly played by an earlier one."""


class Flaw(NamedTuple):
    """The deals on which one line of a strategy card is a miss, and the best keep is of the same kind."""

    place: int
    example: ExampleDeal
    best: Cards
    chance: float
    loss: float
    """The mean loss on these deals."""


@dataclass(frozen=True)
class Report:
    value: float
    """The mean worth of a hand for a player who follows the card."""
    perfect: float
    """The mean worth of a hand under perfect play."""
    right: float
    """The chance that the card's keep is the best, or just as good."""
    lines: list[LineReport]
    exceptions: list[Flaw]
    """The card's costliest flaws, the worst first."""
    notes: str
    """The notes explain the card's terms."""

    @property
    def kept(self) -> float:
        return self.value / self.perfect if self.perfect else 1.0


class Difference(NamedTuple):
    """A case where the cards for points and for winning disagree, and each keep is a miss for the other.

    `deal` is an example, and `chance` is that of all such deals that are played by the same two lines.
    """

    deal: Cards
    for_points: Cards
    for_winning: Cards
    chance: float


@lru_cache(maxsize=32)
def report(card: StrategyCard, rules: Rules, goal: Goal) -> Report:
    """Plays every deal by a strategy card, and reports its worth, each line's use, and its worst flaws."""
    with _ONE_AT_A_TIME:
        followed = follow(card, rules, goal)
        losses = followed.losses
        right, best = losses <= NEGLIGIBLE * scale(rules, goal), losses == 0
        lines = [_line_report(followed, place, right, best) for place in range(len(card.lines))]
        exceptions = _exceptions(followed, ~right, rules)
        with_a_choice = (line for line, about in zip(card.lines, lines, strict=True) if about.has_choice)
        share_right, notes = float(followed.chances[right].sum()), word_notes(card, with_a_choice)
        perfect = float(followed.best_worths @ followed.chances)
        value = perfect - float(losses @ followed.chances)
        return Report(value, perfect, share_right, lines, exceptions, notes)


def _example(cards: Ints, keep: int) -> ExampleDeal:
    deal = tuple(cards.tolist())
    return ExampleDeal(tuple(sorted(deal, key=rank_of, reverse=True)), keep_cards(deal, keep))


def _some(chances: Floats, among: Flags, rng: Random) -> list[int]:
    """Returns the indexes of some different random deals flagged in `among`, each drawn by its chance."""
    deals = np.flatnonzero(among)
    if not len(deals):
        return []
    reached = chances[deals].cumsum()
    points = [rng.random() * reached[-1] for _ in range(_DEALS_KEPT)]
    return list(dict.fromkeys(deals[reached.searchsorted(points)].tolist()))


def _line_report(followed: Followed, place: int, right: Flags, best: Flags) -> LineReport:
    cards, chances, keeps = followed.cards, followed.chances, followed.keeps
    taken, rng = followed.places == place, Random(place)
    shown = _some(chances, taken & best, rng) or _some(chances, taken, rng)
    overruled = _some(chances, followed.fitting[place] & ~taken & right, rng)
    return LineReport(
        float(chances[taken].sum()),
        bool(followed.had_choice[taken].any()),
        [_example(cards[deal], keeps[deal]) for deal in shown],
        [_example(cards[deal], keeps[deal]).deal for deal in overruled],
    )


def _exceptions(followed: Followed, wrong: Flags, rules: Rules) -> list[Flaw]:
    """Returns the card's costliest flaws, the worst first, by their chance times their mean loss.

    A flaw is all the `wrong` deals that are played by one line and have the same kind of best keep.
    """
    losses = followed.losses

    def best_keep(deal: int) -> Cards:
        return keep_cards(tuple(followed.cards[deal].tolist()), followed.best_keeps[deal])

    groups: dict[tuple[int, KeepKind], list[int]] = defaultdict(list)
    for deal in np.flatnonzero(wrong).tolist():
        groups[int(followed.places[deal]), keep_kind(best_keep(deal), rules.wild)].append(deal)
    found = []
    for (place, _), alike in groups.items():
        chance = float(followed.chances[alike].sum())
        loss = float(losses[alike] @ followed.chances[alike]) / chance
        typical = alike[np.abs(losses[alike] - loss).argmin()]
        example = _example(followed.cards[typical], followed.keeps[typical])
        found.append(Flaw(place, example, best_keep(typical), chance, loss))
    return sorted(found, key=lambda each: -each.chance * each.loss)[:_SHOWN]


@lru_cache(maxsize=64)
def differences(
    points_card: StrategyCard, win_card: StrategyCard, rules: Rules, points: PointsGoal, win: AgainstOpponents
) -> tuple[float, list[Difference]]:
    """Compares the strategy card for points with the one for winning, on every deal.

    Returns the chance of a deal where each card's keep is a miss for the other goal, and the commonest cases.
    """
    with _ONE_AT_A_TIME:
        scoring, winning = follow(points_card, rules, points), follow(win_card, rules, win)
        clash = (
            (losses_of(winning.keeps, rules, points) > NEGLIGIBLE * scale(rules, points))
            & (losses_of(scoring.keeps, rules, win) > NEGLIGIBLE * scale(rules, win))
            & (scoring.keeps != winning.keeps)
        )
        pairs = scoring.places * len(win_card.lines) + winning.places
        chances = np.bincount(pairs[clash], scoring.chances[clash])
        found = []
        for pair in np.argsort(-chances, kind="stable")[: min(_SHOWN, np.count_nonzero(chances))].tolist():
            at = _some(scoring.chances, clash & (pairs == pair), Random(pair))[0]
            deal, for_points = _example(scoring.cards[at], scoring.keeps[at])
            for_winning = _example(scoring.cards[at], winning.keeps[at]).keep
            found.append(Difference(deal, for_points, for_winning, float(chances[pair])))
        return float(chances.sum()), found
