"""Every keep of a deal under both goals at once."""

from dataclasses import dataclass

from engine.cards import Cards
from engine.goals import PointsGoal, WinGoal
from engine.odds import KeepOdds
from engine.rules import Rules
from lessons.grading import ranked_keeps

ORDERS = ("points", "improve", "win")


@dataclass(frozen=True)
class KeepRow:
    odds: KeepOdds
    win: float

    @property
    def points(self) -> float:
        return self.odds.value

    @property
    def improve(self) -> float:
        return self.odds.improve


def keep_rows(deal: Cards, rules: Rules, points: PointsGoal, win: WinGoal, order: str) -> list[KeepRow]:
    """Best first by `order`, one of `ORDERS`."""
    wins = {each.keep: each.value for each in ranked_keeps(deal, rules, win)}
    rows = [KeepRow(each, wins[each.keep]) for each in ranked_keeps(deal, rules, points)]
    return sorted(rows, key=lambda row: -getattr(row, order))


def fraction(count: int, draws: int) -> str:
    """Over all the draws, unreduced, since that is how outs are counted."""
    return f"{count:,}/{draws:,}"
