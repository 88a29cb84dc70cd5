"""A moment of a real hand, found in the solution: what it plays there, and what each move is worth."""

from typing import NamedTuple

import numpy as np

from engine.cards import Cards
from engine.keeps import DRAWN
from engine.odds import keep_chances
from engine.ranking import Category
from engine.rules import STANDARD
from engine.shapes import Floats, Ints, shapes
from engine.solver.abstraction import TREE, WILD, final_group_totals, final_groups, key_parts, key_strength
from engine.solver.cfr import DRAW_KEYS, Tables, part, table_key
from engine.solver.solution import Solution
from engine.solver.tree import Leaf, RoundTree, best_move
from engine.table.betting import BET_VERBS, Verb
from engine.table.hand import View
from engine.table.play import POINT_ROUNDS, Phase, Play

LETTERS = {Verb.CHECK: "k", Verb.OPEN: "b", Verb.RAISE: "b", Verb.CALL: "c", Verb.FOLD: "f"}


class Spot(NamedTuple):
    """Arrays of moves follow `RoundTree.moves`, which is also the order of `Options.verbs`."""

    solution: Solution
    seat: int
    cards: Cards
    phase: Phase
    before: str
    """The history of the first round of betting."""
    drawn: tuple[int, ...]
    """By those who have drawn so far."""
    after: str
    """The history of the second round."""

    @property
    def _line(self) -> int:
        return TREE.before.lines.index(self.before)

    @property
    def group(self) -> int:
        if self.phase == Phase.AFTER:
            return int(final_groups()[shapes(WILD).final_of(self.cards)])
        return self.solution.deal_group(self.cards)

    def mix(self) -> Floats:
        """How often the solution makes each move here, or draws each number of cards."""
        tables = self.solution.tables
        if self.phase == Phase.BEFORE:
            return tables[table_key("before", self.before)][:, self.group]
        key = DRAW_KEYS[self.seat] if self.phase == Phase.DRAW else table_key("after", self.after)
        here = (self._line, *self.drawn, self.group)
        return np.asarray(np.moveaxis(tables[key], 0, -1)[here])

    def values(self) -> Floats:
        """Points from the whole hand for each move (or each of the 32 keeps), with the best play after it."""
        # The tree's values are weighted by the opponent's chance of getting here, so each divides by that.
        if self.phase == Phase.BEFORE:
            return self._values_before()
        if self.phase == Phase.DRAW:
            return self._values_of_keeps()
        return self._values_after()

    def _values_before(self) -> Floats:
        theirs = self._their_reaches()
        by_line = self._keep_values().max(axis=2).sum(axis=1)
        moves = self._move_values(TREE.before, TREE.before_leaf(self.seat, theirs, by_line), self.before)
        return np.array(moves) / float(theirs[self.before].sum())

    def _values_of_keeps(self) -> Floats:
        if self.seat == 0:
            seen, weight = 0, self._their_reaches()[self.before].sum()
        else:
            seen = self.drawn[0]
            weight = self.solution.ranges[0][self._line, seen].sum()
        return np.asarray(self._keep_values()[self._line, seen] / weight)

    def _values_after(self) -> Floats:
        theirs = self._their_reaches()
        leaf = TREE.after_leaf(self.seat, theirs, TREE.staked[self._line].item())
        moves = self._move_values(TREE.after, leaf, self.after)
        # A fold has one value for all hands.
        own = [values[0] if len(values) == 1 else values[self.group] for values in moves]
        return np.asarray(np.array(own) / theirs[self.after].sum())

    def _move_values(self, tree: RoundTree, leaf: Leaf, history: str) -> list[Floats]:
        return [tree.values(self.seat, leaf, best_move, history + move) for move in tree.moves(history)]

    def _keep_values(self) -> Floats:
        """By (line, the other's draw, keep). Seat 0 draws without seeing that, so it has one sum for all."""
        finals = self.solution.final_values(self.seat)
        by_keep = finals.sum(axis=2)[:, None, DRAWN] if self.seat == 0 else finals[:, :, DRAWN]
        endings = keep_chances(self.cards, WILD, final_group_totals())
        return np.asarray(np.einsum("lskf,kf->lsk", by_keep, endings))  # Line, seen, keep, final group.

    def _their_reaches(self) -> Tables:
        other = 1 - self.seat
        if self.phase != Phase.AFTER:
            return self.solution.before_reaches(other)
        line, (first, second) = self._line, self.drawn
        strategy = {
            key: table[:, line, first, second] for key, table in part(self.solution.cautious, "after").items()
        }
        # Seat 0 draws first, so it has one range whatever seat 1 draws.
        start = self.solution.ranges[other][line, first, 0 if other == 0 else second]
        return TREE.after.reaches(other, start, strategy)

    def their_range(self) -> Floats:
        """The chance of each group of deals; after the draw, of each group of final hands."""
        weights = self._their_reaches()[self.after if self.phase == Phase.AFTER else self.before]
        if self.phase == Phase.DRAW and self.seat == 1:
            weights = weights * self.solution.cautious[DRAW_KEYS[0]][self.drawn[0], self._line]
        return np.asarray(weights / weights.sum())

    def ahead(self) -> float:
        """How often the cards held now beat the opponent's. A tie counts half."""
        weights = self.their_range()
        strengths = np.arange(len(weights)) if self.phase == Phase.AFTER else key_strength(self.solution.keys)
        halves_won = np.sign(strengths[self.group] - strengths) + 1  # 2 for a win, 1 for a tie.
        return float(weights @ halves_won / 2)

    def their_categories(self) -> Floats:
        categories = (
            final_categories() if self.phase == Phase.AFTER else key_parts(self.solution.keys).category
        )
        return np.bincount(categories, self.their_range(), len(Category)).astype(float)


def final_categories() -> Ints:
    categories = np.zeros(final_groups().max() + 1, dtype=np.intp)
    categories[final_groups()] = shapes(WILD).categories
    return categories


def find_spot(view: View, solution: Solution) -> Spot | None:
    """None unless this is the solved game, with stacks deep enough for every bet so far and the next."""
    play = view.play
    if view.rules != STANDARD or play.stakes != POINT_ROUNDS or len(play.paid) != 2 or play.carried:
        return None
    before = after = ""
    for then, _, action in play.turns:
        if action.verb == Verb.DRAW:
            continue
        if action.verb in BET_VERBS and action.amount - then.betting.high != then.betting.fixed:
            return None  # A short stack cut this bet down.
        if then.phase == Phase.BEFORE:
            before += LETTERS[action.verb]
        else:
            after += LETTERS[action.verb]
    shortest = min(stack + bet for stack, bet in zip(play.betting.stacks, play.betting.bets, strict=True))
    if shortest < _points_needed(play, before, after):
        return None
    drawn = tuple(count for count in play.drawn if count is not None)
    return Spot(solution, view.position, view.cards, play.phase, before, drawn, after)


def _points_needed(play: Play, before: str, after: str) -> int:
    """For the bet that stands, for the next if the tree has one, and for one bet in a round still to come."""

    def this_round(tree: RoundTree, history: str) -> int:
        return play.betting.high + tree.size if "b" in tree.moves(history) else play.betting.high

    if play.phase == Phase.BEFORE:
        return this_round(TREE.before, before) + TREE.after.size
    if play.phase == Phase.DRAW:
        return TREE.after.size
    return this_round(TREE.after, after)
