"""Reads and writes the query that names a spot of the solved game, and a hand that is followed through it."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from engine.cards.card import Cards, after_draw, shuffled, to_codes, without
from engine.cards.notation import parse_hand
from engine.cards.rules import STANDARD
from engine.errors import Illegal
from engine.solver.solution import Solution
from engine.solver.spots import is_as_solved
from engine.table.hand import View
from engine.table.lines import line_of, played
from engine.table.play import Phase, Play
from lessons.questions.moments import HEADS_UP
from lessons.stored.decisions import keep_key, keeps_by_key
from trainer.felt.inputs import link
from trainer.felt.nodes import Node

_NOTHING = "none"


class SpotChoice(NamedTuple):
    """A point in the solved game, given by the moves so far (`line`, as `bc31`), and any hand followed."""

    line: str = ""
    cards: Cards = ()
    """The cards that the followed seat holds now, if a hand is being followed."""
    seat: int = 0
    dealt: Cards = ()
    """What that seat was dealt, if it has drawn since."""
    keep: Cards | None = None
    """A keep to price beside the best ones, if a verdict on it led here."""

    @property
    def play(self) -> Play:
        return played(HEADS_UP, self.line)

    @property
    def query(self) -> dict[str, str]:
        parts = {"line": self.line, "hand": to_codes(self.cards), "dealt": to_codes(self.dealt)}
        if self.cards and self.seat != self.play.actor:
            parts["seat"] = str(self.seat + 1)
        if self.keep is not None:
            parts["keep"] = keep_key(self.cards, self.keep) or _NOTHING
        return {key: text for key, text in parts.items() if text}

    def after(self, letter: str, solution: Solution) -> "SpotChoice":
        """Returns the spot after the move `letter`. If the followed hand draws, it gets new cards."""
        moved, play = self._replace(line=self.line + letter, keep=None), self.play
        if not (self.cards and play.phase == Phase.DRAW and play.actor == self.seat):
            return moved
        # The same hand always draws the same cards, so that a link leads where it shows.
        stock = shuffled(without(STANDARD.wild.deck, self.cards), Random(to_codes(self.cards)))
        final = after_draw(self.cards, solution.keep(self.cards, int(letter)), stock)
        return moved._replace(cards=final, dealt=self.cards)

    def back_to(self, line: str) -> "SpotChoice":
        """Returns the earlier spot that the moves in `line` reach, with the followed hand as it was then."""
        is_draw_undone = played(HEADS_UP, line).drawn[self.seat] != self.play.drawn[self.seat]
        if is_draw_undone:
            return SpotChoice(line, self.dealt, self.seat)
        return self._replace(line=line, keep=None)


def read_spot(query: Mapping[str, str]) -> SpotChoice:
    """Reads a point in the solved game, and any hand to follow, from a query, or raises `PokerError`."""
    choice = SpotChoice(query.get("line", "").strip().lower())
    actor = choice.play.actor
    if query.get("seat") not in (None, "1", "2"):
        raise Illegal("The solved game has the seats 1 and 2, and that link asks for another.")
    seat = int(query["seat"]) - 1 if "seat" in query else actor
    if seat is None or not query.get("hand"):
        return choice
    cards, keep = parse_hand(query["hand"]), query.get("keep")
    has_drawn = choice.play.drawn[seat] is not None
    dealt = parse_hand(query["dealt"]) if query.get("dealt") and has_drawn else ()
    kept = keeps_by_key(cards).get("" if keep == _NOTHING else keep) if keep else None
    return SpotChoice(choice.line, cards, seat, dealt, kept)


def solution_link(view: View, keep: Cards | None = None) -> Node | None:
    """Draws a link to this moment in the solved game, or returns None if its rules or stakes differ."""
    if not is_as_solved(view.play, view.rules):
        return None
    query = SpotChoice(line_of(view.play), view.cards, view.position, keep=keep).query
    return link("See this spot in the solved game", "solution", query=query)
