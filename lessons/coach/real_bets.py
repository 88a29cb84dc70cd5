"""Bets that the learner made somewhere else. They are graded as if against Normal players."""

from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec

from engine.cards.rules import STANDARD
from engine.players.level import Level
from engine.table.betting import Verb
from engine.table.hand import View
from engine.table.lines import continued
from engine.table.play import Phase, Play
from engine.table.stakes import Stakes
from lessons.coach.advice import Company
from lessons.coach.bets import bet_advice
from lessons.grading.real_draws import SkippedAlike
from lessons.stored.questions import Option, TableQuestion
from lessons.wording.numbers import plural
from lessons.wording.table_talk import names_seen_from

USUAL_OPPONENT = "Bets are graded by an estimate, as if every opponent played as our Normal player does."


class RealPlay(NamedTuple):
    """The betting and the draws of a hand history, by position. It holds no name and no chat."""

    id: str
    at: float
    stakes: Stakes
    stacks: tuple[int, ...]
    """The stacks are in chips, or in cents if the stakes are fractions."""
    line: str
    position: int
    dealt: tuple[int, ...]
    final: tuple[int, ...]
    shown: dict[int, tuple[int, ...]]
    winners: tuple[int, ...]

    @property
    def play(self) -> Play:
        return continued(Play.start(self.stacks, self.stakes), self.line)

    @property
    def names(self) -> list[str]:
        return names_seen_from(self.position, len(self.stacks))

    def view_at(self, play: Play) -> View:
        cards = self.dealt if play.drawn[self.position] is None else self.final
        return View(STANDARD, play, self.position, cards)


class Unfollowed(NamedTuple):
    """A hand whose betting our table can't replay, as when a newcomer posts an extra blind."""

    id: str


class GradedBet(NamedTuple):
    turn: int
    """This is the bet's index among all the turns of the hand."""
    phase: Phase
    question: TableQuestion
    picked: int

    @property
    def option(self) -> Option:
        return self.question.options[self.picked]


def graded_bets(hand: RealPlay) -> list[GradedBet]:
    """Grades each of the learner's betting moves in a hand, except those where there was no choice."""
    company, found = Company.all_at(Level.NORMAL, hand.names), []
    for number, (then, position, action) in enumerate(hand.play.turns):
        if position == hand.position and action.verb != Verb.DRAW:
            advice = bet_advice(hand.view_at(then), company, None, action)
            if advice.question.unit:
                found.append(GradedBet(number, then.phase, advice.question, advice.place_of(action)))
    return found


class BetsOfAHand(NamedTuple):
    loss: float
    """The bets that were misses lost this many big blinds in all."""
    bets: int
    right: int
    packed: bytes
    """The `RealPlay`, packed so that a long history takes little memory."""

    @property
    def hand(self) -> RealPlay:
        return msgspec.msgpack.decode(self.packed, type=RealPlay)


@dataclass
class BetCounts:
    """A tally of the bets in hand histories, in which each hand counts once."""

    hands: dict[str, BetsOfAHand] = field(default_factory=dict)
    unfollowed: set[str] = field(default_factory=set)

    def copy(self) -> "BetCounts":
        return BetCounts(dict(self.hands), set(self.unfollowed))

    def add(self, hand: RealPlay | Unfollowed) -> list[GradedBet]:
        """Grades a hand's bets, adds them to the tally and returns them.

        A repeat gives an empty list. So does a hand that can't be replayed, whose id goes into `unfollowed`.
        """
        if hand.id in self.hands:
            return []
        if isinstance(hand, Unfollowed):
            self.unfollowed.add(hand.id)
            return []
        bets = graded_bets(hand)
        misses = [bet.option.loss for bet in bets if not bet.option.grade.right]
        packed = msgspec.msgpack.encode(hand)
        self.hands[hand.id] = BetsOfAHand(sum(misses), len(bets), len(bets) - len(misses), packed)
        self.unfollowed.discard(hand.id)
        return bets

    def costliest_first(self) -> list[BetsOfAHand]:
        return sorted((each for each in self.hands.values() if each.bets), key=lambda each: -each.loss)

    def __str__(self) -> str:
        bets = sum(each.bets for each in self.hands.values())
        right = sum(each.right for each in self.hands.values())
        said = f"Graded {plural(bets, 'bet')} ({right:,} right)."
        if self.unfollowed:
            numbers = SkippedAlike("", [*sorted(self.unfollowed)]).numbers
            said += f" The betting has an odd blind or does not add up, and is left out, in {numbers}."
        return said
