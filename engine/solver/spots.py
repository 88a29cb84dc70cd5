"""A moment of a real hand, found in the solution: what it plays there, and what each move is worth."""

from typing import NamedTuple

import numpy as np

from engine.cards import HAND_SIZE, Cards
from engine.keeps import KEEPS, KEPT
from engine.odds import keep_chances
from engine.ranking import Category
from engine.rules import STANDARD
from engine.shapes import Floats, Ints, shapes
from engine.solver.abstraction import TREE, WILD, final_group_totals, final_groups, key_parts, key_strength
from engine.solver.cfr import DRAW_KEYS, part
from engine.solver.solution import Solution
from engine.solver.tree import best_move
from engine.table.betting import Verb
from engine.table.hand import View
from engine.table.play import POINT_ROUNDS, Phase

LETTERS = {Verb.CHECK: "k", Verb.OPEN: "b", Verb.RAISE: "b", Verb.CALL: "c", Verb.FOLD: "f"}


class Spot(NamedTuple):
    """Arrays of moves follow `RoundTree.moves`, which is also the order of `Options.verbs`."""

    solution: Solution
    seat: int
    cards: Cards
    phase: Phase
    before: str
    drawn: tuple[int, ...]
    after: str

    @property
    def _context(self) -> tuple[int, ...]:
        return TREE.before.lines.index(self.before), *self.drawn

    @property
    def group(self) -> int:
        if self.phase == Phase.AFTER:
            return int(final_groups()[shapes(WILD).final_of(self.cards)])
        return self.solution.deal_group(self.cards)

    def mix(self) -> Floats:
        """How often the solution makes each move here, or draws each number of cards."""
        tables = self.solution.tables
        if self.phase == Phase.BEFORE:
            return tables[f"before {self.before}"][:, self.group]
        key = DRAW_KEYS[self.seat] if self.phase == Phase.DRAW else f"after {self.after}"
        return np.asarray(np.moveaxis(tables[key], 0, -1)[(*self._context, self.group)])

    def values(self) -> Floats:
        """Points from the whole hand for each move (or each of the 32 keeps), with the best play after it."""
        theirs, seat = self._their_reaches(), self.seat
        if self.phase == Phase.AFTER:
            leaf = TREE.after_leaf(seat, theirs, float(TREE.staked[self._context[0], 0, 0, 0]))
            moves = [
                TREE.after.values(seat, leaf, best_move, self.after + move)
                for move in TREE.after.moves(self.after)
            ]
            found = [each[self.group % len(each)] for each in moves]  # A fold has one value for all hands.
            return np.asarray(np.array(found) / theirs[self.after].sum())
        endings, finals = (
            keep_chances(self.cards, WILD, final_group_totals()),
            self.solution.final_values(seat),
        )
        draws = HAND_SIZE - KEPT
        # By (line, what the seat will know of the other's draw, keep).
        keeps = np.einsum(
            "lskf,kf->lsk", finals[:, :, draws] if seat else finals.sum(axis=2)[:, None, draws], endings
        )
        if self.phase == Phase.DRAW:
            line, seen = (*self._context, 0)[:2]
            weight = self.solution.ranges[0][line, seen].sum() if seat else theirs[self.before].sum()
            return np.asarray(keeps[line, seen, KEEPS] / weight)
        leaf = TREE.before_leaf(seat, theirs, keeps.max(axis=2).sum(axis=1))
        moves = [
            TREE.before.values(seat, leaf, best_move, self.before + move)
            for move in TREE.before.moves(self.before)
        ]
        return np.array(moves) / float(theirs[self.before].sum())

    def _their_reaches(self) -> dict[str, Floats]:
        other = 1 - self.seat
        if self.phase != Phase.AFTER:
            return self.solution.before_reaches(other)
        line, first, second = self._context
        strategy = {
            key: table[:, line, first, second] for key, table in part(self.solution.cautious, "after").items()
        }
        return TREE.after.reaches(other, self.solution.ranges[other][line, first, second * other], strategy)

    def their_range(self) -> Floats:
        """The chance of each group of deals; after the draw, of each group of final hands."""
        weights = self._their_reaches()[self.after if self.phase == Phase.AFTER else self.before]
        if self.phase == Phase.DRAW and self.seat:
            weights = weights * self.solution.cautious[DRAW_KEYS[0]][self.drawn[0], self._context[0]]
        return np.asarray(weights / weights.sum())

    def ahead(self) -> float:
        """How often the cards held now beat the opponent's."""
        weights, ranks = self.their_range(), key_strength(self.solution.keys)
        ranks = np.arange(len(weights)) if self.phase == Phase.AFTER else ranks
        return float(weights @ (np.sign(ranks[self.group] - ranks) + 1) / 2)

    def their_categories(self) -> Floats:
        categories = final_categories() if self.phase == Phase.AFTER else key_parts(self.solution.keys)[0]
        return np.bincount(categories, self.their_range(), len(Category)).astype(float)


def final_categories() -> Ints:
    categories = np.zeros(final_groups().max() + 1, dtype=np.intp)
    categories[final_groups()] = shapes(WILD).categories
    return categories


def find_spot(view: View, solution: Solution) -> Spot | None:
    """None unless this is the solved game, with stacks deep enough for every bet so far and the next."""
    play, betting = view.play, view.play.betting
    if view.rules != STANDARD or play.stakes != POINT_ROUNDS or len(play.paid) != 2 or play.carried:
        return None
    histories = {Phase.BEFORE: "", Phase.AFTER: ""}
    for before, _, action in play.turns:
        if action.verb != Verb.DRAW:
            histories[before.phase] += LETTERS[action.verb]
            if LETTERS[action.verb] == "b" and action.amount - before.betting.high != before.betting.fixed:
                return None
    needed = TREE.after.size * (play.phase != Phase.AFTER)
    if play.phase != Phase.DRAW:
        needed += betting.high + (betting.fixed or 0) * ("b" in TREE.before.moves(histories[play.phase]))
    if min(stack + bet for stack, bet in zip(betting.stacks, betting.bets, strict=True)) < needed:
        return None
    drawn = tuple(count for count in play.drawn if count is not None)
    return Spot(
        solution,
        view.position,
        view.cards,
        play.phase,
        histories[Phase.BEFORE],
        drawn,
        histories[Phase.AFTER],
    )
