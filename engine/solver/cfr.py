"""Finds a near-equilibrium strategy by counterfactual regret minimisation, for all hands at once."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.odds.shapes import Floats
from engine.solver.tree import Chooser, GameTree, RoundTree, actor

# Each player errs this often while the other learns, so that lines nobody should take get a sound answer.
TREMBLE = 2e-4
DRAW_KEYS = ("draw 0", "draw 1")
_TRACE = 1e-30  # Where no move has any weight, this makes them all equally likely.
Tables = dict[str, Floats]
"""A strategy's tables, keyed by `DRAW_KEYS` and `table_key`. Each has its moves along the first axis."""
RoundName = Literal["before", "after"]
_Matrices = NDArray[np.floating]


def table_key(name: RoundName, history: str) -> str:
    return f"{name} {history}"


def _owner(key: str) -> int:
    if key in DRAW_KEYS:
        return DRAW_KEYS.index(key)
    _, _, history = key.partition(" ")
    return actor(history)


@dataclass(frozen=True)
class Model:
    tree: GameTree
    priors: tuple[Floats, Floats]
    """Each seat's chance of being dealt each group of deals."""
    endings: Floats
    """The chance of ending in each strength group, by (cards drawn, group of deals, strength group)."""

    def shapes(self) -> dict[str, tuple[int, ...]]:
        """Returns the array dimensions of each of a strategy's betting and draw tables, by its key.

        Seat 1's draw table has one more axis than seat 0's, because it has seen how many cards seat 0 drew.
        """
        draws, deals, finals = self.endings.shape
        before, after, lines = self.tree.before, self.tree.after, len(self.tree.before.lines)
        found: dict[str, tuple[int, ...]] = {
            DRAW_KEYS[0]: (draws, lines, deals),
            DRAW_KEYS[1]: (draws, lines, draws, deals),
        }
        for history in before.choices:
            found[table_key("before", history)] = (len(before.moves(history)), deals)
        for history in after.choices:
            found[table_key("after", history)] = (len(after.moves(history)), lines, draws, draws, finals)
        return found


def round_tables(tables: Tables, name: RoundName) -> Tables:
    """Returns the tables of one betting round, keyed by history."""
    prefix = table_key(name, "")
    return {key.removeprefix(prefix): table for key, table in tables.items() if key.startswith(prefix)}


def normalised(weights: Floats) -> Floats:
    weights = weights + _TRACE
    return np.asarray(weights / weights.sum(axis=0))


def trembling(table: Floats) -> Floats:
    """Mixes a small chance of a random move into a table, so that every move is sometimes made."""
    return table * (1 - TREMBLE) + TREMBLE / len(table)


def weights_at_the_draw(tree: GameTree, seat: int, before: Tables, tables: Tables) -> Floats:
    """Returns the chance that the seat holds each group of deals, bets each way and makes each draw.

    The axes are (own draw, first-round betting, seat 0's draw if this is seat 1, group of deals). `before` is
    the seat's `RoundTree.reaches` in the first round, and `tables` is its strategy.
    """
    lines = np.stack([before[line] for line in tree.before.lines])
    if seat == 1:
        lines = lines[:, None]
    return np.asarray(tables[DRAW_KEYS[seat]] * lines)


def by_context(seat: int, finals: Floats) -> Floats:
    """Moves the seat's own draw from the first axis to its place in the arrays used after the draw.

    The result's axes are (first-round betting, seat 0's draw, seat 1's draw, hand).
    """
    if seat == 1:
        return np.moveaxis(finals, 0, 2)
    return np.moveaxis(finals, 0, 1)[:, :, None]  # Seat 0's hands are the same whatever seat 1 then draws.


def by_own_draw(seat: int, values: Floats) -> Floats:
    """Moves this seat's own draw to the first of the axes (first round, seat 0's draw, seat 1's draw, hand).

    Seat 0 draws without seeing seat 1's draw, so its result is also summed over those.
    """
    if seat == 1:
        return np.moveaxis(values, 2, 0)
    return np.asarray(np.moveaxis(values.sum(axis=2), 1, 0))


