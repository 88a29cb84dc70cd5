"""A moment of a hand at the table, as everyone there saw it. The learner is the player to act."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Self

from engine.cards.card import Cards
from engine.cards.rules import Rules
from engine.errors import Illegal, Unreadable
from engine.players.level import Level
from engine.table.hand import View
from engine.table.ledger import MAX_CHIPS
from engine.table.lines import continued, line_of
from engine.table.match import MAX_SEATS
from engine.table.play import Play
from engine.table.stakes import POINT_ROUNDS, BetLimit, Stakes
from lessons.stored.values import Name, Stored, between, how_many, require, text

LONGEST_LINE = 600
Line = Annotated[str, text(0, LONGEST_LINE)]
"""The moves of a hand so far, as `engine.table.lines` writes them."""
Chips = Annotated[int, between(0, MAX_CHIPS)]
SomeChips = Annotated[int, between(1, MAX_CHIPS)]


class Moment(Stored, omit_defaults=True):
    stacks: Annotated[tuple[SomeChips, ...], how_many(2, MAX_SEATS)]
    """The stacks before the antes and blinds. Like `names`, they are by position."""
    names: Annotated[tuple[Name, ...], how_many(2, MAX_SEATS)]
    line: Line
    level: Level | Annotated[tuple[Level, ...], how_many(2, MAX_SEATS)]
    """The level at which the other players are assumed to play, or each position's if they differ."""
    openers: bool = False
    carried: Chips = 0
    limit: BetLimit = POINT_ROUNDS.limit
    ante: Chips = POINT_ROUNDS.ante
    blinds: tuple[SomeChips, SomeChips] | None = None
    has_people: bool = False
    """Whether some of the others are people, whose level is only an assumption."""

    def __post_init__(self) -> None:
        require(len(self.names) == len(self.stacks), "names does not fit the stacks")
        require(len(self.levels) == len(self.stacks), "level does not fit the stacks")
        require(self.ante or self.blinds, "ante is 0, and there are no blinds")
        require(not self.blinds or self.blinds[0] <= self.blinds[1], "blinds has the big one first")
        require(not (self.blinds and self.openers), "openers does not go with blinds")
        try:
            actor = self.play.actor
        except Illegal:
            raise Unreadable("line could not have been played") from None
        require(actor is not None, "line leaves nobody to act")

    @classmethod
    def of(cls, play: Play, names: Sequence[str], levels: Sequence[Level], has_people: bool = False) -> Self:
        stakes = play.stakes
        level = levels[0] if len(set(levels)) == 1 else tuple(levels)
        table = play.starting_stacks, tuple(names), line_of(play), level
        return cls(*table, stakes.openers, play.carried, stakes.limit, stakes.ante, stakes.blinds, has_people)

    @property
    def levels(self) -> tuple[Level, ...]:
        return (self.level,) * len(self.stacks) if isinstance(self.level, Level) else self.level

    @property
    def play(self) -> Play:
        stakes = Stakes.of(self.limit, self.ante, self.blinds)._replace(openers=self.openers)
        return _play(self.stacks, self.line, stakes, self.carried)

    def view(self, cards: Cards, rules: Rules) -> View:
        """Returns the view of the player to act, who holds these cards."""
        return View(rules, self.play, self.play.actor or 0, cards)


@lru_cache(maxsize=256)
def _play(stacks: tuple[int, ...], line: str, stakes: Stakes, carried: int) -> Play:
    return continued(Play.start(stacks, stakes, carried), line)
