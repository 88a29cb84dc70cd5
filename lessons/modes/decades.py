"""Decades is played on one device. With several people, a hand stays hidden until its owner asks for it."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from engine.cards.card import shuffled
from engine.cards.names import sentence_case
from engine.decades.odds import KeepChances, census, ranked_decades_keeps
from engine.decades.player import card_to_give_up, cards_to_swap
from engine.decades.ranking import Value
from engine.decades.round import MAX_DECADES_PLAYERS, MOST_FACE_OFFS, ROUNDS_TO_WIN, DecadesRound
from engine.errors import Illegal
from lessons.modes.game import Game, OutOfTurn
from lessons.stored.decades import (
    DECADES_FORMAT,
    DecadesResult,
    DecadesSetup,
    Look,
    Looked,
    Passed,
    RoundDealt,
    StartDecades,
    Threw,
)
from lessons.stored.decisions import Decision
from lessons.stored.decks import EventCard, decade_name
from lessons.stored.events import GameEvent, Hint, Next, Swap
from lessons.stored.games import Ended, Hinted, Move, Step, new_seed
from lessons.stored.names import as_it_looks, clean_name
from lessons.stored.values import require_shuffle
from lessons.wording.names import isolated
from lessons.wording.numbers import plural
from lessons.wording.table_talk import COMPUTER_NAMES


class Exchange(NamedTuple):
    """One player's swap of a card in a face-off, which is played to break a tie."""

    face_off: int
    """The number of the face-off, counted from 1."""
    place: int
    given: int
    taken: int
    value: Value
    """The value of the hand after the swap."""


def hand_words(value: Value) -> str:
    return f"{value.combination.in_a_sentence} ({decade_name(value.latest)})"


def new_decades(start: StartDecades, deck: Sequence[EventCard], rng: Random) -> DecadesSetup:
    people = tuple(clean_name(name) for _, name in sorted(start.names.items()) if name.strip())
    taken, count = set(map(as_it_looks, people)), len(people) + start.computers
    if not people:
        raise Illegal("Name at least one person.")
    if len(taken) < len(people):
        raise Illegal("Two players have the same name.")
    if not 2 <= count <= MAX_DECADES_PLAYERS:
        raise Illegal(f"Decades takes 2 to {MAX_DECADES_PLAYERS} players, and that makes {count}.")
    computers = tuple(name for name in COMPUTER_NAMES if as_it_looks(name) not in taken)[: start.computers]
    setup = DecadesSetup(people, computers, tuple(deck), new_seed(rng), shuffled(range(len(deck)), rng))
    DecadesGame(setup)  # It refuses a deck that is too small for so many.
    return setup