def as_seen_at_the_draw(seat: int, values: Floats) -> Floats:
    """Returns values after the draw by (first round, the opponent's draw if seen, own draw, hand).

    Seat 0 draws before it sees the opponent's draw, so for it that axis is summed into one entry.
    """
    return values if seat == 1 else values.sum(axis=2)[:, None]


def times_draw_matrices(values: Floats, matrices: _Matrices) -> Floats:
    """Returns `values[count] @ matrices[count]` for each number of cards drawn, stacked in one array."""
    flat = values.reshape(len(values), -1, values.shape[-1]).astype(np.float32)
    return np.asarray(flat @ matrices, dtype=float).reshape(*values.shape[:-1], -1)


class Reaches(NamedTuple):
    """How often one seat gets to each point of the hand with each holding, if the other lets it."""

    before: Tables
    draws: Floats
    after: Tables


def reaches(tree: GameTree, seat: int, tables: Tables, prior: Floats, endings: _Matrices) -> Reaches:
    """Follows the seat's strategy forward through the hand. `prior` and `endings` are as in `Model`."""
    before = tree.before.reaches(seat, prior, round_tables(tables, "before"))
    draws = weights_at_the_draw(tree, seat, before, tables)
    finals = by_context(seat, times_draw_matrices(draws, endings))
    return Reaches(before, draws, tree.after.reaches(seat, finals, round_tables(tables, "after")))


class Solver:
    """A CFR+ solver that updates the seats in turn, and weighs later iterations more in the average."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self._forward = model.endings.astype(np.float32)
        self._back = np.ascontiguousarray(self._forward.swapaxes(1, 2))
        self._regrets = {key: np.zeros(shape) for key, shape in model.shapes().items()}
        self._sums = {key: np.zeros(shape) for key, shape in model.shapes().items()}
        self._current = {key: normalised(table) for key, table in self._regrets.items()}
        self._rounds = 0

    def run(self, rounds: int, progress: Callable[[int], None] = lambda done: None) -> Tables:
        for done in range(rounds):
            self._rounds += 1
            self._improve(0)
            self._improve(1)
            progress(done + 1)
        return {key: normalised(table) for key, table in self._sums.items()}

    def _improve(self, seat: int) -> None:
        tree, other = self.model.tree, 1 - seat

        # Forward through the hand: how often the other seat gets to each point with each holding.
        theirs = {key: trembling(table) for key, table in self._current.items() if _owner(key) == other}
        before, draws, after = reaches(tree, other, theirs, self.model.priors[other], self._forward)
        self._sums[DRAW_KEYS[other]] += self._rounds**2 * draws
        self._add_to_average(other, "before", tree.before, before)
        self._add_to_average(other, "after", tree.after, after)

        # And back: what this seat's holdings are worth against that, learning at each of its choices.
        values = tree.after.values(seat, tree.after_leaf(seat, after, tree.staked), self._learner("after"))
        by_line = self._learn(DRAW_KEYS[seat], times_draw_matrices(by_own_draw(seat, values), self._back))
        if seat == 1:
            by_line = by_line.sum(axis=1)  # Over seat 0's draws, which it has yet to see.
        tree.before.values(seat, tree.before_leaf(seat, before, by_line), self._learner("before"))

    def _add_to_average(self, seat: int, name: RoundName, tree: RoundTree, reached: Tables) -> None:
        for history in tree.choices:
            if actor(history) == seat:
                for place, move in enumerate(tree.moves(history)):
                    self._sums[table_key(name, history)][place] += self._rounds**2 * reached[history + move]

    def _learner(self, name: RoundName) -> Chooser:
        return lambda history, values: self._learn(table_key(name, history), values)

    def _learn(self, key: str, values: Floats) -> Floats:
        """Shifts the strategy at `key` toward the moves with better `values`, by updating its regrets.

        Returns what each hand was worth under the strategy as it was before.
        """
        expected = (self._current[key] * values).sum(axis=0)
        regrets = self._regrets[key]
        regrets += values - expected
        np.maximum(regrets, 0, out=regrets)
        self._current[key] = normalised(regrets)
        return np.asarray(expected)
