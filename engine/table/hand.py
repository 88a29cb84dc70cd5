"""A hand with its cards, and what one seat may know of it."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards.card import HAND_SIZE, JACK, Cards, after_draw, dealt_hands, without
from engine.cards.ranking import Category, core, made, strength
from engine.cards.rules import Rules
from engine.errors import Illegal
from engine.table.betting import BET_VERBS, Action, Options, Verb, clockwise_from, put
from engine.table.play import Phase, Play
from engine.table.stakes import OPENERS_RULE, Stakes


def draw(keep: Cards) -> Action:
    return Action(Verb.DRAW, HAND_SIZE - len(keep), keep)


def can_open(cards: Cards, rules: Rules) -> bool:
    category, ranks = made(cards, rules.wild)
    return (category, ranks[0]) >= (Category.ONE_PAIR, JACK)


class Openers(NamedTuple):
    position: int
    cards: Cards


class View(NamedTuple):
    """What one player knows of a hand: the public play, and their own cards."""

    rules: Rules
    play: Play
    position: int
    cards: Cards

    @property
    def opponents(self) -> list[int]:
        return [place for place in self.play.live if place != self.position]

    def options(self) -> Options:
        options = self.play.betting.options()
        if self.play.needs_openers and not can_open(self.cards, self.rules):
            return options.without_bet(OPENERS_RULE)
        return options


class Hand(NamedTuple):
    rules: Rules
    play: Play
    dealt: tuple[Cards, ...]
    cards: tuple[Cards, ...]
    stock: Cards
    muck: Cards
    second_shuffle: Cards
    """A second shuffle of the whole deck, which orders the discards if they are needed for the draw."""

    @classmethod
    def deal(
        cls,
        rules: Rules,
        stakes: Stakes,
        stacks: tuple[int, ...],
        deck: Cards,
        second_shuffle: Cards,
        carried: int = 0,
    ) -> "Hand":
        dealt = dealt_hands(deck, len(stacks))
        stock = deck[len(stacks) * HAND_SIZE :]
        play = Play.start(stacks, stakes, carried)
        return cls(rules, play, dealt, cards=dealt, stock=stock, muck=(), second_shuffle=second_shuffle)

    def view(self, position: int) -> View:
        return View(self.rules, self.play, position, self.cards[position])

    def apply(self, action: Action) -> "Hand":
        place = self.play.actor
        if place is None:
            raise Illegal("This hand is over.")
        if self.play.phase == Phase.DRAW and action.verb == Verb.DRAW:
            return self._draw(place, action.keep)
        if self.play.needs_openers:
            self.view(place).options().check(action)
        muck = self.muck + self.cards[place] if action.verb == Verb.FOLD else self.muck
        return self._replace(play=self.play.apply(action), muck=muck)

    def _draw(self, place: int, keep: Cards) -> "Hand":
        held, count = self.cards[place], HAND_SIZE - len(keep)
        self.rules.check_keep(held, keep)
        stock, muck = self.stock, self.muck
        if count > len(stock):
            stock, muck = stock + tuple(card for card in self.second_shuffle if card in muck), ()
        return self._replace(
            play=self.play.apply(draw(keep)),
            cards=put(self.cards, place, after_draw(held, keep, stock)),
            stock=stock[count:],
            muck=muck + without(held, keep),
        )

    @property
    def pot_winners(self) -> list[tuple[int, ...]]:
        """Lists the winners of each pot, the main pot first. It is empty until the hand has been won."""
        if self.play.phase not in (Phase.UNCONTESTED, Phase.SHOWDOWN):
            return []
        return [self._best_of(pot.players) for pot in self.play.pots]

    def _best_of(self, places: Sequence[int]) -> tuple[int, ...]:
        if len(places) == 1:
            return tuple(places)
        strengths = {place: strength(self.cards[place], self.rules) for place in places}
        best = max(strengths.values())
        return tuple(place for place, value in strengths.items() if value == best)

    @property
    def winners(self) -> tuple[int, ...]:
        """Gives the positions that take the main pot, or none until the hand has been won."""
        return next(iter(self.pot_winners), ())

    @property
    def stacks(self) -> tuple[int, ...]:
        """Gives each position's stack, with the pots paid out once they have been won."""
        winners = self.pot_winners
        return self.play.stacks_after(winners) if winners else self.play.betting.stacks

    @property
    def shown(self) -> tuple[int, ...]:
        """The positions that show at a showdown, in order. With betting, a beaten hand stays hidden."""
        play = self.play
        if play.phase != Phase.SHOWDOWN:
            return ()
        if not play.pot:
            return play.live
        last_round = (turn for turn in reversed(play.turns) if turn.before.phase == Phase.AFTER)
        first = next((turn.position for turn in last_round if turn.action.verb in BET_VERBS), 0)
        shown: list[int] = []
        for place in clockwise_from(first, play.live):
            # Whoever has paid as much is in every pot that this player can win.
            rivals = [other for other in shown if play.paid[other] >= play.paid[place]]
            if place in self._best_of([*rivals, place]):
                shown.append(place)
        return tuple(shown)

    @property
    def openers(self) -> Openers | None:
        """The player who opened at jacks or better, and the cards that allowed it, to be shown as proof.

        It is None until the hand is over, and also if nobody called or raised the open.
        """
        first_round = [turn for turn in self.play.turns if turn.before.phase == Phase.BEFORE]
        called = any(turn.action.verb in (Verb.CALL, Verb.RAISE) for turn in first_round)
        if not (self.play.stakes.openers and called and self.play.actor is None):
            return None
        place = next(turn.position for turn in first_round if turn.action.verb == Verb.OPEN)
        return Openers(place, core(self.dealt[place], self.rules.wild))
