"""What a loss is measured in. Losses in different units are never added."""

from enum import StrEnum
from typing import NamedTuple


class Unit(StrEnum):
    """The unit of a loss. The values are stored, and a keep's unit has the name of its goal."""

    NONE = ""
    """The answer is only right or wrong."""
    POINTS = "points"
    WIN = "win"
    """The loss is a share of one showdown."""
    TABLE = "table"
    """The loss is a share of one pot."""
    POT = "pot"
    """The loss is in points at the table, as the solution values them."""
    POT_ESTIMATE = "pot-estimate"
    BLINDS = "blinds"
    """The loss is in big blinds. All games use this but the one with an ante of 5 and fixed bets."""


class UnitWords(NamedTuple):
    title: str
    axis: str
    factor: int
    """The factor that turns a stored loss into the figure that is shown."""
    noun: str
    is_estimate: bool = True
    is_rough: bool = False
    """Whether the figure is only rough, and so is shown to one decimal place unless it is below 0.1."""

    def figure(self, loss: float) -> str:
        shown = loss * self.factor
        places = 3 if shown < 0.1 else 2 if shown < 10 and not self.is_rough else 1
        return f"{shown:,.{places}f}"

    def text(self, loss: float) -> str:
        return f"{'about ' if self.is_estimate else ''}{self.figure(loss)} {self.noun}"


_BETTING = UnitWords("Other betting", "Points lost a hand (estimate)", 1, "points", is_rough=True)
UNIT_WORDS = {
    Unit.TABLE: UnitWords(
        "Keeps at a table", "Pots lost in 100 hands (estimate)", 100, "pots in 100 hands", is_rough=True
    ),
    Unit.POINTS: UnitWords("Keeps for points", "Points lost a hand", 1, "points", is_estimate=False),
    Unit.WIN: UnitWords(
        "Keeps when nobody has bet", "Wins lost in 100 hands (estimate)", 100, "wins in 100 hands"
    ),
    Unit.POT: _BETTING._replace(title="Heads-up betting and draws"),
    Unit.POT_ESTIMATE: _BETTING,
    Unit.BLINDS: UnitWords(
        "Blinds and bigger bets", "Big blinds lost a hand (estimate)", 1, "big blinds", is_rough=True
    ),
}
