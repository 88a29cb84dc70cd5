"""A game of Decades. A card is its place in the game's own deck."""

from typing import Annotated

import msgspec

from engine.cards.card import HAND_SIZE
from engine.decades.round import MAX_DECADES_PLAYERS
from lessons.stored.decks import MAX_CARDS, Deck, require_deck
from lessons.stored.events import GameEvent, Hint, Next, Start, Swap
from lessons.stored.games import Ended, Format, Hinted, Move, Result, Setup
from lessons.stored.values import Count, Name, Seed, between, how_many, require_shuffle

PlayerNumber = Annotated[int, between(0, MAX_DECADES_PLAYERS - 1)]
Shuffle = Annotated[tuple[int, ...], how_many(1, MAX_CARDS)]


class StartDecades(Start):
    names: dict[PlayerNumber, str] = msgspec.field(default_factory=dict)
    computers: PlayerNumber = 0


class Look(GameEvent, tag="look"):
    pass


class DecadesSetup(Setup):
    people: Annotated[tuple[Name, ...], how_many(1, MAX_DECADES_PLAYERS)]
    computers: Annotated[tuple[Name, ...], how_many(0, MAX_DECADES_PLAYERS - 1)]
    deck: Deck
    seed: Seed
    first: Shuffle

    def __post_init__(self) -> None:
        require_deck("deck", self.deck)
        require_shuffle("first", self.first, range(len(self.deck)))


class RoundDealt(Move, tag="deal"):
    order: Shuffle


class Looked(Move, tag="look"):
    pass


class Threw(Move, tag="swap"):
    thrown: Annotated[tuple[int, ...], how_many(0, HAND_SIZE)]
    """The indexes in the hand of the cards thrown."""


class Passed(Move, tag="pass"):
    """A person has seen what they drew, and hands the device on."""


class DecadesResult(Result):
    rounds: Count
    champion: PlayerNumber | None


DECADES_FORMAT = Format(
    DecadesSetup,
    RoundDealt | Looked | Hinted | Threw | Passed | Ended,
    DecadesResult,
    StartDecades | Look | Hint | Swap | Next,
)
