"""Finds the strategy cards for any rules and goal.

It grows a long card, a line at a time, and then takes out the lines that are missed least. For speed it works
on a sample of the deals. `engine.strategy.pricing` then prices the result over all of them.
"""

from collections.abc import Iterable, Iterator
from math import sqrt

import numpy as np

from engine.cards.card import JACK, RANKS
from engine.cards.ranking import Category
from engine.cards.rules import Rules
from engine.errors import Illegal
from engine.odds.deals import all_deals
from engine.odds.goals import Goal
from engine.odds.shapes import Floats
from engine.strategy.card import CardPair, StrategyCard
from engine.strategy.drafts import Candidates, Draft
from engine.strategy.fits import DealGroup, dealt_at, runs_by_wilds
from engine.strategy.holdings import wild_cards
from engine.strategy.lines import Hands, Line, Loose, Measure
from engine.table.betting import put

_SAMPLE_SIZE = 12_000
_SAMPLED_WHOLE = 2_000  # A group of deals this small is not thinned.
_GOLDEN_RATIO = (sqrt(5) - 1) / 2  # Its multiples spread most evenly between 0 and 1.
_FIRST_LINES, _ROUNDS, _LINES_A_ROUND = 6, 2, 14
# As shares of perfect play: what a line must add to earn its place, and what counts as no difference.
_LEAST_GAIN, _GRAIN = 5e-6, 1e-10
_SHORT_GIVES_UP = 0.0005
_SHORT_LINES, _SHORT_LINES_FOR_A_WILD_CARD = 11, 3


def find_cards(rules: Rules, goal: Goal) -> CardPair:
    """Finds the full strategy card and a short one.

    The short one is the shortest that loses next to nothing, or else the longest that can be remembered.
    """
    search = _Search(rules, goal)
    longest = _SHORT_LINES + _SHORT_LINES_FOR_A_WILD_CARD * len(wild_cards(rules.wild))
    short = full = search.drafts
    while search.shorten():
        if sum(len(each.lines) for each in short) <= longest and search.given_up > _SHORT_GIVES_UP:
            break
        short = search.drafts
    return CardPair(*(search.card(map(search.sparing_made_hands, each)) for each in (short, full)))


def find_card(rules: Rules, goal: Goal, most_lines: int) -> StrategyCard:
    groups = len(wild_cards(rules.wild)) + 1
    if most_lines < groups:
        why = ": one for each number of wild cards that a deal can hold" if groups > 1 else ""
        raise Illegal(f"A card for this game needs at least {groups} {'lines' if why else 'line'}{why}.")
    search = _Search(rules, goal)
    while len((card := search.card(search.drafts)).lines) > most_lines:
        search.shorten()
    return card


