"""The four moments at which a player bets, which are what a bet is filed under."""

from typing import NamedTuple

from engine.table.hand import View
from engine.table.play import Phase


class BettingSpot(NamedTuple):
    key: str
    """It is stored with each decision."""
    title: str
    phase: Phase
    facing_a_bet: bool


BETTING_SPOTS = (
    BettingSpot("opening", "Open or check?", Phase.BEFORE, facing_a_bet=False),
    BettingSpot("facing-open", "Facing a bet before the draw", Phase.BEFORE, facing_a_bet=True),
    BettingSpot("betting-after", "Bet or check after the draw?", Phase.AFTER, facing_a_bet=False),
    BettingSpot("facing-bet", "Facing a bet after the draw", Phase.AFTER, facing_a_bet=True),
)


def betting_spot(view: View) -> BettingSpot:
    moment = view.play.phase, view.options().to_call > 0
    return next(spot for spot in BETTING_SPOTS if (spot.phase, spot.facing_a_bet) == moment)
