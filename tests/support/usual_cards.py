"""The games whose cards come with the trainer. Run as a program, this writes their file."""

import json

from data.shipped.scorings import shipped_scorings
from engine.odds.goals import AgainstOpponents, PointsGoal, TableGoal, WinGoal
from engine.odds.opponents import MAX_OPPONENTS
from engine.strategy.search import find_cards
from lessons.grading.card.shelf import USUAL_CARDS, packed, terms_key
from tests.support import EVERY_GAME


def usual_games():
    goals = [kind(count) for kind in (WinGoal, TableGoal) for count in range(1, MAX_OPPONENTS + 1)]
    goals += map(PointsGoal, shipped_scorings().values())
    games = {
        terms_key(rules, goal): (rules, goal)
        for rules in EVERY_GAME
        for goal in goals
        if isinstance(goal, AgainstOpponents) or goal.scoring.fits(rules.wild)
    }
    return list(games.values())


if __name__ == "__main__":
    rows = (
        f"{json.dumps(terms_key(*game))}: "
        + json.dumps([packed(card) for card in find_cards(*game)], separators=(",", ":"))
        for game in usual_games()
    )
    USUAL_CARDS.write_text("{\n" + ",\n".join(rows) + "\n}\n")
