"""The learner's match results, by the level of the opponents."""

from collections.abc import Iterable
from typing import NamedTuple

from lessons.stored.match import Lineup, MatchKind, MatchResult


class LevelRecord(NamedTuple):
    matches: int
    won: int
    even_share: float
    """The number of these matches that a player as good as the opponents would expect to win."""
    points_a_hand: float | None
    """The average points won a hand in matches with an ante of 5 and fixed bets; None if there are none."""


def by_level(results: Iterable[MatchResult]) -> dict[Lineup, LevelRecord]:
    results, found = list(results), {}
    for level in Lineup:
        if played := [each for each in results if each.level == level]:
            betting = [each for each in played if each.kind in (MatchKind.POINTS, MatchKind.JACKS)]
            hands = sum(each.hands for each in betting)
            found[level] = LevelRecord(
                len(played),
                sum(each.place == 1 for each in played),
                sum(1 / (each.opponents + 1) for each in played),
                sum(each.score - each.stack for each in betting) / hands if hands else None,
            )
    return found
