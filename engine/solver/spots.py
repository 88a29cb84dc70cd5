"""Looks up a moment of a real hand in the solution: what it plays there, and what each move is worth."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from engine.cards.card import HAND_SIZE, Cards
from engine.cards.rules import STANDARD, Rules
from engine.odds.keep_odds import keep_means
from engine.odds.keeps import DRAWN, keep_number
from engine.odds.shapes import Floats, shapes
from engine.solver.abstraction import TREE, WILD, final_group_totals, final_groups
from engine.solver.cfr import DRAW_KEYS, Tables, as_seen_at_the_draw, table_key
from engine.solver.solution import Solution
from engine.solver.tree import GameTree, Leaf, RoundTree, actor, best_move
from engine.table.betting import Verb
from engine.table.hand import View
from engine.table.lines import LETTERS
from engine.table.play import Phase, Play
from engine.table.stakes import POINT_ROUNDS

# With less, a short stack could cut down a bet before the draw, or leave no bet after it.
_LEAST_STACK = TREE.ante + TREE.before.most_bets * TREE.before.size + TREE.after.size
_DEEP = TREE.after.most_bets * TREE.after.size


@cache
def _game_with(stack: int) -> GameTree:
    return replace(TREE, after=TREE.after.cut_to(stack))


class Spot(NamedTuple):
    """One seat's moment in the solved game. Moves are ordered as in `RoundTree.moves` and `Options.verbs`."""

    solution: Solution
    seat: int
    cards: Cards
    phase: Phase
    before: str
    """The history of the betting before the draw, as `after` is of the betting after it."""
    drawn: tuple[int, ...]
    """The number of cards drawn by each seat that has drawn so far."""
    after: str
    left: int = _DEEP
    """What the shorter stack has for the betting after the draw, up to the most that can be bet."""

    def _playable(self, history: str, table: Floats) -> Floats:
        """Returns `table`'s chance of each move, with raises turned into calls if a stack is too short."""
        moves = _game_with(self.left).after.moves(history)
        return np.stack([table[0], table[1] + table[2]]) if 0 < len(moves) < len(table) else table

    @property
    def _line(self) -> int:
        return TREE.before.lines.index(self.before)

    @property
    def group(self) -> int:
        if self.phase == Phase.AFTER:
            return int(final_groups()[shapes(WILD).final_of(self.cards)])
        return self.solution.deal_group(self.cards)

    def mixes(self) -> Floats:
        """Returns how often the solution makes each move (rows) with each group of like hands (columns).

        At the draw, a move is a number of cards.
        """
        return self._chances(slice(None))

    def mix(self) -> Floats:
        """Returns how often the solution makes each move with the cards held."""
        return self._chances(self.group)

    def _chances(self, groups: int | slice) -> Floats:
        if self.phase == Phase.BEFORE:
            return self.solution.chances(table_key("before", self.before), groups)
        key = DRAW_KEYS[self.seat] if self.phase == Phase.DRAW else table_key("after", self.after)
        chances = self.solution.chances(key, self._line, *self.drawn, groups)
        return self._playable(self.after, chances) if self.phase == Phase.AFTER else chances

    def values(self) -> Floats:
        """Returns the net points that each move is expected to win over the hand, with best play after.

        At the draw, the moves are the 32 keeps.
        """
        # The tree's values are weighted by the opponent's chance of getting here, so each divides by that.
        if self.phase == Phase.BEFORE:
            return self.values_before(self._keep_values().max(axis=2).sum(axis=1))
        if self.phase == Phase.DRAW:
            seen = self.drawn[0] if self.seat else 0
            return np.asarray(self._keep_values()[self._line, seen] / self.their_weights().sum())
        return self.values_after()[:, self.group]

    def values_before(self, by_line: Floats) -> Floats:
        """Returns the net points that each move here in the first round is expected to win, a row for each.

        `by_line` has a row for each of `TREE.before.lines`: the value of going on to the draw, weighted by
        the opponent's chance of playing that way. Any columns, for groups of hands, stay in the result.
        """
        return self._move_values(TREE.before, TREE.before_leaf(self.seat, self._their_reaches(), by_line))

    def values_after(self) -> Floats:
        """Returns the expected net points of each last-round move (rows) by strength group (columns)."""
        game = _game_with(self.left)
        leaf = game.after_leaf(self.seat, self._their_reaches(), TREE.staked[self._line].item())
        return self._move_values(game.after, leaf)

    def _move_values(self, tree: RoundTree, leaf: Leaf) -> Floats:
        moves = [
            tree.values(self.seat, leaf, best_move, self.history + move) for move in tree.moves(self.history)
        ]
        # A fold has one value for all hands.
        return np.asarray(np.stack(np.broadcast_arrays(*moves)) / self.their_weights().sum())

    def _keep_values(self) -> Floats:
        """Returns what each keep wins, weighted by the opponent's chance of playing that way.

        The axes are (first-round betting, the opponent's draw if seen, keep).
        """
        by_keep = as_seen_at_the_draw(self.seat, self.solution.final_values[self.seat])[:, :, DRAWN]
        endings = keep_means(self.cards, WILD, final_group_totals())
        return np.asarray(np.einsum("lskf,kf->lsk", by_keep, endings))  # Line, seen, keep, final group.

    def _their_reaches(self) -> Tables:
        other = 1 - self.seat
        if self.phase != Phase.AFTER:
            return self.solution.before_reaches[other]
        here = (self._line, *self.drawn)
        strategy = {
            history: self._playable(history, self.solution.cautious(table_key("after", history), *here))
            for history in TREE.after.choices
            if actor(history) == other
        }
        # Seat 0 draws first, so it has one range whatever seat 1 draws.
        line, first, second = here
        start = self.solution.ranges[other][line, first, 0 if other == 0 else second]
        return _game_with(self.left).after.reaches(other, start, strategy)

    @property
    def history(self) -> str:
        return self.after if self.phase == Phase.AFTER else self.before

    def their_weights(self) -> Floats:
        """Returns, for each group of like hands, the chance that the opponent has it and played this way.

        The groups are of deals until both have drawn, and then of final hands.
        """
        weights = self._their_reaches()[self.history]
        if self.phase == Phase.DRAW and self.seat == 1 and self.drawn:
            weights = weights * self.solution.cautious(DRAW_KEYS[0], self._line)[self.drawn[0]]
        return weights

    def own_weights(self) -> Floats:
        return self._replace(seat=1 - self.seat).their_weights()

    def own_range(self) -> Floats:
        """Returns the chance that the player holds each group of like hands, judging by their moves alone."""
        weights = self.own_weights()
        return np.asarray(weights / weights.sum())

    def ahead(self) -> float:
        """Returns the chance that the cards held now beat the opponent's. A tie counts half."""
        return self._ahead_of(self.their_weights())

    def _ahead_of(self, weights: Floats) -> float:
        strengths = np.arange(len(weights)) if self.phase == Phase.AFTER else self.solution.deal_strengths
        halves_won = np.sign(strengths[self.group] - strengths) + 1  # 2 for a win, 1 for a tie.
        return float(weights @ halves_won / 2 / weights.sum())

    def chance_after(self, ways: Sequence[str], keep: Cards) -> float:
        """Returns the chance that drawing to `keep` beats the opponent's final hand. A tie counts half.

        The opponent is taken to hold what the solution would, if the betting before the draw went one of
        these `ways`. Each way is a string of moves, such as "kbc" for check, bet, call.
        """
        lines = [place for place, line in enumerate(TREE.before.lines) if line in ways]
        by_draws, count = self.solution.ranges[1 - self.seat][lines].sum(axis=0), HAND_SIZE - len(keep)
        finals = by_draws[count].sum(axis=0) if self.seat == 0 else by_draws.sum(axis=(0, 1))
        endings = keep_means(self.cards, WILD, final_group_totals())[keep_number(self.cards, keep)]
        return float(endings @ (finals.cumsum() - finals / 2) / finals.sum())

    def reply_share(self, moves: str) -> float:
        """Returns how often the opponent answers the first of two moves with the second.

        For example, `"bf"` asks how often a bet gets a fold. It is 0 if the two moves can't be made here.
        """
        theirs = self._their_reaches()
        reached = theirs.get(self.history + moves)
        return 0.0 if reached is None else float(reached.sum() / theirs[self.history].sum())

    def ahead_when_called(self) -> float:
        """Returns the chance that the cards held now beat those hands that would not fold to a bet."""
        theirs = self._their_reaches()
        return self._ahead_of(theirs[self.history] - theirs[self.history + "bf"])