class _Search:
    """A search for a strategy card, with one draft for each number of wild cards that a deal can hold.

    Creating it finds the full card, and `shorten` then takes out a line at a time.
    """

    def __init__(self, rules: Rules, goal: Goal) -> None:
        samples = list(_samples(rules, goal))
        self._wild = rules.wild
        self._perfect = float(sum(each.values.max(axis=0) @ each.counts for each in samples))
        self._least, self._grain = _LEAST_GAIN * self._perfect, _GRAIN * self._perfect
        self.drafts = tuple(self._full(Candidates(each, rules)) for each in samples)

    def card(self, drafts: Iterable[Draft]) -> StrategyCard:
        lines = (draft.candidates.lines[line] for draft in drafts for line in draft.lines)
        return StrategyCard(self._wild, tuple(lines))

    def sparing_made_hands(self, draft: Draft) -> Draft:
        """Adds a line for made hands to a draft that has only its "otherwise", if that gains anything.

        Such a draft would break even a royal flush. That costs little, but is no rule to teach.
        """
        if len(draft.lines) > 1:
            return draft
        strictest_first = reversed(np.flatnonzero(draft.candidates.legal).tolist())
        for line in strictest_first:
            if draft.candidates.lines[line].family == Hands():
                other = Draft.of(draft.candidates, [line, draft.lines[-1]])
                draft = other if other.worth > draft.worth + self._grain else draft
        return draft

    @property
    def given_up(self) -> float:
        return 1 - sum(draft.worth for draft in self.drafts) / self._perfect if self._perfect else 0.0

    def shorten(self) -> bool:
        """Takes out the line that is missed least, then swaps others for better ones where it can.

        Returns False, and changes nothing, if only the "otherwise" lines are left.
        """
        shorter = {
            group: draft.without(draft.cheapest_line())
            for group, draft in enumerate(self.drafts)
            if len(draft.lines) > 1
        }
        if shorter:
            group = min(shorter, key=lambda group: self.drafts[group].worth - shorter[group].worth)
            self.drafts = put(self.drafts, group, self._polished(shorter[group]))
        return bool(shorter)

    def _full(self, candidates: Candidates) -> Draft:
        closing = np.flatnonzero(candidates.legal & candidates.closes).tolist()
        draft = max((Draft.of(candidates, [line]) for line in closing), key=lambda each: each.worth)
        draft = self._grown(draft, _FIRST_LINES)
        for _ in range(_ROUNDS):
            draft = self._polished(self._pruned(self._grown(_split(draft), _LINES_A_ROUND)))
        return self._pruned(draft)

    def _grown(self, draft: Draft, lines: int) -> Draft:
        for _ in range(lines):
            gain, line, place = draft.best_insertion(self._grain)
            if gain <= self._least:
                break
            draft = draft.inserting(line, place)
        return draft

    def _pruned(self, draft: Draft) -> Draft:
        for line in draft.lines[:-1]:
            if (shorter := draft.without(line)).worth >= draft.worth - self._least:
                draft = shorter
        return draft

    def _polished(self, draft: Draft) -> Draft:
        """Takes out each line in turn, and replaces it with the best line to add if that does better."""
        for line in draft.lines[:-1]:
            if line in draft.lines:
                shorter = draft.without(line)
                gain, other, place = shorter.best_insertion(self._grain)
                if shorter.worth + gain > draft.worth + self._grain:
                    draft = shorter.inserting(other, place)
        return draft


def _samples(rules: Rules, goal: Goal) -> Iterator[DealGroup]:
    """Yields a weighted sample of the deals for each number of wild cards."""
    deals = all_deals(rules.wild)
    blocks = deals.keep_values(goal.worths(rules), rules)
    best = np.concatenate([values.max(axis=0) for values in blocks])
    for held, run in enumerate(runs_by_wilds(rules.wild)):
        counts = deals.counts[run]
        chances = _chances(best[run], counts, _SAMPLE_SIZE * counts.sum() / deals.counts.sum())
        taken = np.flatnonzero(np.arange(len(chances)) * _GOLDEN_RATIO % 1 < chances)
        yield dealt_at(run[taken], held, rules, goal)._replace(counts=counts[taken] / chances[taken])


def _chances(best: Floats, counts: Floats, size: float) -> Floats:
    """Returns each deal's chance of going into the search's sample, which is larger for a larger `size`.

    It rises with the deal's count and its `best` keep's worth, so rare deals that pay a lot aren't missed.
    """
    mean = np.average(best, weights=counts)
    importance = counts * (np.maximum(1, best / mean) if mean else 1)
    return np.asarray(np.minimum(1, importance * (size + _SAMPLED_WHOLE) / counts.sum()))


def _split(draft: Draft) -> Draft:
    """Puts stricter lines of the same family above the broad ones, so that new lines can go between them.

    That changes no keep. "Four to a royal flush" needs it: it belongs below a straight flush and above a
    flush, both of which are inside "a pair or better".
    """
    lines = [each for line in draft.lines for each in (*_stricter(draft.candidates, line), line)]
    return Draft.of(draft.candidates, lines, draft)


def _stricter(candidates: Candidates, line: int) -> Iterator[int]:
    """Yields stricter versions of a line, such as "a flush or better" for "a pair or better".

    The strictest comes first. Only legal lines are given, and only at the cut-offs that `_is_rung` accepts.
    """
    family = np.flatnonzero(candidates.family_of == candidates.family_of[line]).tolist()
    for other in reversed(family):
        if other > line and candidates.legal[other] and _is_rung(candidates.lines[other]):
            yield other


def _is_rung(line: Line) -> bool:
    if line.family == Hands():
        category, lead = Hands.least_hand(line.level)
        lowest_two_pair = RANKS.start + 1
        return lead <= lowest_two_pair or (category == Category.ONE_PAIR and lead >= JACK)
    return line.family == Loose(1, Measure.TOP_CARD) and line.level >= JACK
