"""Five card draw: ranking, showdowns and exact odds.

The names in `__all__` are the library's public surface. Everything else may change.
"""

from engine.cards.card import to_codes
from engine.cards.names import short_name
from engine.cards.notation import parse_hand
from engine.cards.ranking import Category, strength
from engine.cards.rules import CLASSIC, JAPANESE, STANDARD, DrawLimit, Rules, Ties, Wild
from engine.cards.showdown import showdown
from engine.errors import Illegal, PokerError, Unreadable
from engine.odds.goals import PointsGoal, TableGoal, WinGoal, par
from engine.odds.keep_odds import odds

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
