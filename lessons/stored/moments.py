"""A moment of a hand at the table, as everyone there saw it. The learner is the player to act."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Self

from engine.cards.card import Cards
from engine.cards.rules import Rules
from engine.errors import Illegal, Unreadable
from engine.players.reading import Level
from engine.table.hand import View
from engine.table.lines import continued, line_of
from engine.table.match import MAX_SEATS, STARTING_POINTS
from engine.table.play import POINT_ROUNDS, Play
from lessons.stored.values import Name, Stored, between, how_many, require, text

_ALL_POINTS = MAX_SEATS * STARTING_POINTS
Line = Annotated[str, text(0, 200)]
"""The moves of a hand so far, as `engine.table.lines` writes them."""


class Moment(Stored, omit_defaults=True):
    stacks: Annotated[tuple[Annotated[int, between(1, _ALL_POINTS)], ...], how_many(2, MAX_SEATS)]
    """The stacks before the antes. Like `names`, they are by position."""
    names: Annotated[tuple[Name, ...], how_many(2, MAX_SEATS)]
    line: Line
    level: Level
    """The level at which the other players are assumed to play."""
    openers: bool = False
    carried: Annotated[int, between(0, _ALL_POINTS)] = 0

    def __post_init__(self) -> None:
        require(len(self.names) == len(self.stacks), "names does not fit the stacks")
        try:
            actor = self.play.actor
        except Illegal:
            raise Unreadable("line could not have been played") from None
        require(actor is not None, "line leaves nobody to act")

    @classmethod
    def of(cls, play: Play, names: Sequence[str], level: Level) -> Self:
        first = play.turns[0].before if play.last else play
        stacks = tuple(left + ante for left, ante in zip(first.betting.stacks, first.paid, strict=True))
        return cls(stacks, tuple(names), line_of(play), level, play.stakes.openers, play.carried)

    @property
    def play(self) -> Play:
        return _play(self.stacks, self.line, self.openers, self.carried)

    def view(self, cards: Cards, rules: Rules) -> View:
        """Returns the view of the player to act, who holds these cards."""
        return View(rules, self.play, self.play.actor or 0, cards)


@lru_cache(maxsize=256)
def _play(stacks: tuple[int, ...], line: str, openers: bool, carried: int) -> Play:
    return continued(Play.start(stacks, POINT_ROUNDS._replace(openers=openers), carried), line)
