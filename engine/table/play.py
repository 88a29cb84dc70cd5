"""A hand as everyone at the table sees it: bets, pots and how many cards each drew. No cards."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.cards.card import HAND_SIZE
from engine.errors import Illegal
from engine.table.betting import Action, Betting, FixedLimit, Verb, put
from engine.table.pots import Pot, build_pots


class Stakes(NamedTuple):
    ante: int = 0
    blinds: tuple[int, int] | None = None
    fixed: tuple[int, int] | None = None
    """The sizes of a bet before and after the draw; None if bets may be of any size."""
    openers: bool = False
    """Whether opening takes a pair of jacks or better. If nobody then opens, the deal is dead."""

    @property
    def bet_before(self) -> int:
        return self.fixed[0] if self.fixed else 0

    @property
    def bet_after(self) -> int:
        return self.fixed[1] if self.fixed else 0

    def first_round(self, stacks: tuple[int, ...]) -> Betting:
        blinds = dict(zip(blind_positions(len(stacks)), self.blinds, strict=True)) if self.blinds else None
        everyone = tuple(range(len(stacks)))
        if self.fixed:
            return FixedLimit.start(stacks, everyone, self.bet_before, blinds)
        return Betting.start(stacks, everyone, blinds=blinds)

    def second_round(self, stacks: tuple[int, ...], live: tuple[int, ...]) -> Betting:
        return FixedLimit.start(stacks, live, self.bet_after) if self.fixed else Betting.start(stacks, live)


POINT_ROUNDS = Stakes(ante=5, fixed=(10, 20))
NO_BETTING = Stakes(fixed=(0, 0))
OPENERS_RULE = "Opening takes a pair of jacks or better."


class Phase(StrEnum):
    BEFORE = "before the draw"
    DRAW = "the draw"
    AFTER = "after the draw"
    SHOWDOWN = "showdown"
    UNCONTESTED = "uncontested"
    DEAD = "dead deal"


def blind_positions(players: int) -> tuple[int, int]:
    """Returns the positions of the small and big blinds. With two players the dealer posts the small one."""
    return (1, 0) if players == 2 else (0, 1)


class Turn(NamedTuple):
    before: "Play"
    position: int
    action: Action
    """The action taken. The amount of a call is what it cost."""


class Play(NamedTuple):
    stakes: Stakes
    phase: Phase
    betting: Betting
    paid: tuple[int, ...]
    """The chips that each position put in during finished rounds, antes included."""
    carried: int
    """The pot of a dead deal before this one."""
    drawn: tuple[int | None, ...]
    last: Turn | None = None

    @classmethod
    def start(cls, stacks: tuple[int, ...], stakes: Stakes, carried: int = 0) -> "Play":
        ante = min(stakes.ante, *stacks) if stakes.fixed else stakes.ante
        paid = tuple(min(ante, stack) for stack in stacks)
        left = tuple(stack - amount for stack, amount in zip(stacks, paid, strict=True))
        return cls(
            stakes, Phase.BEFORE, stakes.first_round(left), paid, carried, (None,) * len(stacks)
        )._moved_on()

    @property
    def live(self) -> tuple[int, ...]:
        return self.betting.live

    @property
    def pot(self) -> int:
        return self.carried + sum(self.paid) + sum(self.betting.bets)

    @property
    def actor(self) -> int | None:
        if self.phase == Phase.DRAW:
            return next(place for place in self.live if self.drawn[place] is None)
        return self.betting.waiting[0] if self.betting.waiting else None

    @property
    def needs_openers(self) -> bool:
        """Says whether the player to act needs a pair of jacks or better in order to bet."""
        return self.stakes.openers and self.phase == Phase.BEFORE and not self.betting.high

    @property
    def contested(self) -> bool:
        """Says whether anyone has put in more than the ante."""
        return self.betting.high > 0 or max(self.paid) > self.stakes.ante

    @property
    def pots(self) -> list[Pot]:
        return build_pots(self.paid, self.live, self.carried)

    @property
    def turns(self) -> list[Turn]:
        found, turn = [], self.last
        while turn:
            found.append(turn)
            turn = turn.before.last
        return found[::-1]

    def apply(self, action: Action) -> "Play":
        place = self.actor
        if place is None:
            raise Illegal("This hand is over.")
        if self.phase == Phase.DRAW:
            if action.verb != Verb.DRAW or not 0 <= action.amount <= HAND_SIZE:
                raise Illegal("It is time to draw, from no cards to five.")
            turn = Turn(self, place, Action(Verb.DRAW, action.amount))
            return self._replace(drawn=put(self.drawn, place, action.amount), last=turn)._moved_on()
        betting = self.betting.apply(action)
        if action.verb == Verb.CALL:
            action = Action(Verb.CALL, betting.bets[place] - self.betting.bets[place])
        return self._replace(betting=betting, last=Turn(self, place, action))._moved_on()

    def _moved_on(self) -> "Play":
        betting = self.betting
        if self.phase == Phase.DRAW:
            if any(self.drawn[place] is None for place in self.live):
                return self
            betting = self.stakes.second_round(betting.stacks, self.live)
            return self._replace(phase=Phase.AFTER, betting=betting)._moved_on()
        return self if betting.waiting else self._round_closed()

    def _round_closed(self) -> "Play":
        """Moves the bets into the pot, gives back any part that nobody called, and begins the next phase."""
        betting = self.betting
        top, back = betting.uncalled()
        bets = put(betting.bets, top, betting.bets[top] - back)
        cleared = betting._replace(
            stacks=put(betting.stacks, top, betting.stacks[top] + back),
            bets=(0,) * len(bets),
            waiting=(),
            high=0,
        )
        paid = tuple(before + now for before, now in zip(self.paid, bets, strict=True))
        return self._replace(phase=self._next_phase(), betting=cleared, paid=paid)

    def _next_phase(self) -> Phase:
        if len(self.live) == 1:
            return Phase.UNCONTESTED
        if self.phase == Phase.AFTER:
            return Phase.SHOWDOWN
        # Someone who anted their last chip can't ante again, so that deal is played out.
        dead = self.needs_openers and all(self.betting.stacks)
        return Phase.DEAD if dead else Phase.DRAW

    def stacks_after(self, winners: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
        """Returns the stacks once each pot has gone to its winners, who are listed pot by pot."""
        stacks = list(self.betting.stacks)
        for pot, takers in zip(self.pots, winners, strict=True):
            for place, share in pot.shares(takers).items():
                stacks[place] += share
        return tuple(stacks)