class DecadesGame(Game[DecadesSetup, DecadesResult]):
    mode = "decades"
    title = "Decades"
    format = DECADES_FORMAT

    def set_up(self, setup: DecadesSetup) -> None:
        self.deck = setup.deck
        self.names = [isolated(name) for name in (*setup.people, *setup.computers)]
        self.people = len(setup.people)
        self.wins = [0] * len(self.names)
        self.rounds = self.turns = 0
        self.hint_shown = self.looking = False
        self.just_swapped: tuple[int, tuple[int, ...]] | None = None
        """A person's seat and old hand, while they look at what they drew."""
        self._deal(setup.first)

    def _deal(self, order: Sequence[int]) -> None:
        count = len(self.names)
        self.seats = [(self.rounds + place) % count for place in range(count)]
        """The seat at each position in this round."""
        self.round = DecadesRound.deal([event.decade for event in self.deck], count, tuple(order))
        self.exchanges: list[Exchange] = []
        self.rounds += 1

    @property
    def actor(self) -> int | None:
        return None if self.round.actor is None else self.seats[self.round.actor]

    @property
    def hidden(self) -> bool:
        """Says whether the next player's hand is face down, as it is on a shared device until they ask.

        In a face-off, which breaks a tie, it never is, since all the hands have been shown.
        """
        return self.people > 1 and not self.looking and not self.round.face_offs

    @property
    def champion(self) -> int | None:
        return self.wins.index(ROUNDS_TO_WIN) if ROUNDS_TO_WIN in self.wins else None

    @property
    def at_rest(self) -> bool:
        return self.actor is None or self.actor < self.people

    def summary(self) -> DecadesResult:
        return DecadesResult(self.rounds, self.champion)

    def _held(self) -> list[int]:
        return [self.deck[card].decade for card in self.round.hands[self.round.waiting[0]]]

    def chances(self) -> list[KeepChances]:
        return ranked_decades_keeps(self._held(), census(self.round.decades))

    def best_swap(self) -> list[int]:
        if self.round.face_offs:
            return [card_to_give_up(self._held(), self.deck[self.round.offered].decade)]
        return cards_to_swap(self._held(), census(self.round.decades))

    def reason(self) -> str:
        """Explains why the winner of this round won it."""
        round_ = self.round
        best = round_.value(round_.contenders[0])
        if len(round_.contenders) > 1:
            return (
                f"Still level after {MOST_FACE_OFFS} face-offs, so the first from the dealer's left takes it."
            )
        if round_.face_offs:
            face_offs = plural(round_.face_offs, "face-off")
            return f"The best hand of those still in after {face_offs}: {hand_words(best)}."
        second = sorted(map(round_.value, range(len(self.names))))[-2]
        if second.combination == best.combination:
            return (
                f"The best hands both have {best.combination.in_a_sentence}, so the later decade wins: "
                f"{decade_name(best.latest)} over {decade_name(second.latest)}."
            )
        return sentence_case(f"{best.combination.in_a_sentence} beats {second.combination.in_a_sentence}.")

    def respond(self, event: GameEvent) -> Iterator[Step[Move]]:
        if move := self._asked_for(event):
            yield Step(move)
        while not self.at_rest:
            yield Step(Threw(tuple(self.best_swap())))

    def _asked_for(self, event: GameEvent) -> Move | None:
        if self.just_swapped:
            return Passed() if isinstance(event, Next) else None
        choosing = self.actor is not None
        match event:
            case Next() if not choosing and self.champion is not None:
                return Ended()
            case Next() if not choosing:
                return RoundDealt(shuffled(range(len(self.deck)), Random(f"{self.setup.seed}:{self.rounds}")))
            case Look() if choosing and self.hidden:
                return Looked()
            case Hint() if choosing and not self.hidden:
                return Hinted()
            case Swap() if choosing and not self.hidden:
                return Threw(event.marks)
        return None

    def apply(self, move: Move, decision: Decision | None) -> None:
        choosing = self.actor is not None
        match move:
            case Hinted() if choosing:
                self.hint_shown = not self.hint_shown
                return  # It is no turn, so the marks on the page stay.
            case Threw():
                self._swap(move.thrown)
            case Looked() if choosing:
                self.looking = True
            case Passed() if self.just_swapped:
                self.just_swapped = None
            case RoundDealt() if not choosing and not self.just_swapped and self.champion is None:
                require_shuffle("move.order", move.order, range(len(self.deck)))
                self._deal(move.order)
            case Ended() if self.champion is not None:
                self.finished = True
            case _:
                raise OutOfTurn
        self.turns += 1

    def _swap(self, thrown: Sequence[int]) -> None:
        before, seat = self.round, self.actor
        self.round = before.swap(thrown)
        if seat is not None and seat < self.people and thrown and not before.face_offs:
            self.just_swapped = seat, before.hands[before.waiting[0]]
        if before.face_offs:
            place = before.waiting[0]
            given, value = before.hands[place][thrown[0]], self.round.value(place)
            self.exchanges.append(Exchange(before.face_offs, place, given, before.offered, value))
        self.looking = self.hint_shown = False
        if self.round.winner is not None:
            self.wins[self.seats[self.round.winner]] += 1
