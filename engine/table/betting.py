"""One round of betting. The table and the ledger both play by these rules."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, Self, TypeVar

from engine.cards.card import Cards
from engine.errors import Illegal

T = TypeVar("T")
_NOT_YET = -1
_MOST_LIMIT_BETS = 4


class Verb(StrEnum):
    CHECK = "check"
    OPEN = "open"
    CALL = "call"
    RAISE = "raise"
    FOLD = "fold"
    DRAW = "draw"


BET_VERBS = (Verb.OPEN, Verb.RAISE)


class Action(NamedTuple):
    verb: Verb
    amount: int = 0
    """The player's total for the round, in an open or raise; or the number of cards, in a draw."""
    keep: Cards = ()
    """The cards that stay, in a draw from a dealt hand. They never enter the public record."""


class Options(NamedTuple):
    """What the player to act may do. Both offering moves and checking them use it, so the two agree."""

    to_call: int
    verbs: tuple[Verb, ...]
    """The legal verbs. An open or raise comes last."""
    least: int
    most: int
    """The largest total that an open or raise may go to, as `least` is the smallest."""
    why_no_bet: str
    """The reason that the player may not open or raise; empty if they may."""

    @property
    def stay(self) -> Action:
        return Action(Verb.CALL if self.to_call else Verb.CHECK)

    @property
    def give_up(self) -> Action:
        return Action(Verb.FOLD if self.to_call else Verb.CHECK)

    @property
    def bet(self) -> Action:
        """The smallest open or raise; or the check or call, if the player may not bet."""
        return self.stay if self.why_no_bet else Action(self.verbs[-1], self.least)

    @property
    def offered(self) -> list[Action]:
        """The legal actions, each at its smallest amount. A fold is left out if checking is free."""
        amounts = {Verb.CALL: self.to_call, Verb.OPEN: self.least, Verb.RAISE: self.least}
        verbs = (verb for verb in self.verbs if self.to_call or verb != Verb.FOLD)
        return [Action(verb, amounts.get(verb, 0)) for verb in verbs]

    def without_bet(self, why: str) -> "Options":
        return self if self.why_no_bet else self._replace(verbs=self.verbs[:-1], why_no_bet=why)

    def check(self, action: Action) -> None:
        betting = action.verb in BET_VERBS
        if action.verb not in self.verbs:
            if betting and self.why_no_bet:
                raise Illegal(self.why_no_bet)
            raise Illegal(f"You can't {action.verb} now, only {' or '.join(self.verbs)}.")
        if betting and action.amount < self.least:
            raise Illegal(f"{action.amount:,} is too little: it must be at least {self.least:,}.")
        if betting and action.amount > self.most:
            raise Illegal(f"{action.amount:,} is too much: it can be {self.most:,} at most.")


def put(values: tuple[T, ...], place: int, value: T) -> tuple[T, ...]:
    """Returns a copy of `values` with the item at `place` replaced."""
    return (*values[:place], value, *values[place + 1 :])


def clockwise_from(first: int, places: Sequence[int]) -> tuple[int, ...]:
    """Rotates the sorted `places` to begin at `first`, or at the next one after it.

    >>> clockwise_from(2, (0, 1, 3, 4))
    (3, 4, 0, 1)
    """
    return (*[place for place in places if place >= first], *[place for place in places if place < first])


