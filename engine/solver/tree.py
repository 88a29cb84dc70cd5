"""The betting of one round, as a tree. A history is a string: k check, b bet or raise, c call, f fold."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.odds.shapes import Floats

Strategy = Mapping[str, Floats]
"""A table for each history, with the chance of each of its moves along the first axis."""
Leaf = Callable[[str], Floats]
"""A function from a history that ends the round to the values there."""
Chooser = Callable[[str, Floats], Floats]
"""A function from a history and the values of a player's moves there to the value of being there."""


@dataclass(frozen=True)
class RoundTree:
    size: int
    most_bets: int = 3
    """The limit on bets in the round: an open, and one raise by each player."""
    most_staked: float = math.inf
    """The most that the shorter stack can put in."""

    def cut_to(self, stack: int) -> "RoundTree":
        """Returns the round as it is played when the shorter stack has only so much."""
        return RoundTree(self.size, min(self.most_bets, math.ceil(stack / self.size)), stack)

    def moves(self, history: str) -> str:
        """Returns the letters of the moves that may come next.

        >>> [RoundTree(10).moves(history) for history in ("", "b", "bbb", "bc")]
        ['kb', 'fcb', 'fc', '']
        """
        if history == "kk" or history.endswith(("c", "f")):
            return ""
        bets = history.count("b")
        passive = "fc" if bets else "k"
        return passive + "b" if bets < self.most_bets else passive

    @cached_property
    def histories(self) -> list[str]:
        found = [""]
        for history in found:  # The list grows as it is walked.
            found += [history + move for move in self.moves(history)]
        return found

    @cached_property
    def choices(self) -> list[str]:
        return [history for history in self.histories if self.moves(history)]

    @cached_property
    def lines(self) -> list[str]:
        """The histories that finish the round with both players still in."""
        return [
            history for history in self.histories if not self.moves(history) and not history.endswith("f")
        ]

    def matched(self, history: str) -> int:
        """Returns what each player has put in and had matched in this round, if it ends with `history`."""
        bets = history.count("b")
        called = bets - 1 if history.endswith("f") else bets
        return int(min(self.size * called, self.most_staked))

    def reaches(self, seat: int, start: Floats, strategy: Strategy) -> dict[str, Floats]:
        """Returns, for each sequence of moves, how likely the seat is to hold each hand and play that way.

        `start` is its weight on each hand as the round begins. The opponent's moves count as certain.
        """
        found = {"": start}
        for history in self.choices:
            for place, move in enumerate(self.moves(history)):
                mine = actor(history) == seat
                found[history + move] = found[history] * strategy[history][place] if mine else found[history]
        return found

    def values(self, seat: int, leaf: Leaf, choose: Chooser, history: str = "") -> Floats:
        """Returns what each of the seat's hands is worth after the moves in `history`.

        `leaf` gives the payoffs where the round ends, already weighted by the opponent's chance of getting
        there. `choose` turns the values of the seat's own moves into one, such as by taking the best.
        """
        if not self.moves(history):
            return leaf(history)
        after = [self.values(seat, leaf, choose, history + move) for move in self.moves(history)]
        if actor(history) == seat:
            return choose(history, np.stack(np.broadcast_arrays(*after)))
        return sum(after[1:], after[0])


def actor(history: str) -> int:
    return len(history) % 2


def fold_sign(history: str, seat: int) -> int:
    """Returns 1 if the seat wins a history that ends in a fold, and -1 if it is the one that folded."""
    return 1 if actor(history) == seat else -1


def best_move(history: str, values: Floats) -> Floats:
    return np.asarray(values.max(axis=0))


@dataclass(frozen=True)
class GameTree:
    """Both betting rounds of a hand, in which seat 0 acts and draws first.

    After the draw, the axes of arrays are (line, seat 0's draw, seat 1's draw, hand). A line is a way for the
    first round to end with both players still in, such as "bc".
    """

    ante: int
    before: RoundTree
    after: RoundTree

    @cached_property
    def staked(self) -> Floats:
        """What each player has put in by the draw, for each of `before.lines`, shaped as (lines, 1, 1, 1)."""
        by_line = [self.ante + self.before.matched(line) for line in self.before.lines]
        return np.array(by_line, float).reshape(-1, 1, 1, 1)

    def after_leaf(self, seat: int, theirs: Mapping[str, Floats], staked: Floats | float) -> Leaf:
        """Returns a function from an ending of the last round to what each of the seat's hands wins there.

        Winnings are weighted by `theirs`: for each ending, the opponent's chance of getting there with each
        hand, weakest first. `staked` is what each player put in before the draw.
        """

        def leaf(history: str) -> Floats:
            reach, stake = theirs[history], staked + self.after.matched(history)
            total = reach.sum(axis=-1, keepdims=True)
            if history.endswith("f"):
                return np.asarray(fold_sign(history, seat) * stake * total)
            # The weaker hands are `at_most - reach`, and the stronger ones `total - at_most`.
            at_most = reach.cumsum(axis=-1)
            weaker_less_stronger = 2 * at_most - reach - total
            return np.asarray(stake * weaker_less_stronger)

        return leaf

    def before_leaf(self, seat: int, theirs: Mapping[str, Floats], by_line: Floats) -> Leaf:
        """Returns a function from an ending of the first round to what that ending is worth to the seat.

        A fold wins or loses the stake, weighted by the opponent's chance of getting there, from `theirs`. Any
        other ending leads to the draw, and its value is looked up in `by_line`.
        """

        def leaf(history: str) -> Floats:
            if history.endswith("f"):
                stake = self.ante + self.before.matched(history)
                return np.asarray(fold_sign(history, seat) * stake * theirs[history].sum())
            return np.asarray(by_line[self.before.lines.index(history)])

        return leaf
