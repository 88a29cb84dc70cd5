"""Every kind of game that can be stored."""

from lessons.course.checks import Check
from lessons.drills import Drill
from lessons.game import Game
from lessons.practice import Run
from lessons.quiz import Quiz
from lessons.review import Review
from lessons.table.game import TableGame

_KINDS: tuple[type[Game], ...] = (Run, Quiz, Drill, Check, Review, TableGame)
GAMES = {kind.mode: kind for kind in _KINDS}
