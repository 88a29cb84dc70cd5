"""What there is to tell about a card: how often each line applies, what it gives up, and where."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random
from threading import Lock
from typing import NamedTuple

import numpy as np

from engine.cards.card import Cards, rank_of
from engine.cards.rules import Rules
from engine.odds.deals import all_deals
from engine.odds.goals import AgainstOpponents, Goal, PointsGoal
from engine.odds.keeps import first_best, keep_cards
from engine.odds.shapes import Flags, Floats, Ints, shapes
from engine.strategy.card import StrategyCard
from engine.strategy.pricing import Followed, follow_in_parts
from engine.strategy.words import word_notes
from lessons.grading.grades import NEGLIGIBLE, scale
from lessons.grading.keep_kinds import keep_kind

_DEALS_KEPT = 40
_SHOWN = 4
# A figure or two for every deal come to some 20 MB, so one card is looked at at a time.
_ONE_AT_A_TIME = Lock()


class ExampleDeal(NamedTuple):
    deal: Cards
    keep: Cards


class LineReport(NamedTuple):
    chance: float
    """That a deal takes this line."""
    has_choice: bool
    """Whether a deal can make it in more than one way."""
    examples: list[ExampleDeal]
    """Random deals that take it, and where it is right."""
    overruled: list[Cards]
    """Random deals that could make it, but are right to take an earlier line."""


class Flaw(NamedTuple):
    """Deals where one line is wrong in one way."""

    place: int
    example: ExampleDeal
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


class _Outcome(NamedTuple):
    """What a report needs of `Followed`, for every deal. The worths of all its keeps would be too many."""

    cards: Ints
    chances: Floats
    places: Ints
    keeps: Ints
    fitting: Flags
    had_choice: Flags
    perfect: Floats
    losses: Floats


def _outcome(card: StrategyCard, rules: Rules, goal: Goal) -> _Outcome:
    parts = []
    for part in follow_in_parts(card, rules, goal):
        perfect = part.values.max(axis=0)
        losses = perfect - part.worths(part.keeps)
        parts.append((part.places, part.keeps, part.fitting, part.had_choice, perfect, losses))
    deals = all_deals(rules.wild)
    return _Outcome(deals.cards, deals.chances, *map(np.hstack, zip(*parts, strict=True)))


@lru_cache(maxsize=32)
def report(card: StrategyCard, rules: Rules, goal: Goal) -> Report:
    with _ONE_AT_A_TIME:
        followed = _outcome(card, rules, goal)
        losses, perfect = followed.losses, float(followed.perfect @ followed.chances)
        right, best = losses <= NEGLIGIBLE * scale(rules, goal), losses == 0
        lines = [_line_report(followed, place, right, best) for place in range(len(card.lines))]
        exceptions = _exceptions(followed, ~right, rules, goal)
        with_a_choice = (line for line, about in zip(card.lines, lines, strict=True) if about.has_choice)
        share_right, notes = float(followed.chances[right].sum()), word_notes(card, with_a_choice)
        value = perfect - float(losses @ followed.chances)
        return Report(value, perfect, share_right, lines, exceptions, notes)


def _example(cards: Ints, keep: int) -> ExampleDeal:
    deal = tuple(cards.tolist())
    return ExampleDeal(tuple(sorted(deal, key=rank_of, reverse=True)), keep_cards(deal, keep))


def _some(chances: Floats, among: Flags, rng: Random) -> list[int]:
    """Different deals, each as likely as it is to be dealt."""
    deals = np.flatnonzero(among)
    if not len(deals):
        return []
    reached = chances[deals].cumsum()
    points = [rng.random() * reached[-1] for _ in range(_DEALS_KEPT)]
    return list(dict.fromkeys(deals[reached.searchsorted(points)].tolist()))


def _line_report(followed: _Outcome, place: int, right: Flags, best: Flags) -> LineReport:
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


def _kinds(followed: _Outcome, deals: Ints, keeps: Ints, rules: Rules) -> Ints:
    """Each kind as a number. Keeps of one shape are of one kind, so only one of each is looked at."""
    of_keeps = shapes(rules.wild).of_many_subsets(followed.cards[deals])[keeps, np.arange(len(deals))]
    _, firsts, alike = np.unique(of_keeps, return_index=True, return_inverse=True)
    kinds = [
        keep_kind(keep_cards(tuple(followed.cards[deals[first]].tolist()), keeps[first]), rules.wild)
        for first in firsts
    ]
    numbers = {kind: number for number, kind in enumerate(kinds)}
    return np.array([numbers[kind] for kind in kinds], dtype=np.intp)[alike]


def _exceptions(followed: _Outcome, wrong: Flags, rules: Rules, goal: Goal) -> list[Flaw]:
    deals, losses = np.flatnonzero(wrong), followed.losses
    bests = np.zeros_like(followed.keeps)
    bests[deals] = first_best(all_deals(rules.wild).keep_values_on(deals, goal.worths(rules), rules))
    groups = _kinds(followed, deals, bests[deals], rules) * len(followed.fitting) + followed.places[deals]
    _, firsts = np.unique(groups, return_index=True)
    found = []
    for first in np.sort(firsts):
        alike, place = deals[groups == groups[first]], int(followed.places[deals[first]])
        chance = float(followed.chances[alike].sum())
        loss = float(losses[alike] @ followed.chances[alike]) / chance
        typical = alike[np.abs(losses[alike] - loss).argmin()]
        best = keep_cards(tuple(followed.cards[typical].tolist()), bests[typical])
        example = _example(followed.cards[typical], followed.keeps[typical])
        found.append(Flaw(place, example, best, chance, loss))
    return sorted(found, key=lambda each: -each.chance * each.loss)[:_SHOWN]


@lru_cache(maxsize=64)
def differences(
    points_card: StrategyCard, win_card: StrategyCard, rules: Rules, points: PointsGoal, win: AgainstOpponents
) -> tuple[float, list[Difference]]:
    """How often the two cards really disagree, and the commonest cases."""
    with _ONE_AT_A_TIME:
        least_misses = NEGLIGIBLE * scale(rules, points), NEGLIGIBLE * scale(rules, win)
        both = zip(
            follow_in_parts(points_card, rules, points), follow_in_parts(win_card, rules, win), strict=True
        )
        parts = []
        for scoring, winning in both:
            clash = _clashes(scoring, winning, *least_misses)
            pairs = scoring.places * len(win_card.lines) + winning.places
            about = scoring.cards, scoring.chances, pairs, scoring.keeps, winning.keeps
            parts.append([each[clash] for each in about])
        cards, deal_chances, pairs, points_keeps, win_keeps = map(np.concatenate, zip(*parts, strict=True))

    chances = np.bincount(pairs, deal_chances)
    found = []
    for pair in np.argsort(-chances, kind="stable")[: min(_SHOWN, np.count_nonzero(chances))].tolist():
        at = _some(deal_chances, pairs == pair, Random(pair))[0]
        deal, for_points = _example(cards[at], points_keeps[at])
        for_winning = _example(cards[at], win_keeps[at]).keep
        found.append(Difference(deal, for_points, for_winning, float(chances[pair])))
    return float(chances.sum()), found


def _clashes(scoring: Followed, winning: Followed, least_points: float, least_chance: float) -> Flags:
    """Where each card's keep loses more than so much for the other's goal."""
    return np.asarray(
        (scoring.losses(winning.keeps) > least_points)
        & (winning.losses(scoring.keeps) > least_chance)
        & (scoring.keeps != winning.keeps)
    )
