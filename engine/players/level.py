"""The kinds of computer player."""

from enum import StrEnum


class Level(StrEnum):
    """A kind of computer player. The values are stored, and are the names that `match` takes."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"

    STATION = "station"
    ROCK = "rock"
    KICKER = "kicker"
    BLUFFER = "bluffer"

    # These four have one line of strategy each, and serve to measure the others.
    CALLER = "caller"
    RAISER = "raiser"
    SHOVER = "shover"
    STEALER = "stealer"


KITCHEN_HABITS = (Level.STATION, Level.ROCK, Level.KICKER, Level.BLUFFER)
