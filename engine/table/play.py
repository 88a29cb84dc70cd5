"""A hand as everyone at the table sees it: bets, pots and how many cards each drew. No cards."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.cards.card import HAND_SIZE
from engine.errors import Illegal
from engine.table.betting import BET_VERBS, Action, Betting, Verb, put
from engine.table.pots import Pot, build_pots
from engine.table.stakes import Stakes


class Phase(StrEnum):
    BEFORE = "before the draw"
    DRAW = "the draw"
    AFTER = "after the draw"
    SHOWDOWN = "showdown"
    UNCONTESTED = "uncontested"
    DEAD = "dead deal"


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
    """The chips carried over from earlier deals that nobody opened."""
    drawn: tuple[int | None, ...]
    last: Turn | None = None

    @classmethod
    def start(cls, stacks: tuple[int, ...], stakes: Stakes, carried: int = 0) -> "Play":
        ante = min(stakes.ante, *stacks) if stakes.is_house_limit else stakes.ante
        paid = tuple(min(ante, stack) for stack in stacks)
        left = tuple(stack - amount for stack, amount in zip(stacks, paid, strict=True))
        betting = stakes.first_round(left, carried + sum(paid))
        return cls(stakes, Phase.BEFORE, betting, paid, carried, (None,) * len(stacks))._moved_on()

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
    def starting_stacks(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(self.betting.stacks, self.betting.bets, self.paid, strict=True)))

    @property
    def bets_this_round(self) -> list[Turn]:
        """Lists the opens and raises of the present round, in order. A blind is neither."""
        found, turn = [], self.last
        while turn and turn.before.phase == self.phase:
            if turn.action.verb in BET_VERBS:
                found.append(turn)
            turn = turn.before.last
        return found[::-1]

    @property
    def contested(self) -> bool:
        """Says whether anyone has opened or raised in this hand."""
        return any(turn.action.verb in BET_VERBS for turn in self.turns)

    def may_bet_after_the_draw(self, position: int) -> bool:
        return position in self.stakes.second_round(self.betting.stacks, self.live, self.pot).waiting

    def is_all_in(self, position: int) -> bool:
        return bool(self.pot) and position in self.live and not self.betting.stacks[position]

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
            betting = self.stakes.second_round(betting.stacks, self.live, self.pot)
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
