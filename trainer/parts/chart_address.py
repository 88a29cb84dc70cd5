"""Reads and writes the query that shows the betting chart on the strategy page."""

from collections.abc import Mapping

from engine.errors import Illegal
from engine.table.match import MAX_SEATS
from lessons.questions.rules_of_thumb import SEATS

TABLE_SIZES = range(2, MAX_SEATS + 1)
_BETTING = "betting"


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
