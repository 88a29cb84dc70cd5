"""Drafts of a strategy card, each for one number of wild cards, and what any new line would add to them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.cards.rules import Rules
from engine.odds.shapes import Flags, Floats, Ints
from engine.strategy.fits import DealGroup, all_holdings, fit, order_of
from engine.strategy.lines import Line, families

_AT_A_TIME = 1024  # Deals. The gains on all of them at once would take 20 MB.


class Candidates:
    """Every line that a card could use, numbered family by family, and what each is worth on each deal."""

    def __init__(self, dealt: DealGroup, rules: Rules) -> None:
        illegal = np.array([not rules.allows(keep) for keep in all_holdings(rules.wild).examples])
        self.lines: list[Line] = []
        every = {family: order_of(family, dealt.held, rules.wild) for family in families(dealt.held)}
        orders = {family: order for family, order in every.items() if order.levels}
        self.worths: Floats = np.empty((len(dealt.counts), len(orders)))
        """The worth of each family's keep, weighted by the deal's count, by (deal, family)."""
        firsts, reached, legal = [], [], []
        for column, (family, order) in enumerate(orders.items()):
            steps, values = fit(order, dealt)
            firsts.append(len(self.lines))
            reached.append(steps)
            self.worths[:, column] = np.nan_to_num(values, neginf=0.0) * dealt.counts
            highest_illegal = order.steps[order.places[illegal]].max(initial=0)
            legal += [step >= highest_illegal for step in range(len(order.levels))]
            self.lines += [Line(family, level, dealt.held) for level in order.levels]

        sizes = np.diff([*firsts, len(self.lines)])
        self.legal: Flags = np.array(legal)
        self.closes = [line.closes for line in self.lines]
        self.family_of: Ints = np.repeat(np.arange(len(firsts)), sizes)
        self._family_ends: Ints = np.repeat(np.cumsum(sizes), sizes)
        self._steps = np.array(reached)
        self._step_of = np.arange(len(self.lines)) - np.repeat(firsts, sizes)
        strictest = np.array(firsts, dtype=np.int16) + self._steps.T - 1
        self._strictest = np.ascontiguousarray(np.where(self._steps.T > 0, strictest, len(self.lines)))
        """The strictest line that fits, by (deal, family); one past the last line if none does."""

    def fits(self, line: int) -> Flags:
        return np.asarray(self._steps[self.family_of[line]] > self._step_of[line])

    def first_to_fit(self, lines: tuple[int, ...], deals: Ints) -> Ints:
        """Returns, for each of these deals, the first of `lines` that fits it, or else the last of them."""
        rows = np.array(lines)
        fitting = self._steps[self.family_of[rows]].take(deals, axis=1) > self._step_of[rows, None]
        fitting[-1] = True
        return np.asarray(rows[fitting.argmax(axis=0)])

    def gains(self, deals: Ints, worths: Floats, groups: Ints, count: int) -> Floats:
        """Returns what each candidate line (columns) would gain on each of `count` sets of deals (rows).

        For each of `deals`, `groups` says which set it is in and `worths` what it earns now. A line's gain is
        what its own keeps earn beyond that, summed over the deals that it fits.
        """
        width = len(self.lines) + 1
        by_strictest = np.zeros((count, width))
        for start in range(0, len(deals), _AT_A_TIME):
            some = slice(start, start + _AT_A_TIME)
            cells = self._strictest.take(deals[some], axis=0) + (groups[some] * width)[:, None]
            changes = self.worths.take(deals[some], axis=0) - worths[some, None]
            by_strictest += np.bincount(cells.ravel(), changes.ravel(), count * width).reshape(count, width)
        # A line also takes the deals of the stricter ones after it, up to the end of its family.
        before = np.zeros((count, width))
        np.cumsum(by_strictest[:, :-1], axis=1, out=before[:, 1:])
        return before[:, self._family_ends] - before[:, :-1]


@dataclass
class Draft:
    """A strategy card being built. Its last line fits any deal, and each other is the first to fit some."""

    candidates: Candidates
    lines: tuple[int, ...]
    taken_by: Ints
    """The number of the first line that fits each deal."""
    worths: Floats
    earlier: "Draft | None"
    """A similar draft, whose gains are reused for all the deals that have not changed lines."""

    @classmethod
    def of(cls, candidates: Candidates, lines: list[int], earlier: "Draft | None" = None) -> "Draft":
        taken_by = np.empty(len(candidates.worths), dtype=np.intp)
        left, used = np.ones(len(taken_by), dtype=bool), []
        for line in lines:
            if candidates.closes[line]:
                taken_by[left] = line
                used.append(line)
                break
            if (takes := left & candidates.fits(line)).any():
                taken_by[takes] = line
                left ^= takes
                used.append(line)
        worths = candidates.worths[np.arange(len(taken_by)), candidates.family_of[taken_by]]
        return cls(candidates, tuple(used), taken_by, worths, earlier)

    @cached_property
    def worth(self) -> float:
        return float(self.worths.sum())

    @cached_property
    def _gains(self) -> dict[int, Floats]:
        """For each line of this draft, what every candidate line would gain on the deals that it takes."""
        if self.earlier is None:
            return self._gains_on(np.arange(len(self.worths)))
        moved = np.flatnonzero(self.taken_by != self.earlier.taken_by)
        from_lines_that_stay = moved[np.isin(self.earlier.taken_by[moved], self.lines)]
        had, came = self.earlier._gains, self._gains_on(moved)
        went = self.earlier._gains_on(from_lines_that_stay)
        self.earlier = None  # Otherwise each draft would keep all earlier ones in memory.
        return {line: had.get(line, 0) + came[line] - went.get(line, 0) for line in self.lines}

    def _gains_on(self, deals: Ints) -> dict[int, Floats]:
        place_of = np.zeros(len(self.candidates.lines), dtype=np.intp)
        place_of[list(self.lines)] = range(len(self.lines))
        places = place_of[self.taken_by[deals]]
        gains = self.candidates.gains(deals, self.worths[deals], places, len(self.lines))
        return dict(zip(self.lines, gains, strict=True))

    def best_insertion(self, grain: float) -> tuple[float, int, int]:
        """Finds the line to add that gains the most, and returns the gain, the line and the place for it.

        Gains within `grain` of each other count as equal. Then the plainest line wins, furthest down the
        card.
        """
        from_the_bottom = np.cumsum([self._gains[line] for line in reversed(self.lines)], axis=0).T
        from_the_bottom[~self.candidates.legal] = -np.inf
        near_best = from_the_bottom >= from_the_bottom.max() - grain
        line, above_last = map(int, np.unravel_index(near_best.argmax(), near_best.shape))
        return float(from_the_bottom[line, above_last]), line, len(self.lines) - 1 - above_last

    def inserting(self, line: int, place: int) -> "Draft":
        return Draft.of(self.candidates, [*self.lines[:place], line, *self.lines[place:]], self)

    def without(self, line: int) -> "Draft":
        """Returns the draft without a line. Only that line's deals move, each to the next line that fits."""
        place, candidates = self.lines.index(line), self.candidates
        moved = np.flatnonzero(self.taken_by == line)
        taken_by, worths = self.taken_by.copy(), self.worths.copy()
        taken_by[moved] = candidates.first_to_fit(self.lines[place + 1 :], moved)
        worths[moved] = candidates.worths[moved, candidates.family_of[taken_by[moved]]]
        return Draft(candidates, self.lines[:place] + self.lines[place + 1 :], taken_by, worths, self)

    def cheapest_line(self) -> int:
        """Returns the number of the line whose removal would cost least, never the final "otherwise"."""
        return max(self.lines[:-1], key=lambda line: self.without(line).worth)
