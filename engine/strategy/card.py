"""A strategy card, and what it says about one deal."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from engine.cards.card import Cards
from engine.cards.rules import Wild
from engine.odds.keeps import KEEPS, keep_cards
from engine.strategy.holdings import Holding, holding, wild_cards
from engine.strategy.lines import Line


class Reading(NamedTuple):
    place: int
    """The index in the card of the first line that the deal can make."""
    keeps: list[Cards]
    """The keeps that the line advises. There are several only where they differ in nothing but suits."""


@dataclass(frozen=True)
class StrategyCard:
    wild: Wild
    lines: tuple[Line, ...]
    """The lines, grouped by wild cards held, the fewest first. Each group ends in an "otherwise" line."""

    def read(self, deal: Cards) -> Reading:
        """Finds the first line of this strategy card that fits the deal, and the cards it says to keep."""
        held = sum(card in wild_cards(self.wild) for card in deal)
        keeps, holdings = _keeps_of(deal, self.wild)
        places = [place for place, line in enumerate(self.lines) if line.held == held]
        for place in places:
            merits = list(map(self.lines[place].merit, holdings))
            if best := max(filter(None, merits), default=None):
                return Reading(
                    place, [keep for keep, merit in zip(keeps, merits, strict=True) if merit == best]
                )
        return Reading(places[-1], [deal])  # Five aces hold no two cards of different ranks.

    def advises(self, deal: Cards, keep: Cards) -> bool:
        kept = holding(keep, self.wild)
        fits_a_line = any(line.merit(kept) for line in self.lines)  # Most misses don't, and need no reading.
        return fits_a_line and set(keep) in map(set, self.read(deal).keeps)


@lru_cache(maxsize=64)
def _keeps_of(deal: Cards, wild: Wild) -> tuple[list[Cards], list[Holding]]:
    """Returns a deal's 32 keeps as cards, and for each the facts that a strategy card's lines ask about."""
    keeps = [keep_cards(deal, number) for number in KEEPS]
    return keeps, [holding(keep, wild) for keep in keeps]


class CardPair(NamedTuple):
    short: StrategyCard
    full: StrategyCard
