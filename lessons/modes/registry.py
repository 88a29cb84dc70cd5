"""Every kind of game that can be stored."""

from lessons.modes.course.checks import Check
from lessons.modes.decades import DecadesGame
from lessons.modes.drills import Drill
from lessons.modes.game import Game
from lessons.modes.ledger import LedgerGame
from lessons.modes.match import TableGame
from lessons.modes.practice import Run
from lessons.modes.quiz import Quiz
from lessons.modes.real_hands import RealHand
from lessons.modes.review import Review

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
