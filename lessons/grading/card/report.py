"""What there is to tell about a card: how often each line applies, what it gives up, and where."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from threading import Lock
from typing import NamedTuple

import numpy as np

from engine.cards import Cards, rank_of
from engine.goals import Goal, PointsGoal, WinGoal, par
from engine.keeps import keep_cards
from engine.rules import Rules
from engine.shapes import Flags, Ints, shapes
from engine.strategy.card import StrategyCard
from engine.strategy.pricing import Followed, follow
from engine.strategy.words import word_notes
from lessons.grading.grades import NEGLIGIBLE
from lessons.grading.keep_kinds import KeepKind, keep_kind

_DEALS_KEPT = 40
_SHOWN = 4
# Every deal's worths take some 100 MB for a moment, so one card is looked at at a time.
_ONE_AT_A_TIME = Lock()


class Example(NamedTuple):
    deal: Cards
    keep: Cards


class LineReport(NamedTuple):
    chance: float
    """That a deal takes this line."""
    has_choice: bool
    """Whether a deal can make it in more than one way."""
    examples: list[Example]
    """Random deals that take it, and where it is right."""
    overruled: list[Cards]
    """Random deals that could make it, but are right to take an earlier line."""


class Flaw(NamedTuple):
    """Deals where one line is wrong in one way."""

    place: int
    example: Example
    best: Cards
    chance: float
    loss: float
    """On average, when it happens."""


@dataclass(frozen=True)
class Report:
    value: float
    perfect: float
    right: float
    """The chance that the card's keep is the best, or just as good."""
    lines: list[LineReport]
    exceptions: list[Flaw]
    """The costliest first."""
    notes: str
    """What the card's words mean."""

    @property
    def kept(self) -> float:
        return self.value / self.perfect if self.perfect else 1.0


class Difference(NamedTuple):
    """Deals that take one line for points and one for winning, each a miss for the other goal."""

    deal: Cards
    for_points: Cards
    for_winning: Cards
    chance: float


@lru_cache(maxsize=64)
def report(card: StrategyCard, rules: Rules, goal: Goal) -> Report:
    with _ONE_AT_A_TIME:
        followed = follow(card, rules, goal)
        losses = followed.losses(followed.keeps)
        right = losses <= NEGLIGIBLE * par(rules, goal)
        lines = [_line_report(followed, place, right, losses == 0) for place in range(len(card.lines))]
        exceptions = _exceptions(followed, ~right, rules)
        with_a_choice = (line for line, about in zip(card.lines, lines, strict=True) if about.has_choice)
        share_right, notes = float(followed.chances[right].sum()), word_notes(card, with_a_choice)
        return Report(followed.value, followed.perfect, share_right, lines, exceptions, notes)


def _example(followed: Followed, deal: int) -> Example:
    cards = tuple(followed.cards[deal].tolist())
    return Example(tuple(sorted(cards, key=rank_of, reverse=True)), keep_cards(cards, followed.keeps[deal]))


def _some(followed: Followed, among: Flags, rng: Random) -> list[int]:
    """Different deals, each as likely as it is to be dealt."""
    deals = np.flatnonzero(among)
    if not len(deals):
        return []
    reached = followed.chances[deals].cumsum()
    points = [rng.random() * reached[-1] for _ in range(_DEALS_KEPT)]
    return list(dict.fromkeys(deals[reached.searchsorted(points)].tolist()))


def _line_report(followed: Followed, place: int, right: Flags, best: Flags) -> LineReport:
    taken, rng = followed.places == place, Random(place)
    shown = _some(followed, taken & best, rng) or _some(followed, taken, rng)
    overruled = _some(followed, followed.fitting[place] & ~taken & right, rng)
    return LineReport(
        float(followed.chances[taken].sum()),
        bool(followed.had_choice[taken].any()),
        [_example(followed, deal) for deal in shown],
        [_example(followed, deal).deal for deal in overruled],
    )


def _kinds(followed: Followed, deals: Ints, keeps: Ints, rules: Rules) -> list[KeepKind]:
    """Keeps of one shape are of one kind, so only one of each is looked at."""
    of_keeps = shapes(rules.wild).of_many_subsets(followed.cards[deals])[keeps, np.arange(len(deals))]
    _, firsts, alike = np.unique(of_keeps, return_index=True, return_inverse=True)
    kinds = [
        keep_kind(keep_cards(tuple(followed.cards[deals[first]].tolist()), keeps[first]), rules.wild)
        for first in firsts
    ]
    return [kinds[each] for each in alike.tolist()]


def _exceptions(followed: Followed, wrong: Flags, rules: Rules) -> list[Flaw]:
    deals, losses = np.flatnonzero(wrong), followed.losses(followed.keeps)
    bests = followed.values.argmax(axis=0)
    groups = defaultdict(list)
    for deal, kind in zip(deals.tolist(), _kinds(followed, deals, bests[deals], rules), strict=True):
        groups[int(followed.places[deal]), kind].append(deal)
    found = []
    for (place, _), alike in groups.items():
        chance = float(followed.chances[alike].sum())
        loss = float(losses[alike] @ followed.chances[alike]) / chance
        typical = alike[np.abs(losses[alike] - loss).argmin()]
        best = keep_cards(tuple(followed.cards[typical].tolist()), bests[typical])
        found.append(Flaw(place, _example(followed, typical), best, chance, loss))
    return sorted(found, key=lambda each: -each.chance * each.loss)[:_SHOWN]


@lru_cache(maxsize=64)
def differences(
    points_card: StrategyCard, win_card: StrategyCard, rules: Rules, points: PointsGoal, win: WinGoal
) -> tuple[float, list[Difference]]:
    """How often the two cards really disagree, and the commonest cases."""
    with _ONE_AT_A_TIME:
        scoring, winning = follow(points_card, rules, points), follow(win_card, rules, win)
        clash = (
            (scoring.losses(winning.keeps) > NEGLIGIBLE * par(rules, points))
            & (winning.losses(scoring.keeps) > NEGLIGIBLE * par(rules, win))
            & (scoring.keeps != winning.keeps)
        )
        pairs = scoring.places * len(win_card.lines) + winning.places
        chances = np.bincount(pairs[clash], scoring.chances[clash])
        found = []
        for pair in np.argsort(-chances, kind="stable")[: min(_SHOWN, np.count_nonzero(chances))].tolist():
            deal = _some(scoring, clash & (pairs == pair), Random(pair))[0]
            (cards, for_points), for_winning = _example(scoring, deal), _example(winning, deal).keep
            found.append(Difference(cards, for_points, for_winning, float(chances[pair])))
        return float(chances.sum()), found