class Betting(NamedTuple):
    """A round of no-limit or pot-limit betting. A fixed limit overrides a few methods.

    >>> betting = Betting.start(stacks=(100, 30), live=(0, 1)).apply(Action(Verb.OPEN, 50))
    >>> betting.options().to_call
    30
    """

    stacks: tuple[int, ...]
    bets: tuple[int, ...]
    """The chips that each position has put in during this round."""
    live: tuple[int, ...]
    fixed: int | None
    """The size of a bet, under a fixed limit."""
    waiting: tuple[int, ...]
    """The positions that are still to act, the next first."""
    high: int
    """The bet to match."""
    last_raise: int
    acted_at: tuple[int, ...]
    """The bet that stood when each player last acted."""
    raisers: tuple[int, ...] = ()
    pot: int | None = None
    """The pot that this round began with, under a pot limit."""

    @classmethod
    def start(
        cls,
        stacks: tuple[int, ...],
        live: tuple[int, ...],
        fixed: int | None = None,
        blinds: dict[int, int] | None = None,
        least_bet: int = 1,
        pot: int | None = None,
    ) -> Self:
        """Begins a round. `blinds` maps each position to what it posts, with the big blind last."""
        blinds = blinds or {}
        bets = tuple(min(stack, blinds.get(place, 0)) for place, stack in enumerate(stacks))
        stacks = tuple(stack - bet for stack, bet in zip(stacks, bets, strict=True))
        high = max(blinds.values(), default=0)
        step = fixed or max(least_bet, high)
        fresh = cls(stacks, bets, live, fixed, (), high, step, (_NOT_YET,) * len(stacks), pot=pot)
        order = clockwise_from(list(blinds)[-1] + 1, live) if blinds else live
        return fresh._queued(order) if fresh._takes_place() else fresh

    # Cached because choosing a move and applying it both call this, and the coach tries hundreds of moves.
    @lru_cache(maxsize=256, typed=True)  # noqa: B019 (a small tuple of numbers, so little is kept alive)
    def options(self) -> Options:
        place = self.waiting[0]
        own = self.stacks[place] + self.bets[place]
        others = [self.stacks[other] + self.bets[other] for other in self.live if other != place]
        to_call = min(self.high, own, max(others)) - self.bets[place]
        verbs = (Verb.FOLD, Verb.CALL) if to_call else self._with_nothing_to_call()
        why = self._why_no_bet(place, own, others)
        if not why:
            verbs += (Verb.RAISE if self.high else Verb.OPEN,)
        return Options(to_call, verbs, *self._bet_range(own, others), why)

    def _takes_place(self) -> bool:
        return True

    def _with_nothing_to_call(self) -> tuple[Verb, ...]:
        return Verb.FOLD, Verb.CHECK  # People with real cards may throw them in at any turn.

    def _bet_range(self, own: int, others: list[int]) -> tuple[int, int]:
        """Returns the smallest and largest total that the player to act may open or raise to.

        `own` and `others` are each player's chips for this round: their stack plus what they have bet in it.
        """
        least = min(self.high + self.last_raise, own)
        if self.pot is None:
            return least, own
        after_calling = self.pot + sum(self.bets) + self.high - self.bets[self.waiting[0]]
        return least, min(max(least, self.high + after_calling), own)

    def _why_no_bet(self, place: int, own: int, others: list[int]) -> str:
        if own <= self.high:
            return "There are not enough chips to raise."
        if max(others) <= self.high:
            return "Nobody else has chips left to call a raise."
        if self.acted_at[place] != _NOT_YET and self.high - self.acted_at[place] < self.last_raise:
            return "An all-in for less than a full raise does not reopen the betting."
        return ""

    def apply(self, action: Action) -> Self:
        options, place = self.options(), self.waiting[0]
        options.check(action)
        if action.verb == Verb.FOLD:
            live = tuple(other for other in self.live if other != place)
            return self._replace(live=live)._queued(self.waiting[1:])
        betting = action.verb in BET_VERBS
        total = action.amount if betting else self.bets[place] + options.to_call
        high = max(self.high, total)
        moved = self._replace(
            stacks=put(self.stacks, place, self.stacks[place] + self.bets[place] - total),
            bets=put(self.bets, place, total),
            high=high,
            last_raise=max(self.last_raise, high - self.high),
            acted_at=put(self.acted_at, place, high),
            raisers=(*self.raisers, place) if action.verb == Verb.RAISE else self.raisers,
        )
        turns = clockwise_from(place, self.live) if betting else self.waiting  # A bet asks everyone again.
        return moved._queued(turns[1:])

    def _queued(self, order: tuple[int, ...]) -> Self:
        """Returns the round with the players in `order` who have chips waiting to act, in that order.

        Nobody waits if only one player has chips left and has nothing to call.
        """
        able = [place for place in self.live if self.stacks[place]]
        if len(able) == 1 and self.bets[able[0]] >= max(self.bets[place] for place in self.live):
            return self._replace(waiting=())  # Nothing to call, and nobody to bet against.
        return self._replace(waiting=tuple(place for place in order if place in able))

    def uncalled(self) -> tuple[int, int]:
        """Returns the position with the largest bet, and how much of that bet nobody matched."""
        top = self.bets.index(max(self.bets))
        return top, self.bets[top] - max(put(self.bets, top, 0))


class CardRoomLimit(Betting):
    """A round in which every bet has one size, with four bets at most. Anyone may go all-in for less."""

    def _bet_range(self, own: int, others: list[int]) -> tuple[int, int]:
        total = min(self.high + (self.fixed or 0), own)
        return total, total

    def _why_no_bet(self, place: int, own: int, others: list[int]) -> str:
        if self.high >= _MOST_LIMIT_BETS * (self.fixed or 0):
            return "The betting is capped at four bets a round."
        return super()._why_no_bet(place, own, others)


class HouseLimit(Betting):
    """A round in which every bet has one size, and each player may raise once.

    Nobody bets past the shortest live stack, so there is never a side pot.
    """

    def _takes_place(self) -> bool:
        return bool(self.fixed) and all(self.stacks[place] for place in self.live)

    def _with_nothing_to_call(self) -> tuple[Verb, ...]:
        return (Verb.CHECK,)

    def _bet_range(self, own: int, others: list[int]) -> tuple[int, int]:
        total = min(self.high + (self.fixed or 0), own, *others)
        return total, total

    def _why_no_bet(self, place: int, own: int, others: list[int]) -> str:
        if place in self.raisers:
            return "You have had your one raise this round."
        return "The shortest stack can't match any more." if min(own, *others) <= self.high else ""
