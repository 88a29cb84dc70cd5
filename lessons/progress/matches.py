"""Match results, by level."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.players.reading import Level
from engine.table.match import STARTING_POINTS
from lessons.stored.match import MatchKind, MatchResult


class LevelRecord(NamedTuple):
    matches: int
    won: int
    even_share: float
    """The number of these matches that a player as good as the opponents would expect to win."""
    points_a_hand: float | None


def by_level(results: Iterable[MatchResult]) -> dict[Level, LevelRecord]:
    results, found = list(results), {}
    for level in Level:
        if played := [each for each in results if each.level == level]:
            betting = [each for each in played if each.kind != MatchKind.SIMPLE]
            hands = sum(each.hands for each in betting)
            found[level] = LevelRecord(
                len(played),
                sum(each.place == 1 for each in played),
                sum(1 / (each.opponents + 1) for each in played),
                sum(each.score - STARTING_POINTS for each in betting) / hands if hands else None,
            )
    return found
