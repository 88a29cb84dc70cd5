"""Every keep of a deal under every goal at once."""

from dataclasses import dataclass
from enum import StrEnum
from random import Random

from engine.cards.card import HAND_SIZE, Cards, shuffled, to_codes
from engine.cards.rules import Rules
from engine.odds.goals import PointsGoal, TableGoal, WinGoal
from engine.odds.keep_odds import KeepOdds
from lessons.grading.verdicts import ranked_keeps


class SortBy(StrEnum):
    """The figures that keeps can be sorted by. The values appear in page addresses."""

    POINTS = "points"
    IMPROVE = "improve"
    TABLE = "table"
    WIN = "win"


@dataclass(frozen=True)
class KeepRow:
    odds: KeepOdds
    win: float
    """The chance of winning the showdown with this keep."""
    pots: float
    """What the keep wins on average at a table with betting, in pots."""

    def figure(self, order: SortBy) -> float:
        return {
            SortBy.POINTS: self.odds.value,
            SortBy.IMPROVE: self.odds.improve,
            SortBy.TABLE: self.pots,
            SortBy.WIN: self.win,
        }[order]


def keep_rows(deal: Cards, rules: Rules, points: PointsGoal, win: WinGoal, order: SortBy) -> list[KeepRow]:
    """Returns a row for each legal keep of the deal, the best by `order` first.

    A row holds the keep's average points, its chance to improve, its chance to win the showdown, and the pots
    that it wins at a table. The last two are against `win.opponents` players.
    """
    wins, pots = (
        {each.keep: each.value for each in ranked_keeps(deal, rules, goal)}
        for goal in (win, TableGoal(win.opponents))
    )
    rows = [KeepRow(each, wins[each.keep], pots[each.keep]) for each in ranked_keeps(deal, rules, points)]
    return sorted(rows, key=lambda row: -row.figure(order))


def random_hands(rules: Rules, count: int, rng: Random) -> list[str]:
    """Deals `count` hands from one deck, and returns each as it would be typed."""
    deck = shuffled(rules.wild.deck, rng)
    return [to_codes(deck[start : start + HAND_SIZE]) for start in range(0, HAND_SIZE * count, HAND_SIZE)]