def spot_at(play: Play, seat: int, cards: Cards, solution: Solution) -> Spot:
    """Returns where a seat stands in the solved game, without checking that the hand is of that game.

    A finished hand is put in the round that ended it.
    """
    rounds = dict.fromkeys((Phase.BEFORE, Phase.AFTER), "")
    for then, _, action in play.turns:
        if action.verb != Verb.DRAW:
            rounds[then.phase] += LETTERS[action.verb]
    drawn = tuple(count for count in play.drawn if count is not None)
    phase = play.last.before.phase if play.last and play.actor is None else play.phase
    left = _left_after_the_draw(play) if phase == Phase.AFTER else _DEEP
    return Spot(solution, seat, cards, phase, rounds[Phase.BEFORE], drawn, rounds[Phase.AFTER], left)


def _left_after_the_draw(play: Play) -> int:
    began = next((turn.before for turn in play.turns if turn.before.phase == Phase.AFTER), play)
    return min(_DEEP, *began.betting.stacks)


def find_spot(view: View, solution: Solution) -> Spot | None:
    """Returns where the player stands in the solved game, or None if the solution doesn't cover this hand."""
    if not is_solved(view.play, view.rules):
        return None
    return spot_at(view.play, view.position, view.cards, solution)


def is_solved(play: Play, rules: Rules) -> bool:
    """Says whether the solution covers this hand, which is settled at the deal.

    That takes two players, Standard rules, `POINT_ROUNDS` stakes, no carried pot, and enough chips.
    """
    is_the_game = rules == STANDARD and play.stakes == POINT_ROUNDS and len(play.paid) == 2
    return is_the_game and not play.carried and min(play.starting_stacks) >= _LEAST_STACK


def is_as_solved(play: Play, rules: Rules) -> bool:
    """Says whether the solution covers this hand, and no short stack limits the present betting round."""
    return is_solved(play, rules) and (play.phase != Phase.AFTER or _left_after_the_draw(play) == _DEEP)
