"""Every kind of game that can be stored."""

from lessons.course.checks import Check
from lessons.decades.game import DecadesGame
from lessons.drills import Drill
from lessons.game import Game
from lessons.ledger import LedgerGame
from lessons.practice import Run
from lessons.quiz import Quiz
from lessons.real_hands import RealHand
from lessons.review import Review
from lessons.table.game import TableGame

_KINDS: tuple[type[Game], ...] = (
    Run,
    Quiz,
    Drill,
    Check,
    Review,
    TableGame,
    LedgerGame,
    DecadesGame,
    RealHand,
)
GAMES = {kind.mode: kind for kind in _KINDS}
