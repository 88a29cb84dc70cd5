"""Five card draw: ranking, showdowns and exact odds.

The names in `__all__` are the library's public surface. Everything else may change.
"""

from engine.cards import to_codes
from engine.errors import Illegal, PokerError, Unreadable
from engine.goals import PointsGoal, TableGoal, WinGoal, par
from engine.names import short_name
from engine.notation import parse_hand
from engine.odds import odds
from engine.ranking import Category, strength
from engine.rules import CLASSIC, JAPANESE, STANDARD, DrawLimit, Rules, Ties, Wild
from engine.showdown import showdown

__all__ = [
    "CLASSIC",
    "JAPANESE",
    "STANDARD",
    "Category",
    "DrawLimit",
    "Illegal",
    "PointsGoal",
    "PokerError",
    "Rules",
    "TableGoal",
    "Ties",
    "Unreadable",
    "Wild",
    "WinGoal",
    "odds",
    "par",
    "parse_hand",
    "short_name",
    "showdown",
    "strength",
    "to_codes",
]
