"""Reads and writes the strategy page's query, which names a strategy card or the betting chart."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.cards.rules import Rules
from engine.errors import Illegal
from engine.odds.goals import POINTS, TABLE, AgainstOpponents, Goal, PointsGoal, TableGoal, WinGoal
from engine.table.match import MAX_SEATS
from lessons.questions.rules_of_thumb import SEATS
from lessons.stored.settings import Settings
from trainer.parts.calculator_address import read_query
from trainer.parts.terms_address import terms_query

_FULL, _SHORT, _GOALS = "full", "short", "goals"
TABLE_SIZES = range(2, MAX_SEATS + 1)
_BETTING = "betting"


@dataclass(frozen=True)
class CardChoice:
    rules: Rules
    points: PointsGoal
    people: AgainstOpponents
    for_points: bool
    full: bool
    compared: bool = False
    """Whether to compare it with the other goal's card, which may first have to be searched for."""

    @property
    def goal(self) -> Goal:
        return self.points if self.for_points else self.people

    @property
    def query(self) -> dict[str, str]:
        """The query that shows this card to anyone, whatever their settings."""
        chosen = {
            "goal": self.goal.name,
            "opponents": str(self.people.opponents),
            "card": _FULL if self.full else _SHORT,
        }
        if self.compared:
            chosen["compare"] = _GOALS
        return chosen | terms_query(self.rules, self.points.scoring)


def read_choice(query: Mapping[str, str], settings: Settings) -> CardChoice:
    asked = read_query(query, settings)
    for_points = query.get("goal", settings.goal.name) == PointsGoal.name
    full, compared = query.get("card") == _FULL, query.get("compare") == _GOALS
    people = asked.win if query.get("goal") == WinGoal.name else TableGoal(asked.win.opponents)
    return CardChoice(asked.rules, asked.points, people, for_points, full, compared)


def choice_for(rules: Rules, goal: Goal, *, full: bool) -> CardChoice:
    if isinstance(goal, PointsGoal):
        return CardChoice(rules, goal, TABLE, True, full)
    return CardChoice(rules, POINTS, goal, False, full)


def chart_query(seats: int = SEATS, *, blinds: bool = False) -> dict[str, str]:
    return {"card": _BETTING, "seats": str(seats)} | ({"blinds": "yes"} if blinds else {})


def asks_for_blinds(query: Mapping[str, str]) -> bool:
    return query.get("blinds") == "yes"


def asks_for_the_chart(query: Mapping[str, str]) -> bool:
    return query.get("card") == _BETTING


def read_seats(query: Mapping[str, str]) -> int:
    seats = query.get("seats", str(SEATS))
    if seats not in map(str, TABLE_SIZES):
        raise Illegal(f"A table has 2 to {MAX_SEATS} seats, and that link asks for another number.")
    return int(seats)
