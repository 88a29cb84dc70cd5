"""Counterfactual regret minimisation over whole ranges at once, for any game of this shape."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.shapes import Floats
from engine.solver.tree import GameTree, actor

# Each player errs this often while the other learns, so that lines nobody should take get a sound answer.
TREMBLE = 2e-4
DRAW_KEYS = ("draw 0", "draw 1")
Tables = dict[str, Floats]


@dataclass(frozen=True)
class Model:
    tree: GameTree
    priors: tuple[Floats, Floats]
    """For each seat, the chance of each group of deals."""
    endings: Floats
    """The chance of each final group, by (cards drawn, group of deals)."""

    def shapes(self) -> dict[str, tuple[int, ...]]:
        """A strategy's tables. Seat 0 draws knowing the line; seat 1 knows seat 0's draw too."""
        draws, deals, finals = self.endings.shape
        before, after, lines = self.tree.before, self.tree.after, len(self.tree.before.lines)
        found: dict[str, tuple[int, ...]] = {
            DRAW_KEYS[0]: (draws, lines, deals),
            DRAW_KEYS[1]: (draws, lines, draws, deals),
        }
        found |= {f"before {each}": (len(before.moves(each)), deals) for each in before.choices}
        return found | {
            f"after {each}": (len(after.moves(each)), lines, draws, draws, finals) for each in after.choices
        }


def part(tables: Tables, name: str) -> Tables:
    """The tables of one betting round, by history."""
    return {
        key.removeprefix(f"{name} "): table for key, table in tables.items() if key.startswith(f"{name} ")
    }


def normalised(weights: Floats) -> Floats:
    weights = weights + 1e-30
    return np.asarray(weights / weights.sum(axis=0))


def trembling(table: Floats) -> Floats:
    return table * (1 - TREMBLE) + TREMBLE / len(table)


def drawing(tree: GameTree, seat: int, before: Tables, tables: Tables) -> Floats:
    """The weight of each group of deals, by (own draw, line, seat 0's draw if the seat is 1)."""
    lines = np.stack([before[line] for line in tree.before.lines])
    return tables[DRAW_KEYS[seat]] * (lines[:, None] if seat else lines)


def by_context(seat: int, finals: Floats) -> Floats:
    """From the order of `drawing` to (line, seat 0's draw, seat 1's, hand)."""
    return np.moveaxis(finals, 0, 2) if seat else np.moveaxis(finals, 0, 1)[:, :, None]


def by_own_draw(seat: int, values: Floats) -> Floats:
    """The way back. Seat 0 draws before it sees the other's draw, so those are summed."""
    return np.moveaxis(values, 2, 0) if seat else np.moveaxis(values.sum(axis=2), 1, 0)


def through(values: Floats, matrices: NDArray[np.floating]) -> Floats:
    """Multiplies the last axis by one matrix for each draw."""
    flat = values.reshape(len(values), -1, values.shape[-1]).astype(np.float32)
    return np.asarray(flat @ matrices, dtype=float).reshape(*values.shape[:-1], -1)


class Solver:
    """CFR+ with alternating updates, and later rounds weighing more in the average."""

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
        theirs = {key: trembling(table) for key, table in self._current.items() if _owner(key) == other}
        before = tree.before.reaches(other, self.model.priors[other], part(theirs, "before"))
        draws = drawing(tree, other, before, theirs)
        after = tree.after.reaches(
            other, by_context(other, through(draws, self._forward)), part(theirs, "after")
        )
        self._sums[DRAW_KEYS[other]] += self._rounds**2 * draws
        for name, reaches in (("before", before), ("after", after)):
            for history in part(theirs, name):
                for place, move in enumerate(getattr(tree, name).moves(history)):
                    self._sums[f"{name} {history}"][place] += self._rounds**2 * reaches[history + move]

        def learn(name: str) -> Callable[[str, Floats], Floats]:
            return lambda history, values: self._learn(f"{name} {history}", values)

        finals = tree.after.values(seat, tree.after_leaf(seat, after, tree.staked), learn("after"))
        lines = self._learn(DRAW_KEYS[seat], through(by_own_draw(seat, finals), self._back))
        tree.before.values(
            seat, tree.before_leaf(seat, before, lines.sum(axis=1) if seat else lines), learn("before")
        )

    def _learn(self, key: str, values: Floats) -> Floats:
        expected = (self._current[key] * values).sum(axis=0)
        regrets = self._regrets[key]
        regrets += values - expected
        np.maximum(regrets, 0, out=regrets)
        self._current[key] = normalised(regrets)
        return np.asarray(expected)


def _owner(key: str) -> int:
    return DRAW_KEYS.index(key) if key in DRAW_KEYS else actor(key.partition(" ")[2])
