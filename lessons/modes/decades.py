"""A stored game of Decades. With several people, a hand stays hidden until its owner asks for it."""

from collections.abc import Iterator, Sequence
from random import Random

from engine.cards import shuffled
from engine.decades.odds import KeepChances, census, keep_chances
from engine.decades.player import card_to_give_up, cards_to_swap
from engine.decades.round import MAX_PLAYERS, MOST_FACE_OFFS, ROUNDS_TO_WIN, Round
from engine.errors import Illegal
from engine.names import sentence_case
from lessons.modes.game import Game, Json, SolutionSource, Step, no_solution, one_of
from lessons.stored.decks import Event, decade_name, deck_from_data
from lessons.stored.settings import clean_name
from lessons.wording.table_talk import COMPUTER_NAMES


def new_game(event: Json, deck: Sequence[Event], rng: Random) -> Json:
    people = [
        clean_name(name) for seat in range(MAX_PLAYERS) if (name := str(event.get(f"name{seat}", ""))).strip()
    ]
    taken = {name.casefold() for name in people}
    if not people:
        raise Illegal("Name at least one person.")
    if len(taken) < len(people):
        raise Illegal("Two players have the same name.")
    count = one_of(event, "computers", range(MAX_PLAYERS))
    if not 2 <= len(people) + count <= MAX_PLAYERS:
        raise Illegal(f"Decades takes 2 to {MAX_PLAYERS} players, and that makes {len(people) + count}.")
    setup = {
        "people": people,
        "computers": [name for name in COMPUTER_NAMES if name.casefold() not in taken][:count],
        "deck": [list(each) for each in deck],
        "seed": rng.getrandbits(48),
        "first": shuffled(range(len(deck)), rng),
    }
    DecadesGame(setup)
    return setup


class DecadesGame(Game):
    mode = "decades"

    def __init__(self, setup: Json, solution: SolutionSource = no_solution) -> None:
        super().__init__(setup, solution)
        self.deck = deck_from_data(setup["deck"])
        self.names: list[str] = [*setup["people"], *setup["computers"]]
        self.people = len(setup["people"])
        self.wins = [0] * len(self.names)
        self.rounds = self.turns = 0
        self.hint_shown = self.looking = self._ended = False
        self.just_swapped: tuple[int, tuple[int, ...]] | None = None
        """A person's seat and old hand, while they look at what they drew."""
        self._deal(setup["first"])

    def _deal(self, order: Sequence[int]) -> None:
        count = len(self.names)
        self.seats = [(self.rounds + place) % count for place in range(count)]
        """By position."""
        self.round = Round.deal([event.decade for event in self.deck], count, tuple(order))
        self.rounds += 1

    @property
    def actor(self) -> int | None:
        return None if self.round.actor is None else self.seats[self.round.actor]

    @property
    def hidden(self) -> bool:
        """Face-offs come after the show, so nothing is secret then."""
        return self.people > 1 and not self.looking and not self.round.face_offs

    @property
    def champion(self) -> int | None:
        return self.wins.index(ROUNDS_TO_WIN) if ROUNDS_TO_WIN in self.wins else None

    @property
    def finished(self) -> bool:
        return self._ended

    def summary(self) -> Json:
        return {"rounds": self.rounds, "champion": self.champion}

    def _held(self) -> list[int]:
        return [self.deck[card].decade for card in self.round.hands[self.round.waiting[0]]]

    def chances(self) -> list[KeepChances]:
        return keep_chances(self._held(), census(self.round.decades))

    def best_swap(self) -> list[int]:
        if self.round.face_offs:
            return [card_to_give_up(self._held(), self.deck[self.round.offered].decade)]
        return cards_to_swap(self._held(), census(self.round.decades))

    def reason(self) -> str:
        """Why the round went as it did."""
        round_ = self.round
        best = round_.value(round_.contenders[0])
        held = f"{best.combination.in_a_sentence} ({decade_name(best.latest)})"
        if len(round_.contenders) > 1:
            return (
                f"Still level after {MOST_FACE_OFFS} face-offs, so the first from the dealer's left takes it."
            )
        if round_.face_offs:
            return f"The best hand after the face-off: {held}."
        second = sorted(map(round_.value, range(len(self.names))))[-2]
        if second.combination == best.combination:
            return (
                f"The best hands both have {best.combination.in_a_sentence}, so the later decade wins: "
                f"{decade_name(best.latest)} over {decade_name(second.latest)}."
            )
        return sentence_case(f"{best.combination.in_a_sentence} beats {second.combination.in_a_sentence}.")

    def respond(self, event: Json) -> Iterator[Step]:
        wish = event.get("do")
        if wish == "next" and self.just_swapped:
            yield Step({"do": "pass"})
        elif self.just_swapped:
            return
        elif wish == "next" and self.actor is None:
            rng = Random(f"{self.setup['seed']}:{self.rounds}")
            yield Step(
                {"do": "deal", "order": shuffled(range(len(self.deck)), rng)}
                if self.champion is None
                else {"do": "end"}
            )
        elif self.actor is not None and wish == ("look" if self.hidden else "hint"):
            yield Step({"do": wish})
        elif self.actor is not None and wish == "swap" and not self.hidden:
            yield Step({"do": "swap", "thrown": list(event.get("marks", ()))})
        while self.actor is not None and self.actor >= self.people:
            yield Step({"do": "swap", "thrown": self.best_swap()})

    def apply(self, move: Json) -> None:
        match move["do"]:
            case "swap":
                self._swap(move["thrown"])
            case "hint":
                self.hint_shown = not self.hint_shown
            case "look":
                self.looking = True
            case "pass":
                self.just_swapped = None
            case "deal":
                self._deal(move["order"])
            case _:
                self._ended = True
        self.turns += move["do"] != "hint"

    def _swap(self, thrown: list[int]) -> None:
        before, seat = self.round, self.actor
        self.round = before.swap(thrown)
        if seat is not None and seat < self.people and thrown and not before.face_offs:
            self.just_swapped = seat, before.hands[before.waiting[0]]
        self.looking = self.hint_shown = False
        if self.round.winner is not None:
            self.wins[self.seats[self.round.winner]] += 1
