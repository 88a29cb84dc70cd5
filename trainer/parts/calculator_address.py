"""Reads and writes the query of the calculator's URL."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.cards.card import Cards, to_codes
from engine.cards.notation import parse_cards, parse_hand
from engine.cards.rules import Rules
from engine.errors import PokerError
from engine.odds.goals import TABLE, PointsGoal, WinGoal
from lessons.grading.calculator import SortBy
from lessons.grading.verdicts import Verdict
from lessons.stored.settings import Settings
from trainer.parts.terms_address import read_number, read_rules, read_scoring, terms_query

_NO_CARDS = "none"
_ABOUT_THE_CARDS = ("tab", "hand", "hands")


@dataclass(frozen=True)
class Calculation:
    rules: Rules
    points: PointsGoal
    win: WinGoal
    order: SortBy
    keep: Cards | None
    versus: Cards | None

    def deal(self, query: Mapping[str, str]) -> Cards:
        return parse_hand(query["hand"], self.rules) if query.get("hand", "").strip() else ()


def read_query(query: Mapping[str, str], settings: Settings) -> Calculation:
    """Reads the calculator's inputs from a query, taking what it leaves out from the learner's settings."""
    # The menu's address is empty. A link that names no order has always meant points.
    order = SortBy.TABLE if not query and settings.goal == TABLE else SortBy.POINTS
    return Calculation(
        read_rules(query, settings.rules.value),
        PointsGoal(read_scoring(query, settings.scoring.value)),
        WinGoal(read_number("opponents", query.get("opponents", "1"))),
        SortBy(query["sort"]) if query.get("sort") in list(SortBy) else order,
        _keep(query.get("keep")),
        _keep(query.get("versus")),
    )


def in_full(query: Mapping[str, str], settings: Settings) -> dict[str, str]:
    """Returns the query with its rules and scoring filled in. A bad one keeps only its tab and its hands."""
    try:
        asked = read_query(query, settings)
    except PokerError:
        return in_full({name: query[name] for name in _ABOUT_THE_CARDS if name in query}, settings)
    rest = {name: text for name, text in query.items() if name != "wild"}  # The rules' code holds it.
    if not query:
        rest["sort"] = asked.order.value
    return rest | terms_query(asked.rules, asked.points.scoring)


def keep_text(keep: Cards) -> str:
    return to_codes(keep) or _NO_CARDS


def verdict_query(verdict: Verdict) -> dict[str, str]:
    """Returns the calculator's query for a graded keep, under the rules and goal that graded it."""
    query = {"hand": to_codes(verdict.deal), "keep": keep_text(verdict.chosen.keep)}
    if isinstance(verdict.goal, PointsGoal):
        return query | terms_query(verdict.rules, verdict.goal.scoring)
    query |= {"sort": verdict.goal.name, "opponents": str(verdict.goal.opponents)}
    return query | terms_query(verdict.rules)


def _keep(text: str | None) -> Cards | None:
    if text is None:
        return None
    return () if text == _NO_CARDS else parse_cards(text)
