"""What a loss is measured in. Losses in different units are never added."""

from typing import NamedTuple


class Unit(NamedTuple):
    title: str
    axis: str
    factor: int
    noun: str
    noun_for_sums: str

    def text(self, loss: float) -> str:
        shown = loss * self.factor
        return f"{shown:,.{3 if shown < 0.1 else 2 if shown < 10 else 1}f} {self.noun}"

    def total(self, loss: float) -> str:
        return f"{loss:,.2f} {self.noun_for_sums}"


# By `Decision.goal`.
UNITS = {
    "points": Unit("Keeps for points", "Points lost", 1, "points", "points"),
    "win": Unit(
        "Keeps for winning",
        "Wins lost in 100 (estimate)",
        100,
        "wins in 100 (estimate)",
        "wins",
    ),
    "pot": Unit("Heads-up betting and draws", "Points lost", 1, "points", "points"),
    "pot-estimate": Unit("Other calls and folds", "Points lost (estimate)", 1, "points (estimate)", "points"),
}
