"""What starts the pot, and how much may be bet."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.table.betting import Betting, CardRoomLimit, HouseLimit

OPENERS_RULE = "Opening takes a pair of jacks or better."


class BetLimit(StrEnum):
    FIXED = "limit"
    POT = "pot-limit"
    NONE = "no-limit"


class Stakes(NamedTuple):
    ante: int = 0
    blinds: tuple[int, int] | None = None
    fixed: tuple[int, int] | None = None
    """The sizes of a bet before and after the draw; None if the player chooses the size."""
    openers: bool = False
    """Whether opening takes a pair of jacks or better. If nobody then opens, the pot carries over."""
    pot_limit: bool = False
    least_bet: int = 1

    @classmethod
    def of(cls, limit: BetLimit, ante: int = 0, blinds: tuple[int, int] | None = None) -> "Stakes":
        """Returns the usual stakes, in which the smallest bet is the big blind, or else two antes.

        >>> Stakes.of(BetLimit.FIXED, blinds=(1, 2)).fixed
        (2, 4)
        """
        small = blinds[1] if blinds else 2 * ante
        if limit == BetLimit.FIXED:
            return cls(ante, blinds, fixed=(small, 2 * small))
        return cls(ante, blinds, pot_limit=limit == BetLimit.POT, least_bet=small)

    @property
    def limit(self) -> BetLimit:
        return BetLimit.FIXED if self.fixed else BetLimit.POT if self.pot_limit else BetLimit.NONE

    @property
    def small_bet(self) -> int:
        """The smallest bet before the draw, which with blinds is the big blind."""
        return self.fixed[0] if self.fixed else self.least_bet

    @property
    def is_house_limit(self) -> bool:
        """Says whether bets are fixed and there are no blinds. Nobody then bets past the shortest stack."""
        return bool(self.fixed) and not self.blinds

    def with_blinds_times(self, factor: int) -> "Stakes":
        """Returns the stakes with the blinds multiplied, and the bets to match. An ante stays as it is."""
        if not self.blinds:
            return self
        return Stakes.of(self.limit, self.ante, (factor * self.blinds[0], factor * self.blinds[1]))

    def first_round(self, stacks: tuple[int, ...], pot: int) -> Betting:
        blinds = dict(zip(blind_positions(len(stacks)), self.blinds, strict=True)) if self.blinds else None
        live, size = tuple(range(len(stacks))), self.fixed and self.fixed[0]
        return self._kind.start(stacks, live, size, blinds, self.least_bet, pot if self.pot_limit else None)

    def second_round(self, stacks: tuple[int, ...], live: tuple[int, ...], pot: int) -> Betting:
        size = self.fixed and self.fixed[1]
        return self._kind.start(stacks, live, size, None, self.least_bet, pot if self.pot_limit else None)

    @property
    def _kind(self) -> type[Betting]:
        return HouseLimit if self.is_house_limit else CardRoomLimit if self.fixed else Betting


POINT_ROUNDS = Stakes.of(BetLimit.FIXED, ante=5)
NO_BETTING = Stakes(fixed=(0, 0))
USUAL_BLINDS = (1, 2)


def blind_positions(players: int) -> tuple[int, int]:
    """Returns the positions of the small and big blinds. With two players the dealer posts the small one."""
    return (1, 0) if players == 2 else (0, 1)


def dealer_among(from_big_blind: Sequence[int]) -> int:
    """Returns the seat that deals, given the seats in the hand, clockwise from the big blind."""
    # Two players have no seat between the dealer and the big blind.
    return from_big_blind[-2 if len(from_big_blind) > 2 else -1]
