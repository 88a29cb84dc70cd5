"""The four kinds of moment at which a player bets. Each betting decision is filed under one."""

from typing import NamedTuple

from engine.table.hand import View
from engine.table.play import Phase


class BettingSpot(NamedTuple):
    key: str
    """The key is stored with each decision, so it never changes."""
    title: str
    phase: Phase
    facing_a_bet: bool
    look_for: str
    """The first hint, which does not tell the answer."""

    @property
    def where(self) -> str:
        betting = "facing a bet" if self.facing_a_bet else "when nobody had opened"
        return f"{self.phase.capitalize()}, {betting}"


BETTING_SPOTS = (
    BettingSpot(
        "opening",
        "Open or check?",
        Phase.BEFORE,
        facing_a_bet=False,
        look_for="Count the players still to act. The more there are, the better a hand it takes to open.",
    ),
    BettingSpot(
        "facing-open",
        "Facing a bet before the draw",
        Phase.BEFORE,
        facing_a_bet=True,
        look_for="Weigh the call against the pot. An early open or a raise means a better hand.",
    ),
    BettingSpot(
        "betting-after",
        "Bet or check after the draw?",
        Phase.AFTER,
        facing_a_bet=False,
        look_for="Read their draws. A bet pays only if a worse hand would call it.",
    ),
    BettingSpot(
        "facing-bet",
        "Facing a bet after the draw",
        Phase.AFTER,
        facing_a_bet=True,
        look_for="How many did they draw, and what would they need to bet? Then look at the price.",
    ),
)
OPENING = BETTING_SPOTS[0]


def betting_spot(view: View) -> BettingSpot:
    moment = view.play.phase, bool(view.play.bets_this_round)
    return next(spot for spot in BETTING_SPOTS if (spot.phase, spot.facing_a_bet) == moment)
