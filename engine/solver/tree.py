"""The betting of one round, as a tree. A history is a string: k check, b bet or raise, c call, f fold."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import numpy as np

from engine.shapes import Floats

Strategy = Mapping[str, Floats]
"""For each history, the chance of each of its moves along the first axis."""
Leaf = Callable[[str], Floats]
Chooser = Callable[[str, Floats], Floats]
"""From the values of a player's moves at a history to the value of being there."""
T = TypeVar("T")


@dataclass(frozen=True)
class RoundTree:
    size: int
    most_bets: int = 3
    """An open, and one raise each."""

    def moves(self, history: str) -> str:
        if history == "kk" or history.endswith(("c", "f")):
            return ""
        return ("fc" if "b" in history else "k") + "b" * (history.count("b") < self.most_bets)

    @cached_property
    def histories(self) -> list[str]:
        found = [""]
        for history in found:
            found += [history + move for move in self.moves(history)]
        return found

    @cached_property
    def choices(self) -> list[str]:
        return [history for history in self.histories if self.moves(history)]

    @cached_property
    def lines(self) -> list[str]:
        """The ways to finish the round with both players still in."""
        return [
            history for history in self.histories if not self.moves(history) and not history.endswith("f")
        ]

    def matched(self, history: str) -> int:
        """What each player has at risk when the round ends so."""
        return self.size * (history.count("b") - history.endswith("f"))

    def reaches(self, seat: int, start: Floats, strategy: Strategy) -> dict[str, Floats]:
        """The weight of each of a seat's hands that gets to each history."""
        found = {"": start}
        for history in self.choices:
            for place, move in enumerate(self.moves(history)):
                mine = actor(history) == seat
                found[history + move] = found[history] * strategy[history][place] if mine else found[history]
        return found

    def values(self, seat: int, leaf: Leaf, choose: Chooser, history: str = "") -> Floats:
        """The seat's values, weighted by the opponent's chance of getting there (which the leaves hold)."""
        if not self.moves(history):
            return leaf(history)
        after = [self.values(seat, leaf, choose, history + move) for move in self.moves(history)]
        if actor(history) == seat:
            return choose(history, np.stack(np.broadcast_arrays(*after)))
        return sum(after[1:], after[0])


def actor(history: str) -> int:
    return len(history) % 2


def fold_sign(history: str, seat: int) -> int:
    """After a fold: 1 for the seat that wins, -1 for the one that folded."""
    return 1 if actor(history) == seat else -1


def best_move(history: str, values: Floats) -> Floats:
    return np.asarray(values.max(axis=0))


@dataclass(frozen=True)
class GameTree:
    """Seat 0 acts and draws first. After the draw, arrays run over (line, seat 0's draw, seat 1's, hand)."""

    ante: int
    before: RoundTree
    after: RoundTree

    @cached_property
    def staked(self) -> Floats:
        """What each player has put in by the draw."""
        return np.array([self.ante + self.before.matched(line) for line in self.before.lines], float)[
            :, None, None, None
        ]

    def after_leaf(self, seat: int, theirs: Mapping[str, Floats], staked: Floats | float) -> Leaf:
        """`theirs` is the opponent's reach over final hands, weakest first."""

        def leaf(history: str) -> Floats:
            reach, stake = theirs[history], staked + self.after.matched(history)
            total = reach.sum(axis=-1, keepdims=True)
            if history.endswith("f"):
                return np.asarray(fold_sign(history, seat) * stake * total)
            return np.asarray(stake * (2 * reach.cumsum(axis=-1) - reach - total))

        return leaf

    def before_leaf(self, seat: int, theirs: Mapping[str, Floats], by_line: Floats) -> Leaf:
        def leaf(history: str) -> Floats:
            if history.endswith("f"):
                return np.asarray(
                    fold_sign(history, seat)
                    * (self.ante + self.before.matched(history))
                    * theirs[history].sum()
                )
            return np.asarray(by_line[self.before.lines.index(history)])

        return leaf
