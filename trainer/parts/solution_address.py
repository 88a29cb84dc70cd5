"""Reads and writes the query that names a spot of the solved game."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.cards.card import Cards, to_codes
from engine.cards.notation import parse_hand
from engine.solver.spots import is_solved
from engine.table.hand import View
from engine.table.lines import line_of, played
from engine.table.play import Play
from lessons.questions.moments import HEADS_UP
from trainer.felt.nodes import Node, link


class SpotChoice(NamedTuple):
    line: str = ""
    cards: Cards = ()
    """The cards of the player to act, if a verdict led here."""

    @property
    def play(self) -> Play:
        return played(HEADS_UP, self.line)

    @property
    def query(self) -> dict[str, str]:
        return {key: text for key, text in (("line", self.line), ("hand", to_codes(self.cards))) if text}


def read_spot(query: Mapping[str, str]) -> SpotChoice:
    """Reads a spot from a query, or raises a `PokerError` that names what is wrong with it."""
    hand = query.get("hand")
    choice = SpotChoice(query.get("line", "").strip().lower(), parse_hand(hand) if hand else ())
    return choice if choice.play.actor is not None else choice._replace(cards=())


def solution_link(view: View) -> Node | None:
    if not is_solved(view.play, view.rules):
        return None
    query = SpotChoice(line_of(view.play), view.cards).query
    return link("See this spot in the solved game", "solution", query=query)
